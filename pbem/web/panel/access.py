"""What holds for every page of the panel: a login, a CSRF token, and one's own games."""

import hmac
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from flask import Blueprint, abort, flash, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf, validate_csrf
from wtforms import ValidationError

from pbem.errors import UserError
from pbem.judge.context import Transaction
from pbem.judge.links import PANEL_PATH
from pbem.judge.logins import Throttled
from pbem.judge.model import lookups
from pbem.judge.moderation.acts import Act, Forbidden, Stale, moderates
from pbem.store.games import DELETED, GameRow
from pbem.store.people import Account
from pbem.web.context import judge
from pbem.web.panel import fields, filters

WITHOUT_LOGIN = ("panel.log_in", "panel.welcome")
LARGEST_ID = 2**31 - 1
STATUS = {Forbidden: 403, Stale: 409, Throttled: 429}

NAV = {"Games": "panel.dashboard", "New game": "panel.new_game"}

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])


def panel_blueprint(name: str) -> Blueprint:
    """All its routes need a login, and all its POSTs a CSRF token."""
    made = Blueprint(name, __name__, url_prefix=PANEL_PATH)
    made.before_request(_guard)
    made.context_processor(_context)
    return made


def add_to_nav(label: str, endpoint: str) -> None:
    NAV[label] = endpoint


def account() -> Account:
    found: Account = g.account
    return found


def act() -> Act:
    """A form without a stamp is as stale as one with an old stamp."""
    return Act(account(), fields.text("why"), request.form.get("stamp", ""))


def administrators_only(view: View) -> View:
    @wraps(view)
    def checked(**values: Any) -> ResponseReturnValue:
        if not account().administrator:
            abort(403, "Only an administrator can open this page.")
        return view(**values)

    return checked  # type: ignore[return-value]


def own_game(desk: Transaction, game_id: int) -> GameRow:
    """Another moderator's game is no more there than one that does not exist."""
    game = lookups.by_id(desk, GameRow, game_id) if game_id <= LARGEST_ID else None
    if game is None or game.status == DELETED or not moderates(account(), game):
        abort(404)
    return game


def refused(error: UserError) -> int:
    """Shows the error on the next page, and gives that page's status."""
    flash(str(error), "bad")
    g.stale = isinstance(error, Stale)
    return STATUS.get(type(error), 400)


def begin_session(logged_in: Account) -> None:
    session.clear()
    session.permanent = True
    session.update(account=logged_in.id, key=logged_in.session_key)


def _guard() -> ResponseReturnValue | None:
    g.account = _logged_in()
    if g.account is None and request.endpoint not in WITHOUT_LOGIN:
        if request.method == "GET":
            # Kept in the signed cookie, and not in the address, where anybody could write it.
            session["wanted"] = request.script_root + request.path
        return redirect(url_for("panel.log_in"))
    if any(isinstance(one, int) and one > LARGEST_ID for one in (request.view_args or {}).values()):
        abort(404)
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        try:
            validate_csrf(request.form.get("csrf_token"))
        except ValidationError:
            abort(400, "That form is from another session, so nothing was done. Load it again.")
    return None


def _logged_in() -> Account | None:
    if "account" not in session:
        return None
    with judge().reading() as desk:
        found = lookups.by_id(desk, Account, session["account"])
    if found is None or found.disabled or not found.password_hash:
        return None
    return found if hmac.compare_digest(found.session_key, session["key"]) else None


def _context() -> dict[str, object]:
    return {
        "me": g.get("account"),
        "nav": NAV,
        "csrf_token": generate_csrf,
        "judge_zone": judge().config.judge.timezone,
        "forums": judge().config.forums,
    }


blueprint = panel_blueprint("panel")
# A tab may lie open for days. The token still dies with its session.
blueprint.record_once(lambda state: state.app.config.update(WTF_CSRF_TIME_LIMIT=None))
blueprint.record_once(lambda state: state.app.jinja_env.filters.update(filters.FILTERS))
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(typed=fields.Typed()))
