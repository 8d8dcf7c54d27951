"""More time for a player who asks for it: `extend` and `away`."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from pbem.clock import Absence, ClockError, Day, absence, find_zone, parse_duration
from pbem.judge.context import Transaction
from pbem.judge.model import timer
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import seats_of
from pbem.judge.post import notices
from pbem.judge.post.alerts import clear_alerts, raise_alert, record
from pbem.judge.post.declined import Declined
from pbem.orders.language import Away
from pbem.reports.notices import Content, command_answers, game_news, message_answers
from pbem.reports.notices.moderator_alerts import AlertCode
from pbem.store.games import Seat
from pbem.store.people import Person


def extend(sitting: LoadedGame, seat: Seat, length: timedelta) -> None:
    """Past the allowance it becomes a request to the moderator."""
    game, clock = sitting.game, sitting.options.clock
    assert game.deadline is not None
    seconds = int(length.total_seconds())
    try:
        clock.check_extension(length, timedelta(seconds=seat.extended))
    except ClockError as error:
        _ask_moderator(sitting, seat, "extension", seconds=seconds)
        raise Declined(command_answers.past_allowance(game=game.name, left=_left(error))) from None
    seat.extended += seconds
    game.deadline = clock.extended(game.deadline, length)
    record(sitting.desk, game, f"seat {seat.letter}", "extend", seconds=seconds)
    _announce(sitting, seat)


def go_away(desk: Transaction, person: Person, away: Away) -> Iterator[Content]:
    """An absence holds for all of a person's games. Yields a notice for each."""
    games = seats_of(desk, person.id)
    if not games:
        raise Declined(message_answers.no_seat())
    for game, seat in games:
        sitting = LoadedGame.locked(desk, game.id)
        clock = sitting.options.clock
        zone = person.timezone or clock.timezone
        try:
            span = absence_of(away, zone, desk.now)
        except ClockError:
            raise Declined(command_answers.bad_absence(line=away.text)) from None
        dates = {"start": span.start.isoformat(), "end": span.end.isoformat()}
        local = {key: getattr(span, key).astimezone(find_zone(zone)).isoformat() for key in dates}
        try:
            clock.check_absence(span, timer.absences([seat]))
        except ClockError as error:
            _ask_moderator(sitting, seat, "absence", **local)
            yield command_answers.past_allowance(game=game.name, left=_left(error))
            continue
        seat.absences = [*seat.absences, [dates["start"], dates["end"]]]
        record(desk, game, f"seat {seat.letter}", "away", "", **dates)
        if seat.awaited and game.deadline:
            moved = clock.around(game.deadline, [span], game.phase, game.follow_up)
            if moved != game.deadline:
                game.deadline = moved
                _announce(sitting, seat)
        yield command_answers.away(game=game.name, start=dates["start"], end=dates["end"])


def absence_of(away: Away, zone: str, now: datetime) -> Absence:
    """Raises `ClockError`."""
    first, last = away.first or now.astimezone(find_zone(zone)), away.last
    days = Day(first.day, first.month, first.year), Day(last.day, last.month, last.year)
    return absence(*days, zone, now)


def come_back(desk: Transaction, person: Person) -> None:
    """The days not taken go back to the allowance. A deadline that was announced stands."""
    for _, seat in seats_of(desk, person.id):
        seat.absences = [
            [span.start.isoformat(), min(span.end, desk.now).isoformat()]
            for span in timer.absences([seat])
            if span.start < desk.now
        ]


def _announce(sitting: LoadedGame, seat: Seat) -> None:
    game = sitting.game
    assert game.deadline is not None
    if game.deadline > sitting.desk.now and timer.MISSED in game.holds:
        timer.lift(sitting, timer.MISSED)
        clear_alerts(sitting.desk, game, "missed")
    timer.schedule(sitting)
    deadline = timer.true_deadline(sitting) or game.deadline
    news = game_news.deadline_moved(to=deadline.isoformat(), name=seat.name)
    notices.announce(sitting, news.plus({"seat": seat.letter}), but=seat)


def _ask_moderator(sitting: LoadedGame, seat: Seat, code: AlertCode, **facts: Any) -> None:
    clear_alerts(sitting.desk, sitting.game, code, seat=seat)
    raise_alert(sitting.desk, code, sitting.game, seat, **facts)


def _left(error: ClockError) -> float:
    return parse_duration(error.facts["left"]).total_seconds()
