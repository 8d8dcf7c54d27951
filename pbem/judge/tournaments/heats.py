"""Draws a heat, starts it, and closes it."""

import re
from typing import Any, Final

from sqlmodel import col, update

from pbem.addresses import as_in_an_order
from pbem.judge.keys import new_key
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.tournament import LoadedTournament
from pbem.judge.post.alerts import JUDGE, raise_alert, record
from pbem.judge.tournaments import announcing
from pbem.judge.tournaments.drafting import open_draft
from pbem.judge.tournaments.games import start_game, unused_game_name
from pbem.judge.tournaments.overview import heat_overview, public_overview
from pbem.reports.notices import Content, tournament_news
from pbem.store.columns import Json
from pbem.store.operations import Alert
from pbem.store.tournaments import ENTERED, OPEN, OVER, RUNNING, Heat, HeatTable
from pbem.tournaments import seating

AWAITS_APPROVAL: Final = "heat-drawn"


def draw_next(contest: LoadedTournament) -> Heat | None:
    """The heat after those that have started, drawn anew if it was drawn before.

    None if there is no stage left, or nobody to play it.
    """
    _discard_draw(contest)
    schedule = [
        (index, stage, turn)
        for index, stage in enumerate(contest.plan.stage)
        for turn in range(1, stage.heats + 1)
    ]
    number = len(contest.heats) + 1
    if number > len(schedule):
        return None
    index, stage, turn = schedule[number - 1]
    field = _field(contest, index, opens_stage=turn == 1)
    if len(field) < 2:
        return None
    earlier = [tuple(table.entries) for tables in contest.tables.values() for table in tables]
    arrange = seating.seed_by_rank if stage.players and turn == 1 else seating.draw
    seated = arrange(field, f"{contest.tournament.seed}/{number}", earlier, _apart(contest))
    title = f"{stage.name} {turn}" if stage.heats > 1 else stage.name
    heat = Heat(tournament_id=contest.tournament.id, number=number, stage=index, title=title)
    _store(contest, heat, seated)
    if stage.players and turn == 1:
        heat.tied = _tied_for_last_places(contest, heat)
    return heat


def start_heat(contest: LoadedTournament, heat: Heat) -> None:
    stage, tables = contest.stage(heat), contest.tables[heat.id]
    places = {standing.entrant: standing.place for standing in contest.standings()}
    still_in = {n for old in contest.started_heats[-1:] for n in contest.seated(old)}
    heat.status, heat.started_at = RUNNING, contest.desk.now
    heat.pile_seed = new_key() if stage.shared_plants and len(tables) > 1 else None
    heat.cut_off = contest.desk.now + stage.cut_off if stage.cut_off else None
    _clear_alert(contest)
    shown = heat_overview(contest, heat)
    announcing.to_thread(contest, _draw_notice(contest, shown, shown["tables"]))
    for table, own in zip(tables, shown["tables"], strict=True):
        for number in table.entries:
            drawn = _draw_notice(contest, shown, [own], places.get(number))
            announcing.to_entrant(contest, contest.entries[number], drawn)
        (open_draft if stage.draft else start_game)(contest, heat, table)
    for number in filter(contest.is_in, sorted(still_in - contest.seated(heat))):
        out = tournament_news.out(
            tournament=contest.name,
            title=heat.title,
            place=places[number],
            lot=shown["lot"] if number in heat.tied else None,
        )
        announcing.to_entrant(contest, contest.entries[number], out)
    announcing.standings_changed(contest, milestone=heat.number == 1)


def close_heat(contest: LoadedTournament, heat: Heat) -> None:
    """Every table has a result. The next heat is drawn, or the tournament is over."""
    heat.status = OVER
    if heat.pile_seed:
        _unseal(contest, heat, heat.pile_seed)
    announcing.standings_changed(contest, milestone=True)
    following = draw_next(contest)
    if following is None:
        _finish(contest)
    elif contest.plan.automatic:
        record(contest.desk, None, JUDGE, "start-heat", **about(contest, heat=following.number))
        start_heat(contest, following)
    else:
        await_approval(contest)


def await_approval(contest: LoadedTournament) -> None:
    facts = about(contest, title=contest.heats[-1].title, tournament=contest.name)
    moderator_id = contest.tournament.moderator_id
    raise_alert(contest.desk, AWAITS_APPROVAL, moderator_id=moderator_id, **facts)


def redraw(contest: LoadedTournament) -> None:
    """After a change to the field or the standings, a draw that waits is out of date."""
    if contest.drawn_heat is None or draw_next(contest):
        return
    if contest.heats:
        _finish(contest)
    else:  # too few are left for the first heat
        contest.tournament.status = OPEN
        _clear_alert(contest)


