"""Every table, for the migrations to compare against."""

from sqlmodel import SQLModel

from pbem.store import games, operations, people, post, tournaments

MODULES = (games, operations, people, post, tournaments)
metadata = SQLModel.metadata
