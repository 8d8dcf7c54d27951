"""Posts to copy into a forum: those that wait, and any game's latest report."""

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pbem.errors import UserError
from pbem.judge.context import Transaction
from pbem.judge.model import lookups
from pbem.judge.model.game import LoadedGame
from pbem.judge.moderation import posts
from pbem.judge.moderation.acts import Act
from pbem.messages import Letter
from pbem.store.games import GameRow
from pbem.store.post import Notice
from pbem.web.context import judge
from pbem.web.downloads import download
from pbem.web.panel import fields
from pbem.web.panel.access import LARGEST_ID, account, blueprint, own_game, refused
from pbem.web.panel.game import show_game


@blueprint.get("/posts/<int:post_id>")
def show_post(post_id: int) -> str:
    with judge().reading() as desk:
        post = _waiting(desk, post_id)
        markup = posts.markup_of(desk, post.channel, request.args.get("format"))
        return render_template(
            "panel/games/post.html",
            post=post,
            game=lookups.by_id(desk, GameRow, post.game_id),
            queue=posts.queue_of(desk, account(), post),
            letter=posts.worded(desk, post, markup),
            markup=markup,
            markups=posts.MARKUPS,
            picture=url_for(".post_picture", post_id=post_id),
        )


@blueprint.get("/posts/<int:post_id>/map.png")
def post_picture(post_id: int) -> ResponseReturnValue:
    with judge().reading() as desk:
        return _picture(posts.worded(desk, _waiting(desk, post_id), "bbcode"))


@blueprint.post("/posts/<int:post_id>/posted")
def mark_posted(post_id: int) -> ResponseReturnValue:
    left = []
    try:
        with judge().desk() as desk:
            if post := posts.find_post(desk, account(), post_id):
                up_to = fields.number("up-to", "The last post", LARGEST_ID) or post_id
                posts.mark_posted(desk, account(), post, up_to)
                left = posts.queue_of(desk, account(), post)
                flash("Marked as posted.", "good")
    except UserError as error:
        refused(error)
    return redirect(url_for(".show_post", post_id=left[0]) if left else url_for(".dashboard"))


@blueprint.get("/games/<int:game_id>/post")
def show_report(game_id: int) -> ResponseReturnValue:
    try:
        with judge().reading() as desk:
            game = own_game(desk, game_id)
            markup = posts.markup_of(desk, game.forum, request.args.get("format"))
            letter = posts.latest_report(LoadedGame(desk, game), Act(account()), markup)
    except UserError as error:
        status = refused(error)
        return show_game(game_id), status
    return render_template(
        "panel/games/post.html",
        post=None,
        game=game,
        letter=letter,
        markup=markup,
        markups=posts.MARKUPS,
        picture=url_for(".report_picture", game_id=game_id),
    )


@blueprint.get("/games/<int:game_id>/map.png")
def report_picture(game_id: int) -> ResponseReturnValue:
    with judge().reading() as desk:
        sitting = LoadedGame(desk, own_game(desk, game_id))
        try:
            return _picture(posts.latest_report(sitting, Act(account()), "bbcode"))
        except UserError:
            abort(404)


def _waiting(desk: Transaction, post_id: int) -> Notice:
    return posts.find_post(desk, account(), post_id) or abort(404)


def _picture(letter: Letter) -> ResponseReturnValue:
    if not letter.pictures:
        abort(404)
    return download(letter.pictures[0].png, "image/png", letter.pictures[0].filename)
