"""The answers to players' commands."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from engine import EDITIONS
from pbem.orders.language import Join
from pbem.reports.briefing import Facts
from pbem.reports.i18n.terms import clipped, quoted, titles
from pbem.reports.markup.document import Block, Bullets, Example, Link, Paragraph, Quotation
from pbem.reports.notices import notice
from pbem.reports.writer import Writer


@notice("cancelled")
def cancelled(w: Writer, facts: Facts) -> Iterator[Block]:
    if lines := [quoted(w.words, clipped(line)) for line in facts["lines"]]:
        yield Paragraph(w.gettext("I have withdrawn %(lines)s.", lines=w.all_of(lines)), "good")
    else:
        yield Paragraph(w.gettext("You had no unplayed orders to withdraw."))


@notice("waiting")
def waiting(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "I will hold this phase until %(time)s, so that you can still change your orders.",
        time=w.time(facts["until"]),
    )
    yield Paragraph(text, "good")


@notice("held-until")
def held_until(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "All orders are in, but a player has asked me not to play them before %(time)s.",
        time=w.time(facts["until"]),
    )
    yield Paragraph(text)


@notice("settling")
def settling(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "Yours were the last orders. Because of the warning, I will not play them until "
        "%(time)s, or until you write again.",
        time=w.time(facts["until"]),
    )
    yield Paragraph(text, "warning")


@notice("kept-while-paused")
def kept_while_paused(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("The game is paused. I will play your orders when it goes on."))


@notice("chat")
def chat(w: Writer, facts: Facts) -> Iterator[Block]:
    if facts["private"]:
        yield Paragraph(w.gettext("From %(name)s, to you alone:", name=facts["name"]))
    else:
        yield Paragraph(w.gettext("From %(name)s, to the table:", name=facts["name"]))
    yield Quotation(facts["text"])


@notice("chat-sent")
def chat_sent(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("I have passed your words on."), "good")


@notice("chat-not-allowed")
def chat_not_allowed(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("This game has no table talk, so I have passed nothing on."), "bad")


@notice("tell-not-allowed")
def tell_not_allowed(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("This game has no private talk, so I have passed nothing on."), "bad")


@notice("no-such-player")
def no_such_player(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "I cannot write to %(name)s. The other people in this game are: %(names)s.",
        name=facts["name"],
        names=w.all_of(facts["names"]) or "–",
    )
    yield Paragraph(text, "bad")


@notice("extended")
def extended(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("The deadline has moved by %(length)s.", length=w.duration(facts["seconds"]))
    yield Paragraph(text, "good")


@notice("past-allowance")
def past_allowance(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "That is more time than you have left in %(game)s (%(length)s), so its deadline stands. "
        "I have passed your request on to the moderator.",
        game=facts["game"],
        length=w.duration(facts["left"]) if facts["left"] else "0",
    )
    yield Paragraph(text, "warning")


@notice("away")
def away(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "The game %(game)s will wait for you from %(first)s to %(last)s.",
        game=facts["game"],
        first=w.day(facts["start"]),
        last=w.day(datetime.fromisoformat(facts["end"]) - timedelta(seconds=1)),
    )
    yield Paragraph(text, "good")


@notice("bad-absence")
def bad_absence(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("Those days are past, or not in order, so I noted nothing."), "bad")
    yield Quotation(clipped(facts["line"]))


@notice("back")
def back(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("Welcome back. I have struck out your absences."), "good")


@notice("preference-set")
def preference_set(w: Writer, facts: Facts) -> Iterator[Block]:
    match facts["setting"], facts["value"]:
        case "language", _:
            text = w.gettext("From now on I will write to you in English.")
        case "timezone", _:
            text = w.gettext("Your times are now those of %(zone)s.", zone=w.reader.timezone)
        case "power", "max":
            text = w.gettext("Unless you write otherwise, I will always power all that you can.")
        case "power", _:
            text = w.gettext("From now on I will ask you which plants to run.")
        case _, "never":
            text = w.gettext("From now on I will do what can be done of your orders, unasked.")
        case _:
            text = w.gettext("From now on I will ask you where your orders fall short.")
    yield Paragraph(text, "good")


@notice("open-games")
def open_games(w: Writer, facts: Facts) -> Iterator[Block]:
    if not facts["games"]:
        yield Paragraph(w.gettext("No game has a free seat just now."))
        return
    yield Paragraph(w.gettext("These games have free seats:"))
    yield Bullets([_open_game(w, game) for game in facts["games"]])
    yield Example([w.order(Join(facts["games"][0]["name"]))], w.gettext("Takes a seat."))


def _open_game(w: Writer, game: Facts) -> str:
    edition = EDITIONS[game["edition"]]
    title = ", ".join(titles(w.words, edition.title, edition.maps.get(game["map"])))
    values = {"game": game["name"], "edition": title, "length": w.duration(game["seconds"])}
    if game["running"]:
        return w.gettext(
            "“%(game)s” (%(edition)s, %(length)s a turn) is under way and needs a replacement.",
            **values,
        )
    return w.ngettext(
        "“%(game)s” (%(edition)s, %(length)s a turn) has %(num)s free seat.",
        "“%(game)s” (%(edition)s, %(length)s a turn) has %(num)s free seats.",
        game["free"],
        **values,
    )


@notice("no-such-game")
def no_such_game(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("There is no game named “%(game)s”.", game=facts["game"]), "bad")
    yield from open_games(w, facts)


@notice("joined")
def joined(w: Writer, facts: Facts) -> Iterator[Block]:
    if facts.get("running"):
        yield Paragraph(w.gettext("You have a seat in %(game)s.", game=facts["game"]), "good")
        return
    text = w.gettext(
        "You have a seat in %(game)s. You get a report as soon as all seats are filled.",
        game=facts["game"],
    )
    yield Paragraph(text, "good")


@notice("seated-already")
def seated_already(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("You have a seat in %(game)s already.", game=facts["game"]))


@notice("game-full")
def game_full(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("There is no seat for you in %(game)s.", game=facts["game"]), "bad")


@notice("resigned")
def resigned(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("You have left %(game)s.", game=facts["game"]), "good")


@notice("no-draft")
def no_draft(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("You have no region to pick just now."), "bad")


@notice("stopped")
def stopped(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("This is my last mail to you. Any games of yours go on without it.")
    yield Paragraph(text, "good")
    yield Example([w.order("start")], w.gettext("Turns my mail on again."))


@notice("started")
def started(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("You will get my mail again."), "good")


@notice("your-page")
def your_page(w: Writer, facts: Facts) -> Iterator[Block]:
    if w.links.page:
        yield Link(w.gettext("Your page"), w.links.page, button=True)
        yield Paragraph(w.gettext("Whoever has this link can play for you: keep it to yourself."))
    else:
        yield Paragraph(w.gettext("This judge has no web pages."))


@notice("bad-address")
def bad_address(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("“%(word)s” is not a mail address.", word=facts["address"]), "bad")


@notice("address-asked")
def address_asked(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "Unless I know %(address)s already, a code is on its way there. "
        "The address counts as yours once you reply with it.",
        address=facts["address"],
    )
    yield Paragraph(text)


@notice("address-added")
def address_added(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("I now accept your orders from %(address)s too.", address=facts["address"])
    yield Paragraph(text, "good")
