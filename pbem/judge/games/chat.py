"""Table talk."""

from pbem.judge.model.game import LoadedGame, fold_name
from pbem.judge.post import notices
from pbem.judge.post.declined import Declined
from pbem.store.games import Seat


def say(sitting: LoadedGame, seat: Seat, text: str, posted: bool = False) -> None:
    """`posted`: it stands in the game's thread already."""
    if sitting.options.chat == "none":
        raise Declined("chat-not-allowed")
    facts = _facts(seat, text, private=False)
    for other in sitting.players:
        if other is not seat:
            notices.to_seat(sitting, other, "chat", facts)
    if not posted:
        notices.to_public(sitting, "chat", facts)


def tell(sitting: LoadedGame, seat: Seat, name: str, text: str) -> None:
    if sitting.options.chat != "all":
        raise Declined("tell-not-allowed")
    others = [other for other in sitting.players if other is not seat]
    named = [other for other in others if fold_name(other.name) == fold_name(name)]
    if not named:
        raise Declined("no-such-player", name=name, names=[other.name for other in others])
    notices.to_seat(sitting, named[0], "chat", _facts(seat, text, private=True))


def _facts(seat: Seat, text: str, private: bool) -> dict[str, object]:
    # The speaker's id lets their words be found and erased.
    return {"speaker": seat.person_id, "name": seat.name, "text": text, "private": private}
