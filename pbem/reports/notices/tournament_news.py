"""What a tournament tells its entrants and its thread."""

from collections.abc import Iterator

from pbem.orders.language import Join, Pick
from pbem.reports.briefing import Facts
from pbem.reports.i18n.terms import stage_title
from pbem.reports.markup.document import (
    Block,
    Bullets,
    Example,
    Heading,
    Link,
    Paragraph,
    Quotation,
    Table,
    Verbatim,
)
from pbem.reports.notices import notice
from pbem.reports.standings import by_stage
from pbem.reports.writer import Writer

MOST_ROWS = 100  # a forum limits the length of a post


def _page(w: Writer, facts: Facts) -> Iterator[Block]:
    if facts.get("page"):
        yield Link(w.gettext("Standings and tables"), facts["page"])


@notice("open-tournaments")
def open_tournaments(w: Writer, facts: Facts) -> Iterator[Block]:
    names = [tournament["name"] for tournament in facts["tournaments"]]
    yield Paragraph(w.gettext("These tournaments are open for entry:"))
    yield Bullets(names)
    yield Example([w.order(Join(names[0]))], w.gettext("Enters the tournament."))


@notice("tournament-entered")
def entered(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "You have a place in %(tournament)s, as %(name)s. I will write when your table is drawn.",
        tournament=facts["tournament"],
        name=facts["name"],
    )
    yield Paragraph(text, "good")
    yield from _page(w, facts)


@notice("tournament-waiting")
def waiting(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "%(tournament)s is full. You are number %(turn)s on its waiting list, and I will write "
        "if a place comes free.",
        tournament=facts["tournament"],
        turn=facts["turn"],
    )
    yield Paragraph(text, "warning")


@notice("tournament-left")
def left(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "You are out of %(tournament)s. Any games that you finished still count. If this is a "
        "mistake, the organiser can take you back.",
        tournament=facts["tournament"],
    )
    yield Paragraph(text)


