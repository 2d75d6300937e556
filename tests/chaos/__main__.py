"""`make chaos`: run the experiment, print its figures, and fail on any fault."""

import argparse
import asyncio
import pickle
import shutil
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.chaos.experiment import Experiment, Plan
from tests.chaos.sabotage import SABOTAGES
from tests.support.postgres import Cluster

OPTIONS = {
    "seed": "fixes the players' habits and the kills; timing and deals still vary",
    "games": "two live games for each long one",
    "parties": "of 30 guests each, played after those kills, with two more in each round",
    "party_rounds": "after which an admin stops each party, if fewer than seven",
    "kills": "SIGKILLs of the leading process",
    "restarts": "of Postgres, in immediate and fast mode by turns",
    "fault_rate": "the share of calls to Telegram that fail",
    "long_hangs": "the share of hangs that outlast the bot's timeout",
    "idlers": "the share of games in which somebody lets a clock run out",
    "skill": "how often a player points or votes correctly",
    "pacing": "1 for the bot's pacing and the stand-in's flood limits, 0 for neither",
    "bad_days": "1 for a full database, clock steps, a slow uplink and the rest; 0 for none",
    "herd": "long games that wait out a day's outage",
    "history": "finished games of the person who is erased",
}
FAULTS = {
    "moves": "games with a move lost, doubled or misscored",
    "stuck": "games or work stuck",
    "boards": "old boards left showing, or beside a changed one",
    "results": "results not recorded exactly once",
    "other": "errors logged and faulty requests",
}
MOST_DETAILS = 10


def read_plan():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    for name, meaning in OPTIONS.items():
        default, flag = getattr(Plan, name), "--" + name.replace("_", "-")
        parser.add_argument(
            flag, type=type(default), default=default, help=f"{meaning} ({default})"
        )
    parser.add_argument("--sabotage", choices=SABOTAGES, help="break the bot, to test the referee")
    return Plan(**vars(parser.parse_args()))


def report(verdict):
    for name, value in sorted(verdict.figures.items()):
        print(f"{value:>8,}  {name}")
    print()
    for kind, meaning in FAULTS.items():
        details = verdict.faults.get(kind, [])
        print(f"{len(details):>8,}  {meaning}")
        for detail in details[:MOST_DETAILS]:
            print(f"{'':>10}- {detail}")


def main():
    plan, folder = read_plan(), Path(tempfile.mkdtemp(prefix="cookieflip-chaos-"))
    print(plan, flush=True)
    # Being told to stop must not leave bots or Postgres running.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with Cluster(durable=True) as cluster:
        experiment = Experiment(plan, cluster, folder, partial(print, flush=True))
        verdict = asyncio.run(experiment.run())
    report(verdict)
    if not verdict.faults:
        shutil.rmtree(folder)
        return 0
    (folder / "bot.log").write_text("\n".join(program.err for program in experiment.fleet.dead))
    (folder / "records.pickle").write_bytes(pickle.dumps([r.record for r in experiment.rooms]))
    print(f"\nThe bot's log, its export and the games' records are in {folder}.")
    return 1


sys.exit(main())
