"""What the judge keeps about its own running: channels, alerts, the log and settings."""

from datetime import datetime

from sqlmodel import Field

from pbem.store.columns import BaseRow, Json, json_dict


class ChannelState(BaseRow, table=True):
    name: str = Field(unique=True)
    since: datetime  # the first start: nothing older is answered
    cursor: Json = json_dict()
    drained_at: datetime | None = None  # all that arrived before this is in the inbox
    fetch_error: str | None = None
    fetch_down_since: datetime | None = None
    send_error: str | None = None
    send_down_since: datetime | None = None


class Alert(BaseRow, table=True):
    """Something that needs a moderator."""

    code: str
    game_id: int | None = Field(default=None, foreign_key="game.id", index=True)
    seat_id: int | None = Field(default=None, foreign_key="seat.id")
    facts: Json = json_dict()
    raised_at: datetime
    open: bool = Field(default=True, index=True)


class LogEntry(BaseRow, table=True):
    """Who did what to a game or tournament, when and why."""

    at: datetime
    who: str
    action: str
    why: str = ""
    game_id: int | None = Field(default=None, foreign_key="game.id", index=True)
    facts: Json = json_dict()


class Setting(BaseRow, table=True):
    name: str = Field(unique=True)
    value: Json = json_dict()