def retell_outcome(contest: LoadedTournament, before: Json) -> None:
    """If the final standings differ from those of that overview."""
    if before["status"] == OVER:
        shown = (before, public_overview(contest))
        old, new = ({row["entry"]: row["place"] for row in one["standings"]} for one in shown)
        if old != new:
            _tell_outcome(contest)


def about(contest: LoadedTournament, **facts: object) -> dict[str, Any]:
    """Facts for the log and for alerts, which have no column for a tournament."""
    return {"tournament_id": contest.tournament.id, **facts}


def _draw_notice(
    contest: LoadedTournament, heat: Json, tables: list[Json], place: int | None = None
) -> Content:
    return tournament_news.draw(
        tournament=contest.name,
        title=heat["title"],
        tables=tables,
        hidden=heat["hidden"],
        cut_off=heat["cut_off"],
        seed=contest.tournament.seed,
        place=place,
        lot=heat["lot"],
    ).plus(heat)


def _field(contest: LoadedTournament, stage: int, opens_stage: bool) -> list[int]:
    if stage == 0:
        return [entry.number for entry in contest.in_state(ENTERED)]
    ranked = [standing for standing in contest.standings() if not standing.dropped]
    places = contest.plan.stage[stage].players
    if opens_stage and places:
        return [standing.entrant for standing in ranked[:places]]
    reached = stage if opens_stage else stage + 1
    return [standing.entrant for standing in ranked if len(standing.scores) == reached]


def _tied_for_last_places(contest: LoadedTournament, heat: Heat) -> list[int]:
    """Entrants who share a place, if only some of them go on to this heat's stage."""
    seated, ranked = contest.seated(heat), contest.standings()
    last = max(one.place for one in ranked if one.entrant in seated)
    tied = [one.entrant for one in ranked if one.place == last]
    return [] if seated.issuperset(tied) else tied


def _apart(contest: LoadedTournament) -> list[list[int]]:
    groups = (map(contest.find_entry, group) for group in contest.plan.apart)
    return [[entry.number for entry in group if entry] for group in groups]


def _store(contest: LoadedTournament, heat: Heat, seated: list[seating.Table]) -> None:
    session, tables = contest.desk.session, contest.tables
    session.add(heat)
    session.flush()
    contest.heats.append(heat)
    tables[heat.id] = []
    stem = "-".join([*as_in_an_order(contest.name).split(), re.sub(r"\W", "", heat.title.lower())])
    for number, entries in enumerate(seated, 1):
        name = unused_game_name(contest.desk, f"{stem}-{number}" if len(seated) > 1 else stem)
        table = HeatTable(heat_id=heat.id, number=number, entries=list(entries), game_name=name)
        session.add(table)
        tables[heat.id].append(table)


def _discard_draw(contest: LoadedTournament) -> None:
    heat, session = contest.drawn_heat, contest.desk.session
    if heat is None:
        return
    for table in contest.tables.pop(heat.id):
        session.delete(table)
    session.flush()
    contest.heats.remove(heat)
    session.delete(heat)
    session.flush()


def _unseal(contest: LoadedTournament, heat: Heat, pile: str) -> None:
    for table in contest.tables[heat.id]:
        if table.game_id is None:
            continue
        game = LoadedGame.locked(contest.desk, table.game_id).game
        game.sealed = False
        seeds = tournament_news.seeds(game=game.name, seed=game.seed, salt=game.salt, pile=pile)
        for number in filter(contest.is_in, table.entries):
            announcing.to_entrant(contest, contest.entries[number], seeds)


def _finish(contest: LoadedTournament) -> None:
    contest.tournament.status, contest.tournament.ended_at = OVER, contest.desk.now
    _clear_alert(contest)
    _tell_outcome(contest)


def _tell_outcome(contest: LoadedTournament) -> None:
    overview = public_overview(contest)
    over = tournament_news.over(tournament=contest.name, champions=overview["champions"])
    announcing.to_thread(contest, over)
    for row in overview["standings"]:
        if not row["dropped"]:
            own = over.plus({"place": row["place"], "field": len(overview["standings"])})
            announcing.to_entrant(contest, contest.entries[row["entry"]], own)
    announcing.standings_changed(contest, milestone=True)


def _clear_alert(contest: LoadedTournament) -> None:
    ours = col(Alert.facts)["tournament_id"].as_integer() == contest.tournament.id
    statement = update(Alert).where(col(Alert.open), col(Alert.code) == AWAITS_APPROVAL, ours)
    contest.desk.session.exec(statement.values(open=False))
