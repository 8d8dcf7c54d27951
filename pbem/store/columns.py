"""What all tables share."""

from typing import TYPE_CHECKING, Any

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

# SQLite can only alter a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "ix": "ix_%(column_0_N_label)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "pk": "pk_%(table_name)s",
}

Json = dict[str, Any]


class BaseRow(SQLModel):
    # Unset only until the row is flushed.
    id: int = Field(default=None, primary_key=True)

    if not TYPE_CHECKING:
        # SQLModel sets each column twice, for SQLAlchemy and for pydantic, and checks neither.
        def __setattr__(self, name, value):
            if name in self.__pydantic_fields__:
                object.__setattr__(self, name, value)
            else:
                super().__setattr__(name, value)


def json_dict() -> Any:
    """A JSON object. Changes in place are not saved: assign a new value."""
    return Field(default_factory=dict, sa_type=JSON)


def json_list() -> Any:
    """A JSON list. Changes in place are not saved: assign a new value."""
    return Field(default_factory=list, sa_type=JSON)


def storable(text: str) -> str:
    """Text without the NULs and lone surrogates that mail can hold and a database cannot."""
    return text.replace("\0", "").encode("utf-8", "replace").decode()
