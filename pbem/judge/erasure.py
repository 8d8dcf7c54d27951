"""Forgets: a person on request, and the contents of mail after a set time."""

import re
from collections.abc import Callable
from typing import Any

from sqlmodel import col, delete, or_, select, update

from pbem.errors import UserError
from pbem.judge.accounts import all_accounts, own_addresses
from pbem.judge.context import Transaction
from pbem.judge.games import seating
from pbem.judge.keys import new_key
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.people import addresses_of, find_person, seats_of
from pbem.judge.post.alerts import JUDGE, record
from pbem.judge.tournaments import requests as tournaments
from pbem.judge.upkeep import faults
from pbem.store.games import RUNNING, SIGN_UP, Seat
from pbem.store.operations import LogEntry
from pbem.store.people import Address, Confirmation
from pbem.store.post import DONE, DROPPED, QUEUED, SET_ASIDE, TO_COPY, Message, Notice

ERASED = "(erased)"

# Rows stay, because they know a duplicate and a reply key when they see one again.
_EMPTY_MESSAGE: dict[str, Any] = {"raw": b"", "reading": {}, "answer": {}, "expires_at": None}
_EMPTY_NOTICE: dict[str, Any] = {"body": "", "facts": {}, "expires_at": None}
_WAITING = (QUEUED, TO_COPY)
_FREE_TEXT = ("name", "former", "text", "why", "sender", "address", "names", "lines", "ignored")
_FREE_TEXT_IN_MAIL = ("subject", "sender_name", "unclear", "line", "orders", "words")
_LISTS_OF_NAMES = ("entrants", "waiting_list", "champions")


def expire_mail(desk: Transaction) -> None:
    run = desk.session.exec
    old_messages = col(Message.expires_at) <= desk.now, col(Message.state) == DONE
    run(update(Message).where(*old_messages).values(_EMPTY_MESSAGE))
    old_notices = col(Notice.expires_at) <= desk.now, col(Notice.state).not_in(_WAITING)
    run(update(Notice).where(*old_notices).values(_EMPTY_NOTICE))
    run(delete(Confirmation).where(col(Confirmation.expires_at) <= desk.now))


def forget(desk: Transaction, address: str, who: str) -> None:
    """Name, addresses, mail and chat go. Records name only seats, so their games still replay."""
    person = find_person(desk, address)
    known = addresses_of(desk, person.id) if person else []
    had_account = _erase_accounts(desk, {address, *(one.value for one in known)})
    if person is None:
        if not (_erase_own_mail(desk, [address], None) or had_account):
            raise UserError(f"The judge knows nothing of {address}.")
        return
    person.erased = True  # from here on, so that leaving a seat counts as no resignation
    values = [one.value for one in known] + _unconfirmed_addresses(desk, person.id)
    words = {person.name, *(one.label or one.value for one in known), *_aliases(desk, person.id)}
    entered_as = tournaments.forget(desk, person)
    words.update(entered_as.values())
    sat_in = select(Notice.game_id, Notice.recipient_name).where(Notice.person_id == person.id)
    games = {game_id for game_id, _ in desk.session.exec(sat_in.distinct()) if game_id}
    for game, seat in seats_of(desk, person.id, live=False):
        words.add(seat.name)
        games.add(game.id)
        sitting = LoadedGame.locked(desk, game.id)
        seat.name = seating.unused_name(sitting, f"Player {seat.letter}", seat)
        if game.status in (SIGN_UP, RUNNING):
            seating.resign(sitting, sitting.seats[seat.letter])
        else:
            seat.person_id = None
    desk.session.flush()
    _erase_own_mail(desk, values, person.id)
    _erase_mentions(desk, games, person.id, _scrubber(words))
    _erase_from_tournament_news(desk, list(entered_as), _scrubber(words))
    desk.session.exec(delete(Address).where(col(Address.person_id) == person.id))
    person.name, person.timezone, person.stopped = "", None, True
    person.page_token, person.stop_token = new_key(), new_key()
    record(desk, None, who, "forget", person=person.id)


def _erase_accounts(desk: Transaction, addresses: set[str]) -> bool:
    """A moderator who still acts must stay known, or they would no longer count as a player."""
    own = [one for one in all_accounts(desk) if addresses.intersection(own_addresses(one))]
    for account in own:
        if not account.disabled:
            raise UserError(f"That is the moderator {account.name}. Disable that account first.")
        _erase_own_mail(desk, own_addresses(account), None)
        former, account.name = account.name, f"moderator {account.id}"
        account.address, account.former_addresses = None, []
        acts = update(LogEntry).where(col(LogEntry.who) == former)
        desk.session.exec(acts.values(who=account.name))
        signed = select(Notice).where(col(Notice.facts)["who"].as_string() == former)
        for notice in desk.session.exec(signed).all():
            notice.facts, notice.body = {**notice.facts, "who": None}, ""
    return bool(own)


