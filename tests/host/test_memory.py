"""It changes the whole process, so it is tried in a process of its own."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

PROGRAM = """
import asyncio, gc, weakref
from bot.host import memory

class Knot:
    pass

async def main():
    memory.TIDY_SECONDS = 0
    memory.manage_memory()
    knot = Knot()
    knot.end, seen = knot, weakref.ref(knot)
    gc.collect()
    del knot
    print(seen() is None)
    for _ in range(3):
        await asyncio.sleep(0)
    print(seen() is None)

asyncio.run(main())
"""


def test_garbage_that_has_outlived_a_collection_is_still_freed():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM]).split() == [b"False", b"True"]
