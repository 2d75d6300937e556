"""Each sample picture's CPU time and size:
`python -m tests.scripts.time_pictures [--write FOLDER]`."""

import argparse
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import process_time

from bot.art.cache import cached, cached_text
from bot.art.paint import paint, warm_up
from tests.art.samples import SAMPLES


def cpu_ms(work, *args):
    started = process_time()
    work(*args)
    return (process_time() - started) * 1000


def retitled(scene, number):
    """A title never seen before, as in a real game, so that the cache does not flatter."""
    field = "title" if hasattr(scene, "title") else "subtitle"
    return replace(scene, **{field: f"{getattr(scene, field)} {number}"})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", type=Path, metavar="FOLDER", help="also save the pictures")
    parser.add_argument("--repeats", type=int, default=50)
    options = parser.parse_args()
    print(f"warm_up: {cpu_ms(warm_up):.0f} ms")
    print(f"{'scene':16}{'first ms':>10}{'median ms':>11}{'KB':>6}")
    for name, scene in SAMPLES.items():
        first = cpu_ms(paint, scene)
        usual = median(cpu_ms(paint, retitled(scene, n)) for n in range(options.repeats))
        picture = paint(scene)
        print(f"{name:16}{first:10.1f}{usual:11.1f}{len(picture) / 1000:6.0f}")
        if options.write:
            options.write.mkdir(parents=True, exist_ok=True)
            (options.write / f"{name}.jpg").write_bytes(picture)
    print(f"cache: {(cached.drawings.currsize + cached_text.drawings.currsize) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