@notice("tournament-closed")
def closed(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("%(tournament)s takes no more entries.", tournament=facts["tournament"])
    yield Paragraph(text, "bad")


@notice("tournament-not-entered")
def not_entered(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("You are not playing in %(tournament)s.", tournament=facts["tournament"])
    yield Paragraph(text, "bad")


@notice("tournament-no-stand-in")
def no_stand_in(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "You are playing in %(tournament)s, so you cannot stand in at another of its tables.",
        tournament=facts["tournament"],
    )
    yield Paragraph(text, "bad")


@notice("tournament-draw")
def draw(w: Writer, facts: Facts) -> Iterator[Block]:
    title = w.gettext("%(title)s has been drawn", title=stage_title(w.words, facts["title"]))
    yield Heading(f"{facts['tournament']}: {title}", 1)
    if facts.get("place"):
        yield Paragraph(w.gettext("You are in place %(place)s so far.", place=facts["place"]))
    yield Paragraph(w.gettext("The players are listed in their starting order."))
    yield Bullets([_table(w, table) for table in facts["tables"]])
    if facts["hidden"]:
        text = w.gettext(
            "All tables draw from one order of plants. Please tell nobody about your game until "
            "the last table has finished."
        )
        yield Paragraph(text, "warning")
    if facts["cut_off"]:
        yield from cut_off(w, facts)
    yield Verbatim(w.gettext("Seed of the draw"), facts["seed"])
    yield from _page(w, facts)


def _table(w: Writer, table: Facts) -> str:
    players = ", ".join(table["names"])
    if table["result"]:
        ranked = sorted(zip(table["result"], table["names"], strict=True), key=_place)
        players = ", ".join(f"{seat['place']}. {name}" for seat, name in ranked if seat["counts"])
    players = players or w.gettext("nobody scores")
    return f"{table['game']}: {players}"


def _place(row: tuple[Facts, str]) -> int:
    return int(row[0]["place"])


@notice("tournament-cut-off")
def cut_off(w: Writer, facts: Facts) -> Iterator[Block]:
    if facts["cut_off"] is None:
        yield Paragraph(
            w.gettext(
                "%(title)s has no cut-off any more.", title=stage_title(w.words, facts["title"])
            )
        )
        return
    text = w.gettext(
        "The cut-off for %(title)s is %(time)s. A game that is still running then is ranked as "
        "if it had ended with its last full round.",
        title=stage_title(w.words, facts["title"]),
        time=w.time(facts["cut_off"]),
    )
    yield Paragraph(text)


@notice("tournament-ruling")
def ruling(w: Writer, facts: Facts) -> Iterator[Block]:
    if facts["ruling"] == "corrected":
        text = w.gettext("The organiser has corrected the result of %(game)s.", game=facts["game"])
    else:
        text = w.gettext("%(game)s was stopped and adjudicated.", game=facts["game"])
    yield Paragraph(text, "lead")
    if facts["why"]:
        yield Quotation(facts["why"])
    yield Bullets([_table(w, facts)])
    yield from _page(w, facts)


@notice("tournament-seeds")
def seeds(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "All tables have finished, so you may now talk about %(game)s. These were its secrets:",
        game=facts["game"],
    )
    yield Paragraph(text)
    yield Verbatim(w.gettext("Seed"), facts["seed"])
    yield Verbatim(w.gettext("Seed of the shared plants"), facts["pile"])
    yield Verbatim(w.gettext("The salt"), facts["salt"])
    yield from _page(w, facts)


@notice("tournament-out")
def out(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "%(tournament)s goes on to its next stage, %(title)s. From place %(place)s you have not "
        "qualified. Thank you for playing!",
        tournament=facts["tournament"],
        title=stage_title(w.words, facts["title"]),
        place=facts["place"],
    )
    yield Paragraph(text)
    yield from _page(w, facts)


@notice("tournament-over")
def over(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Heading(w.gettext("%(tournament)s is over", tournament=facts["tournament"]), 1)
    yield from _champions(w, facts)
    if facts.get("place"):
        text = w.gettext(
            "You finished in place %(place)s of %(count)s.",
            place=facts["place"],
            count=facts["field"],
        )
        yield Paragraph(text)
    yield from _page(w, facts)


def _champions(w: Writer, facts: Facts) -> Iterator[Block]:
    if champions := facts["champions"]:
        text = w.ngettext(
            "The champion is %(names)s.",
            "The title is shared by %(names)s.",
            len(champions),
            names=w.all_of(champions),
        )
        yield Paragraph(text, "good")


@notice("tournament-standings")
def standings(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Heading(facts["tournament"], 1)
    yield from _champions(w, facts)
    if facts["status"] == "open":
        yield Example([w.order(Join(facts["tournament"]))], w.gettext("Enters the tournament."))
        yield Heading(w.gettext("Entrants"))
        yield Paragraph(", ".join(facts["entrants"]) or w.gettext("Nobody yet."))
    for heat in facts["heats"]:
        yield Heading(stage_title(w.words, heat["title"]))
        yield Bullets([_table(w, table) for table in heat["tables"][:MOST_ROWS]])
    yield from _standings(w, facts["standings"])
    if facts["waiting_list"] and facts["status"] != "over":
        yield Heading(w.gettext("Waiting list"))
        yield Paragraph(", ".join(facts["waiting_list"]))
    yield from _page(w, facts)


def _standings(w: Writer, rows: list[Facts]) -> Iterator[Block]:
    groups = by_stage(rows, MOST_ROWS)
    head = [w.gettext("Player"), w.gettext("Wins"), w.gettext("Points"), w.gettext("Share")]
    for group in groups:
        stage = stage_title(w.words, group.stage)
        if not group.qualifying:
            yield Heading(w.gettext("Standings: %(stage)s", stage=stage))
        else:
            yield Heading(w.gettext("Qualified: %(stage)s", stage=stage))
        yield Table(head, [_standing(w, row) for row in group.rows], numeric=(1, 2, 3))
    if groups and len(rows) > MOST_ROWS:
        text = w.gettext("These are the first %(count)s places.", count=MOST_ROWS)
        yield Paragraph(text, "quiet")


def _standing(w: Writer, row: Facts) -> list[str]:
    name = w.gettext("%(name)s (left)", name=row["name"]) if row["dropped"] else row["name"]
    figures = (f"{round(row[figure], 2):g}" for figure in ("wins", "points", "share"))
    return [f"{row['place']}. {name}", *figures]


@notice("draft-question")
def draft_question(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Heading(w.gettext("Choose a region for %(game)s", game=facts["game"]), 1)
    text = w.gettext(
        "Your game is played on %(count)s adjoining regions, which are chosen in this order: "
        "%(names)s.",
        count=facts["needed"],
        names=", ".join(facts["names"]),
    )
    yield Paragraph(text)
    yield from _picked(w, facts)
    yield from _options(w, facts)
    text = w.gettext(
        "Please reply by %(time)s. After that, the lot decides for you.",
        time=w.time(facts["deadline"]),
    )
    yield Paragraph(text, "lead")


def _picked(w: Writer, facts: Facts) -> Iterator[Block]:
    if facts["picked"]:
        yield Paragraph(
            w.gettext("Chosen so far: %(regions)s.", regions=", ".join(facts["picked"]))
        )


def _options(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("These regions can still be had:"))
    yield Bullets(facts["options"])
    meaning = w.gettext("Name several, best first, in case one is gone when your turn comes.")
    yield Example([w.order(Pick(region)) for region in facts["options"][:2]], meaning)


@notice("draft-noted")
def draft_noted(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("Your regions, best first: %(regions)s.", regions=", ".join(facts["regions"]))
    yield Paragraph(text, "good")
    yield from _picked(w, facts)
    if facts["started"]:
        yield Paragraph(w.gettext("That settles the map, and the game begins."))


@notice("draft-unknown-region")
def draft_unknown_region(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext("I cannot tell which region “%(typed)s” is.", typed=facts["typed"])
    yield Paragraph(text, "bad")
    yield from _options(w, facts)


@notice("draft-region-gone")
def draft_region_gone(w: Writer, facts: Facts) -> Iterator[Block]:
    text = w.gettext(
        "Taken already, or too far from those taken: %(regions)s.",
        regions=", ".join(facts["regions"]),
    )
    yield Paragraph(text, "bad")
    yield from _options(w, facts)


@notice("draft-turn-over")
def draft_turn_over(w: Writer, facts: Facts) -> Iterator[Block]:
    yield Paragraph(w.gettext("You have no turn left in this draft."), "bad")
    yield from _picked(w, facts)
