from pathlib import Path

import click

from benchmarks.load import measure
from benchmarks.load.against import compare
from benchmarks.load.hanging import measure_hanging
from benchmarks.rig import end_within


@click.command()
@click.option("--games", type=click.IntRange(200, 100_000), default=10_000, show_default=True)
@click.option(
    "--stock",
    "kept",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Copy the games from this file, or keep them in it. Good until their reminders fall due.",
)
@click.option(
    "--against",
    "commit",
    metavar="COMMIT",
    help="Instead, compare the worker's rate and memory with those of this commit, side by side.",
)
@click.option("--hanging", is_flag=True, help="Instead, time lone orders while two forums hang.")
def main(games: int, kept: Path | None, commit: str | None, hanging: bool) -> None:
    """Print the figures as a table. It needs about 5 GB in the temporary folder."""
    end_within(minutes=45)
    if bool(commit) + bool(kept) + hanging > 1:
        raise click.UsageError("Give at most one of --stock, --against and --hanging.")
    if hanging:
        measure_hanging(games)
    elif commit:
        compare(commit, games)
    else:
        measure(games, kept)


if __name__ == "__main__":
    main()
