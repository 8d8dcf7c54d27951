"""Finds and makes people, and knows their addresses."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy import bindparam
from sqlalchemy.orm.attributes import set_committed_value
from sqlmodel import col, func, or_, select, update

from pbem.config import MAIL
from pbem.judge.context import Transaction
from pbem.judge.keys import new_key
from pbem.store.games import RUNNING, SIGN_UP, GameRow, Seat
from pbem.store.people import Address, Person

_ADDRESS = select(Address).where(
    Address.channel == bindparam("channel"), Address.value == bindparam("value")
)
_PERSON = select(Person).where(Person.id == bindparam("person"))
_COUNT = {
    name: update(Person)
    .where(col(Person.id) == bindparam("person"))
    .values({name: getattr(Person, name) + bindparam("by")})
    for name in ("on_time", "late", "missed")
}


def person_numbered(desk: Transaction, person_id: int) -> Person | None:
    return desk.session.exec(_PERSON, params={"person": person_id}).first()


def count_turn(
    desk: Transaction, person: Person, how: Literal["on_time", "late", "missed"], by: int = 1
) -> None:
    """The database adds, since another worker may be counting a turn in another of their games."""
    desk.session.connection().execute(_COUNT[how], {"person": person.id, "by": by})
    set_committed_value(person, how, getattr(person, how) + by)


def find_address(desk: Transaction, channel: str, value: str) -> Address | None:
    return desk.session.exec(_ADDRESS, params={"channel": channel, "value": value}).first()


def find_person(desk: Transaction, value: str, channel: str = MAIL) -> Person | None:
    address = find_address(desk, channel, value)
    return desk.session.get(Person, address.person_id) if address else None


def ensure_person(
    desk: Transaction, name: str, value: str, channel: str = MAIL, language: str | None = None
) -> Person:
    """The person with this address. One who is new starts with `language`, or the judge's."""
    person = find_person(desk, value, channel)
    if person is None:
        person = Person(
            name=name,
            language=language or desk.config.judge.language,
            page_token=new_key(),
            stop_token=new_key(),
        )
        desk.session.add(person)
        desk.session.flush()
        label = "" if channel == MAIL else name
        desk.session.add(
            Address(person_id=person.id, channel=channel, value=value, label=label, primary=True)
        )
    return person


def same_people(desk: Transaction, ids: Iterable[int]) -> set[int]:
    """These rows, and all others of the same people: a corrected address makes a new one."""
    firsts = select(func.coalesce(Person.same_as, Person.id)).where(col(Person.id).in_(list(ids)))
    known = list(desk.session.exec(firsts))
    theirs = or_(col(Person.id).in_(known), col(Person.same_as).in_(known))
    return set(desk.session.exec(select(Person.id).where(theirs)))


def unite(desk: Transaction, one: Person, other: Person) -> None:
    first, *later = sorted(same_people(desk, [one.id, other.id]))
    desk.session.exec(update(Person).where(col(Person.id).in_(later)).values(same_as=first))


def addresses_of(desk: Transaction, person_id: int) -> list[Address]:
    """The primary one first."""
    query = select(Address).where(Address.person_id == person_id)
    return list(desk.session.exec(query.order_by(col(Address.primary).desc(), col(Address.id))))


def takes_private_notices(desk: Transaction, channel: str) -> bool:
    forum = desk.config.forums.get(channel)
    return forum.abilities.private_messages if forum else channel == MAIL


def best_address(desk: Transaction, person_id: int) -> Address | None:
    """Where this person's notices go."""
    known = addresses_of(desk, person_id)
    return next((one for one in known if takes_private_notices(desk, one.channel)), None)


def seats_of(desk: Transaction, person_id: int, live: bool = True) -> list[tuple[GameRow, Seat]]:
    """This person's games, oldest first: those that have not ended, or all."""
    query = select(GameRow, Seat).where(Seat.game_id == GameRow.id, Seat.person_id == person_id)
    if live:
        query = query.where(col(GameRow.status).in_((SIGN_UP, RUNNING)))
    return list(desk.session.exec(query.order_by(col(GameRow.id))))
