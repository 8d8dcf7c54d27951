"""The region draft. Everybody is asked at once, and the picks are played in starting order."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import col, select

from pbem.judge import links
from pbem.judge.model.tournament import LoadedTournament
from pbem.judge.post import notices
from pbem.judge.post.declined import Declined
from pbem.judge.time.deadlines import all_read
from pbem.judge.tournaments.announcing import to_all, to_entrant
from pbem.judge.tournaments.games import areas, components_of, start_game
from pbem.judge.tournaments.overview import picks_at
from pbem.reports.notices import Content, command_answers, tournament_news
from pbem.store.columns import Json
from pbem.store.post import QUEUED, Notice
from pbem.store.tournaments import Entry, Heat, HeatTable
from pbem.tournaments.draft import Draft

QUESTION = tournament_news.draft_question.code


def draft_at(contest: LoadedTournament, heat: Heat, table: HeatTable) -> Draft:
    players = len(table.entries)
    possible = areas(contest.desk, contest.stage(heat), players, contest.tournament.id)
    return Draft(possible, players, tuple(table.picked))


def map_at(contest: LoadedTournament, heat: Heat) -> Json:
    """What a letter or page needs to show the regions."""
    components = components_of(contest.desk, contest.stage(heat), contest.tournament.id)
    return {
        "cities": [[city.name, city.region, city.lon, city.lat] for city in components.cities],
        "links": [[link.a, link.b, link.cost] for link in components.links],
    }


def wishes_of(table: HeatTable, entry: Entry) -> list[str]:
    return list(table.wishes.get(str(table.entries.index(entry.number)), ()))


def open_draft(contest: LoadedTournament, heat: Heat, table: HeatTable) -> None:
    draft = draft_at(contest, heat, table)
    if draft.regions:
        start_game(contest, heat, table, sorted(draft.regions))
        return
    table.pick_by = contest.stage(heat).clock.deadline(contest.desk.now, "setup")
    _plan_reminder(contest, heat, table, contest.desk.now)
    _ask_the_silent(contest, heat, table)


def remind(contest: LoadedTournament, heat: Heat, table: HeatTable) -> bool:
    now = contest.desk.now
    if table.remind_at is None or table.remind_at > now:
        return False
    _plan_reminder(contest, heat, table, heat.started_at or now)
    if table.pick_by and table.pick_by > now:
        _ask_the_silent(contest, heat, table, reminder=True)
    return True


def drafting_table(contest: LoadedTournament, entry: Entry | None) -> tuple[Heat, HeatTable] | None:
    heat = contest.running_heat
    if heat is None or entry is None or not contest.is_in(entry.number):
        return None
    tables = (table for table in contest.tables[heat.id] if table.pick_by)
    return next(((heat, table) for table in tables if entry.number in table.entries), None)


def take_wishes(contest: LoadedTournament, entry: Entry, typed: Sequence[str]) -> Content:
    """Replaces this player's wishes, best first. Raises `Declined`."""
    found = drafting_table(contest, entry)
    if found is None:
        raise Declined(command_answers.no_draft())
    heat, table = found
    draft, position = draft_at(contest, heat, table), table.entries.index(entry.number)
    if not draft.picks_again(position):
        raise Declined(tournament_news.draft_turn_over(picked=table.picked))
    regions = list(dict.fromkeys(name for text in typed for name in draft.read(text)))
    if not regions or any(not draft.read(text) for text in typed):
        unread = next((text for text in typed if not draft.read(text)), "")
        raise Declined(tournament_news.draft_unknown_region(typed=unread, options=draft.options))
    if not set(regions) & set(draft.options):
        raise Declined(tournament_news.draft_region_gone(regions=regions, options=draft.options))
    table.wishes = {**table.wishes, str(position): regions}
    play_draft(contest, heat, table)
    started = table.game_id is not None
    return tournament_news.draft_noted(regions=regions, picked=table.picked, started=started)


def play_draft(
    contest: LoadedTournament, heat: Heat, table: HeatTable, overdue: bool = False
) -> None:
    """Lots stand in for a player who has left and, once it is overdue, for all who are silent."""
    wishes = {int(position): regions for position, regions in table.wishes.items()}
    draft = draft_at(contest, heat, table).follow(wishes)
    while not draft.regions and (overdue or not contest.is_in(table.entries[draft.turn])):
        draft = draft.pick_by_lot(f"{contest.tournament.seed}/{table.game_name}")
        table.by_lot = [*table.by_lot, draft.picked[-1]]
        draft = draft.follow(wishes)
    table.picked = list(draft.picked)
    if draft.regions:
        settled = tournament_news.draft_settled(
            game=table.game_name, picks=picks_at(contest, table), regions=sorted(draft.regions)
        )
        to_all(contest, [contest.entries[n] for n in table.entries if contest.is_in(n)], settled)
        start_game(contest, heat, table, sorted(draft.regions))
    elif draft.turn in wishes:  # and all of them are gone
        table.wishes = {key: kept for key, kept in table.wishes.items() if key != str(draft.turn)}
        _allow_time(contest, heat, table)
        _ask(contest, heat, table, draft.turn)


def apply_deadline(contest: LoadedTournament, heat: Heat, table: HeatTable) -> bool:
    """As in a game, nobody times out while the post is down or a message is unread."""
    desk, due = contest.desk, table.pick_by
    if due is None or due > desk.now or not all_read(desk, due):
        return False
    people = [contest.entries[number].person_id for number in table.entries]
    unsent = select(Notice.id).where(
        col(Notice.person_id).in_(people), Notice.code == QUESTION, Notice.state == QUEUED
    )
    if desk.session.exec(unsent).first():
        _allow_time(contest, heat, table)
        return False
    play_draft(contest, heat, table, overdue=True)
    return True


def _allow_time(contest: LoadedTournament, heat: Heat, table: HeatTable) -> None:
    soonest = contest.stage(heat).clock.deadline(contest.desk.now, "setup", follow_up=True)
    table.pick_by = max(soonest, table.pick_by or soonest)
    _plan_reminder(contest, heat, table, contest.desk.now)


def _plan_reminder(
    contest: LoadedTournament, heat: Heat, table: HeatTable, asked_at: datetime
) -> None:
    clock, due = contest.stage(heat).clock, table.pick_by
    times = clock.reminder_times(asked_at, due) if due else []
    table.remind_at = next((time for time in times if time > contest.desk.now), None)


def _ask_the_silent(
    contest: LoadedTournament, heat: Heat, table: HeatTable, reminder: bool = False
) -> None:
    draft = draft_at(contest, heat, table)
    for position, number in enumerate(table.entries):
        if (
            draft.picks_again(position)
            and str(position) not in table.wishes
            and contest.is_in(number)
        ):
            _ask(contest, heat, table, position, reminder)


def _ask(
    contest: LoadedTournament, heat: Heat, table: HeatTable, position: int, reminder: bool = False
) -> None:
    assert table.pick_by is not None
    draft = draft_at(contest, heat, table)
    question = tournament_news.draft_question(
        game=table.game_name,
        names=contest.names(table),
        picked=list(draft.picked),
        options=draft.options,
        needed=len(draft.areas[0]),
        deadline=table.pick_by.isoformat(),
        board=map_at(contest, heat),
        form=links.draft_path(table.id),
        reminder=reminder,
    )
    entry = contest.entries[table.entries[position]]
    to_entrant(contest, entry, question, priority=notices.QUESTION)
