"""How long a receipt and a report take to word and render, as plain text with HTML."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from statistics import median
from time import process_time

from engine import Game, deal
from pbem.orders.language import read_message
from pbem.orders.table import Table
from pbem.reports import letters
from pbem.reports.briefing import Answer, Briefing, Links, Reader

GAMES = 100
NOW = datetime(2027, 1, 4, tzinfo=UTC)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return (process_time() - start) * 1000


def measure(number: int) -> tuple[float, float]:
    """Other names and figures in each game, so that caches help no more than in a real judge."""
    game = Game(deal("original", None, 4, str(number)))
    table = Table(game)
    table.resolve()
    for place, seat in enumerate(game.seats):
        sheet = f"auction {3 + place} max {8 + number % 20}\nrefuel\nbuild cheapest 2\npower max"
        receipt = table.submit(seat, read_message(sheet + "\nelse pass").lines)

    def briefing(**more: object) -> Briefing:
        return Briefing(
            f"Game {number}",
            {seat: f"Player {seat}{number}" for seat in game.seats},
            game.view(seat),
            NOW,
            deadline=NOW + timedelta(hours=1 + number),
            links=Links("https://judge.example/map"),
            picture=False,
            **more,  # type: ignore[arg-type]
        )

    answers = [Answer(receipt, ignored=[f"Regards from {number}"])]
    for_receipt = milliseconds(letters.receipt, Reader(), briefing(awaited=["A"]), answers)
    events = [*table.resolve().events, *table.time_out().events]
    news = briefing(events=events, question=table.questions.get(seat))
    return for_receipt, milliseconds(letters.report, Reader(), news)


def main() -> None:
    receipts, reports = zip(*(measure(number) for number in range(GAMES)), strict=True)
    print(f"receipt for a whole round's sheet: median {median(receipts):.1f} ms of CPU")
    print(f"report without its picture: median {median(reports):.1f} ms of CPU")


if __name__ == "__main__":
    main()
