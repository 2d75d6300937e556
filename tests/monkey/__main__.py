"""`make monkey`: long runs, one for each seed."""

import argparse
import logging
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.monkey.run import Monkey
from tests.support.world import simulate


def seeds(text):
    """Such as "7", "1-20" or "3,8-9"."""
    spans = [part.split("-") for part in text.split(",")]
    return [seed for span in spans for seed in range(int(span[0]), int(span[-1]) + 1)]


def main():
    parser = argparse.ArgumentParser(prog="make monkey", description=__doc__)
    parser.add_argument("--seeds", type=seeds, required=True, help=seeds.__doc__)
    parser.add_argument("--seconds", type=int, required=True, help="of simulated play, per seed")
    parser.add_argument("--transcript", type=Path, help="a file for the last run's calls")
    options = parser.parse_args()
    logging.root.setLevel(logging.ERROR)

    failures, figures = 0, Counter()
    for seed in options.seeds:
        with TemporaryDirectory(prefix="cookieflip-monkey-") as folder:
            monkey = simulate(Monkey(seed, options.seconds).run(f"sqlite:///{folder}/monkey.db"))
        figures += monkey.figures
        failures += bool(monkey.breaches)
        passed = f"Seed {seed} kept every promise (run {monkey.fingerprint})."
        print(monkey.report() if monkey.breaches else passed, flush=True)
        if options.transcript:
            options.transcript.write_text("".join(f"{line}\n" for line in monkey.transcript))
    for name, count in sorted(figures.items()):
        print(f"{count:8} {name}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
