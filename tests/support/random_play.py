"""Seeded random legal play, for any edition."""

from random import Random

from engine import EDITIONS, Game, any_move, deal


def every_kind_of_game():
    """(edition, map, variants, players) for everything that can be dealt."""
    return [
        (edition.name, map, variants, players)
        for edition in EDITIONS.values()
        for map in edition.maps or [None]
        for variants in dict.fromkeys(
            [(), *((each,) for each in edition.variants), edition.variants]
        )
        for players in edition.players
    ]


def random_moves(game, seed=0):
    """Plays the game on, and yields each move with its events once it is made."""
    choose = Random(seed).choice
    while game.pending:
        move = any_move(game.view(game.pending.seat), choose)
        yield move, game.play(move)


def random_game(edition="original", map=None, players=4, seed=0, until=None, **options):
    """(game, moves): played to its end, or until `until(game)` first holds."""
    game, moves = Game(deal(edition, map, players, str(seed), **options)), []
    turns = random_moves(game, seed)
    while game.pending and not (until and until(game)):
        moves.append(next(turns)[0])
    return game, moves
