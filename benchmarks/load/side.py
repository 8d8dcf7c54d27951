"""One side of `load --against`: a worker with its own games and mail servers.

This file runs inside either checkout, so it may use only what `benchmarks.load` has in both.
Each line of input is a burst, as `FIRST END SEATS`. It is answered by two lines: its row, and the
worker's peak memory.
"""

import sys
from contextlib import closing
from pathlib import Path

import pbem
from benchmarks import load, rig


def main(games: int) -> None:
    assert Path(pbem.__file__).is_relative_to(Path.cwd()), "this is the other checkout's code"
    rig.end_within(minutes=45)
    with rig.mail_servers() as (servers, folder):
        config = rig.write_config(folder / "side.toml", servers)
        with (
            closing(load.stocked(config, games)) as judge,
            load.running(config, judge, servers) as run,
        ):
            for line in sys.stdin:
                first, end, seats = line.split()
                run.burst("Burst", range(int(first), int(end)), seats)
                print(run.peak_megabytes(), flush=True)
            message = vars(load)["Message"]  # wherever this checkout keeps it
            assert not load.count(judge, message, message.outcome != "obeyed"), "one was refused"


if __name__ == "__main__":
    main(int(sys.argv[1]))
