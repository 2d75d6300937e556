"""`make bench`: Linux and Postgres are needed. docs/performance.md explains the figures."""

import argparse
import asyncio
import gc
import sys

from tests.bench import (
    burst,
    calls,
    crowded,
    herd,
    history,
    joins,
    latency,
    midnight,
    paced,
    party,
    report,
    scheduled,
    scoreboards,
    soak,
    uplink,
)
from tests.support.postgres import Cluster

MEASURES = {
    "burst": burst.measure,
    "joins": joins.measure,
    "latency": latency.measure,
    "party": party.measure,
    "crowded": crowded.measure,
    "waiting": latency.measure_waiting,
    "scoreboards": scoreboards.measure,
    "history": history.measure,
    "calls": calls.measure,
    "paced": paced.measure,
    "herd": herd.measure,
    "scheduled": scheduled.measure,
    "midnight": midnight.measure,
    "uplink": uplink.measure,
    "soak": soak.measure,
}


def read_options(arguments=None):
    parser = argparse.ArgumentParser(
        prog="python -m tests.bench", formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("measures", nargs="*", default=list(MEASURES), help="which to take")

    def option(name, default, meaning, nargs=None):
        kind = type(default[0] if nargs else default)
        parser.add_argument(name, type=kind, default=default, nargs=nargs, help=meaning)

    option("--runs", 3, "interleaved runs")
    option("--burst-games", 300, "games in the burst, and lobbies for the Joins")
    option("--steady-seconds", 12.0, "a round, and a run, at 50 taps a second")
    option("--party-size", 500, "people in the large party")
    option("--crowded-parties", [20, 60], "of 100 people each, at once", "+")
    option("--crowded-games", 30, "live games beside them")
    option("--crowded-opening", 42.0, "seconds over which they open: a party's round")
    option("--crowded-seconds", 84.0, "measured once all have opened")
    option("--idle-seconds", 5.0, "over which idle CPU is taken")
    option("--waiting-games", [1000, 100_000], "few and many", 2)
    option("--rounds", [100_000, 1_000_000], "few and many stored rounds", 2)
    option("--history-games", 10_000, "finished games to erase and to move")
    option("--paced-games", [100], "live games at once", "+")
    option("--paced-offered", 140, "groups that ask to play under the default limit")
    option("--paced-round", 30.0, "seconds in a paced round")
    option("--paced-round-trip", 0.05, "seconds that Telegram takes over a call")
    option("--paced-seconds", 90.0, "measured once all have begun")
    option("--herd-games", [1000, 10_000], "whose deadlines fall together, and after an outage", 2)
    option("--scheduled-posts", [1000, 5000], "cards and nudges that fall due together", 2)
    option("--scheduled-seconds", 50.0, "measured once they are due")
    option("--midnight-people", 1000, "who begin the puzzle together")
    option("--uplink-seconds", 300.0, "simulated, on each link")
    option("--soak-games", 1000, "live games at once")
    option("--soak-round", 120.0, "seconds in one of their rounds")
    option("--soak-seconds", 1800.0, "measured once all have begun")
    option("--soak-python", sys.executable, "of an installation without the development tools")
    options = parser.parse_args(arguments)
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"there is no measure {unknown.pop()}; choose from {', '.join(MEASURES)}")
    return options


def main():
    options = read_options()
    # The stand-in lives in this process, and its collector's pauses would count against the bots.
    gc.set_threshold(100_000, 50, 100)
    print(report.HEADING, flush=True)
    with Cluster(durable=True) as cluster:
        for name in options.measures:
            for row in asyncio.run(MEASURES[name](cluster, options)):
                print(row, flush=True)


if __name__ == "__main__":
    main()
