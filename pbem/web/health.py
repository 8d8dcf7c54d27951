"""`/health`, for a monitor: 200 if the judge is working, and 503 if it is not."""

from flask import Blueprint

from pbem.judge.upkeep.health import health
from pbem.store.columns import Json
from pbem.store.database import DatabaseError
from pbem.web.context import judge

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def show() -> tuple[Json, int]:
    try:
        with judge().reading() as desk:
            found = health(desk)
    except DatabaseError:
        found = {"ok": False, "problems": ["database"]}
    return found, 200 if found["ok"] else 503
