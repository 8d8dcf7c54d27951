"""A moderator creates a game, and an administrator gives it to another."""

from collections.abc import Sequence

from pbem.errors import UserError
from pbem.judge.accounts import CHOSE_SEED
from pbem.judge.context import Transaction
from pbem.judge.games.creation import SeatHolder, create_game
from pbem.judge.model.game import LoadedGame
from pbem.judge.model.options import Options
from pbem.judge.moderation.acts import Act, Forbidden, note, permit, plays_in
from pbem.judge.post.alerts import record
from pbem.store.games import GameRow
from pbem.store.people import Account


def found_game(
    desk: Transaction,
    account: Account,
    name: str,
    players: Sequence[SeatHolder],
    options: Options,
    seed: str | None = None,
    thread: tuple[str, str] | None = None,
) -> GameRow:
    game = create_game(
        desk, name, players, options, seed=seed, moderator_id=account.id, thread=thread
    )
    record(desk, game, account.name, "create")
    if seed:
        if plays_in(LoadedGame.locked(desk, game.id), account):
            raise Forbidden("Whoever knows the seed knows the pile, and you play in this game.")
        record(desk, game, account.name, CHOSE_SEED)
    return game


def give_to(sitting: LoadedGame, act: Act, moderator: Account) -> None:
    permit(sitting, act, running=False)
    if act.account and not act.account.administrator:
        raise Forbidden("Only an administrator can give a game to another moderator.")
    if moderator.disabled:
        raise UserError(f"The account {moderator.name} is disabled.")
    sitting.game.moderator_id = moderator.id
    note(sitting, act, "moderator", account=moderator.id)
