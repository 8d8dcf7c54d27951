"""A game's mail, and the pages that show its secrets. Each visit is a logged POST."""

import json
from collections.abc import Callable

from flask import Response, render_template
from flask.typing import ResponseReturnValue

from pbem.errors import UserError
from pbem.judge.model.game import LoadedGame
from pbem.judge.moderation import game_mail, secrets
from pbem.judge.moderation.acts import Act, plays_in
from pbem.reports.markup import render
from pbem.web.context import judge
from pbem.web.downloads import download
from pbem.web.panel import fields
from pbem.web.panel.access import account, act, blueprint, own_game, refused
from pbem.web.panel.game import show_game


@blueprint.get("/games/<int:game_id>/mail")
def list_mail(game_id: int) -> str:
    page, size = fields.page(), game_mail.PAGE
    with judge().reading() as desk:
        sitting = LoadedGame(desk, own_game(desk, game_id))
        received = game_mail.received(sitting, account(), page)
        sent = game_mail.sent(sitting, account(), page)
        return render_template(
            "panel/games/mail.html",
            game=sitting.game,
            zone=sitting.options.clock.timezone,
            plays=plays_in(sitting, account()),
            received=received[:size],
            sent=sent[:size],
            page=page,
            more=max(len(received), len(sent)) > size,
        )


@blueprint.post("/games/<int:game_id>/mail/in/<int:message_id>")
def read_received(game_id: int, message_id: int) -> ResponseReturnValue:
    return _read(game_id, game_mail.read_received, message_id)


@blueprint.post("/games/<int:game_id>/mail/out/<int:notice_id>")
def read_sent(game_id: int, notice_id: int) -> ResponseReturnValue:
    return _read(game_id, game_mail.read_sent, notice_id)


@blueprint.post("/games/<int:game_id>/look")
def look(game_id: int) -> ResponseReturnValue:
    def page(sitting: LoadedGame) -> str:
        hidden = secrets.hidden(sitting, act())
        return render_template(
            "panel/games/look.html", game=sitting.game, sitting=sitting, hidden=hidden
        )

    return _show(game_id, page)


@blueprint.post("/games/<int:game_id>/preview")
def preview(game_id: int) -> ResponseReturnValue:
    def page(sitting: LoadedGame) -> str:
        seen = secrets.preview_stamp(sitting)
        news = render.fragment(secrets.preview(sitting, act()), "en")
        return render_template(
            "panel/games/preview.html", game=sitting.game, sitting=sitting, news=news, seen=seen
        )

    return _show(game_id, page)


@blueprint.post("/games/<int:game_id>/record")
def download_record(game_id: int) -> ResponseReturnValue:
    def file(sitting: LoadedGame) -> Response:
        record = json.dumps(secrets.export(sitting, act(), reveal=True))
        return download(record.encode(), "application/json", f"{sitting.game.name}.json")

    return _show(game_id, file)


def _read(
    game_id: int, read: Callable[[LoadedGame, Act, int], game_mail.Contents], number: int
) -> ResponseReturnValue:
    def page(sitting: LoadedGame) -> str:
        contents = read(sitting, Act(account(), fields.text("why")), number)
        own_lines = read is game_mail.read_received
        return render_template(
            "panel/games/message.html", game=sitting.game, contents=contents, own_lines=own_lines
        )

    return _show(game_id, page)


def _show(game_id: int, page: Callable[[LoadedGame], str | Response]) -> ResponseReturnValue:
    """The page leaves only once its entry in the log is committed."""
    try:
        with judge().desk() as desk:
            return page(LoadedGame.locked(desk, own_game(desk, game_id).id))
    except UserError as error:
        status = refused(error)
        return show_game(game_id), status