def _unconfirmed_addresses(desk: Transaction, person_id: int) -> list[str]:
    """Those that they asked to add, and that are nobody else's."""
    query = select(Confirmation.address).where(
        Confirmation.person_id == person_id,
        col(Confirmation.address).not_in(select(Address.value)),
    )
    return list(desk.session.exec(query))


def _aliases(desk: Transaction, person_id: int) -> set[str]:
    """Their names in seats that have gone to others since."""
    tenures = select(Notice.seat_id, Notice.tenure, Notice.game_id).where(
        Notice.person_id == person_id, col(Notice.seat_id).is_not(None)
    )
    names = set()
    for seat_id, tenure, game_id in desk.session.exec(tenures.distinct()).all():
        letter = desk.session.get_one(Seat, seat_id).letter
        news = select(Notice.facts).where(
            Notice.game_id == game_id, Notice.code == "seat-handed-over"
        )
        for facts in desk.session.exec(news):
            if (facts.get("seat"), facts.get("tenure")) == (letter, tenure + 1):
                names.add(facts["former"])
    return names - {ERASED}


def _erase_own_mail(desk: Transaction, addresses: list[str], person_id: int | None) -> int:
    def theirs(address: Any, person: Any) -> Any:
        return or_(col(address).in_(addresses), col(person) == (person_id or -1))

    run = desk.session.exec
    stuck = select(Message.id).where(
        theirs(Message.sender, Message.person_id), Message.state == SET_ASIDE
    )
    for number in run(stuck).all():  # each holds a game's clock
        faults.retry_message(desk, number, JUDGE, discard=True)
    to_them = theirs(Notice.recipient, Notice.person_id), ~col(Notice.public)
    run(update(Notice).where(*to_them, col(Notice.state) == QUEUED).values(state=DROPPED))
    envelope = {"recipient": "", "recipient_name": "", "in_reply_to": None, "error": ""}
    erased = run(update(Notice).where(*to_them).values(**_EMPTY_NOTICE, **envelope)).rowcount
    from_them = update(Message).where(theirs(Message.sender, Message.person_id))
    erased += run(from_them.values(**_EMPTY_MESSAGE, sender="", lane="", state=DONE)).rowcount
    run(delete(Confirmation).where(theirs(Confirmation.address, Confirmation.person_id)))
    return int(erased)


def _erase_mentions(
    desk: Transaction, games: set[int], person_id: int, scrub: Callable[[Any], Any]
) -> None:
    """In what others sent and were sent. Their raw mail quotes reports and chat, so it goes."""
    run = desk.session.exec
    for game_id in sorted(games):  # a proposal may hold table talk
        if (game := LoadedGame.locked(desk, game_id).game).table.get("proposals"):
            game.table = {**game.table, "proposals": {}}
    for notice in run(select(Notice).where(col(Notice.game_id).in_(games))).all():
        if notice.facts.get("speaker") == person_id:
            notice.facts, notice.body = {}, ""
            notice.state = DROPPED if notice.state in _WAITING else notice.state
        else:
            notice.facts, notice.body = _scrub_facts(notice.facts, scrub), scrub(notice.body)
    for message in run(select(Message).where(col(Message.game_id).in_(games))).all():
        message.raw, message.answer = b"", _scrub_facts(message.answer, scrub)
        if message.state == DONE:
            message.reading = _scrub_facts(message.reading, scrub)
    for entry in run(select(LogEntry).where(col(LogEntry.game_id).in_(games))).all():
        entry.why = scrub(entry.why)


def _erase_from_tournament_news(
    desk: Transaction, names: list[str], scrub: Callable[[Any], Any]
) -> None:
    about_them = col(Notice.facts)["tournament"].as_string().in_(names)
    for notice in desk.session.exec(select(Notice).where(about_them)).all() if names else ():
        notice.facts, notice.body = _scrub_facts(notice.facts, scrub), scrub(notice.body)


def _scrubber(words: set[str]) -> Callable[[Any], Any]:
    def escaped(part: str) -> str:  # as a post's markup may have written it
        return "[\\\\\u200b\u2060]*".join(map(re.escape, part))

    spelled = (r"\s+".join(map(escaped, word.split())) for word in words if word.strip())
    either = "|".join(sorted(spelled, key=len, reverse=True))
    pattern = re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)

    def scrub(value: Any) -> Any:
        if isinstance(value, list):
            return [scrub(item) for item in value]
        return pattern.sub(ERASED, value) if isinstance(value, str) else value

    return scrub


def _scrub_facts(facts: Any, scrub: Callable[[Any], Any]) -> Any:
    """Only free text: a name such as "A" or "Coal" must not harm a code."""
    if isinstance(facts, list):
        return [_scrub_facts(item, scrub) for item in facts]
    if not isinstance(facts, dict):
        return facts
    free = _FREE_TEXT + _FREE_TEXT_IN_MAIL + _LISTS_OF_NAMES
    return {
        key: scrub(value) if key in free else _scrub_facts(value, scrub)
        for key, value in facts.items()
    }
