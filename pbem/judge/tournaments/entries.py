"""Entering a tournament, waiting for a place in it, and leaving it."""

from itertools import count

from pbem.addresses import MAX_NAME
from pbem.judge.games import seating
from pbem.judge.model.game import LoadedGame, fold_name
from pbem.judge.model.tournament import LoadedTournament
from pbem.judge.post.declined import Declined
from pbem.judge.tournaments import announcing, drafting, heats
from pbem.reports.notices import Content, tournament_news
from pbem.store.people import Person
from pbem.store.tournaments import DROPPED, ENTERED, OPEN, OVER, WAITING, Entry
from pbem.tournaments.entrants import MAX_ENTRANTS


def takes_entries(contest: LoadedTournament) -> bool:
    """Until the first stage's last heat has started."""
    if contest.tournament.status in (OPEN, OVER):
        return contest.tournament.status == OPEN
    return len(contest.started_heats) < contest.plan.stage[0].heats


def add_entry(contest: LoadedTournament, person: Person, name: str, placed: bool) -> Entry:
    """`placed`: with a place, and not on the waiting list. Raises `Declined`."""
    old = contest.entry_of(person.id)
    if old and old.state != DROPPED:
        raise Declined(state_of(contest, old))
    if not takes_entries(contest) or len(contest.entries) >= 2 * MAX_ENTRANTS:
        raise Declined(tournament_news.closed(tournament=contest.name))
    entry = old or Entry(
        tournament_id=contest.tournament.id,
        number=0,
        person_id=person.id,
        name=_unused_name(contest, name),
    )
    if not _was_seated(contest, entry):  # so one who comes back goes to the end of the queue
        contest.entries.pop(entry.number, None)
        entry.number = max(contest.entries, default=0) + 1
    entry.state = ENTERED if placed else WAITING
    contest.desk.session.add(entry)
    contest.entries[entry.number] = entry
    vars(contest).pop("addresses", None)
    announcing.standings_changed(contest)
    return entry


def has_room(contest: LoadedTournament) -> bool:
    return len(contest.in_state(ENTERED)) < contest.plan.places


def state_of(contest: LoadedTournament, entry: Entry) -> Content:
    """The notice that tells an entrant where they stand."""
    if entry.state == WAITING:
        turn = contest.in_state(WAITING).index(entry) + 1
        state = tournament_news.waiting(tournament=contest.name, turn=turn)
    elif entry.state == ENTERED:
        state = tournament_news.entered(tournament=contest.name, name=entry.name)
    else:
        state = tournament_news.left(tournament=contest.name)
    return state.plus({**announcing.heading(contest), "name": entry.name})


def drop_out(contest: LoadedTournament, entry: Entry) -> None:
    """Results so far stand. A bot minds their seat, and the waiting list moves up."""
    drafted = drafting.drafting_table(contest, entry)
    entry.state = DROPPED
    if drafted:
        drafting.play_draft(contest, *drafted)
    heat = contest.running_heat
    for table in contest.tables[heat.id] if heat else ():
        if table.game_id and entry.number in table.entries:
            sitting = LoadedGame.locked(contest.desk, table.game_id)
            if sitting.running and (seat := sitting.seat_of(entry.person_id)):
                seating.resign(sitting, seat)
    fill_places(contest)
    heats.redraw(contest)
    announcing.standings_changed(contest)


def fill_places(contest: LoadedTournament) -> None:
    for entry in contest.in_state(WAITING) if takes_entries(contest) else ():
        if has_room(contest):
            entry.state = ENTERED
            announcing.to_entrant(contest, entry, state_of(contest, entry))


def _was_seated(contest: LoadedTournament, entry: Entry) -> bool:
    return any(entry.number in t.entries for tables in contest.tables.values() for t in tables)


def _unused_name(contest: LoadedTournament, wish: str) -> str:
    wish = seating.seat_name(wish)
    taken = {fold_name(entry.name) for entry in contest.entries.values()}
    names = (wish if n == 1 else f"{wish[: MAX_NAME - 5]} {n}" for n in count(1))
    return next(name for name in names if fold_name(name) not in taken)
