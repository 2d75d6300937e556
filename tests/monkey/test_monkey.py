"""A few short runs. `make monkey` makes long ones."""

import asyncio
import os
import sys

import pytest

from tests.monkey.run import Monkey
from tests.support.remote import ROOT

pytestmark = pytest.mark.usefixtures("simulated_time")


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
async def test_every_promise_is_kept(new_sqlite, tmp_path, seed):
    """Only on SQLite does a seed repeat. The chaos run does this job on Postgres."""
    monkey = await Monkey(seed, seconds=150).run(new_sqlite(tmp_path))

    assert not monkey.breaches, monkey.report()
    assert monkey.figures["taps checked against the stored round"] > 20
    assert monkey.figures["party games"]


@pytest.mark.slow
async def test_a_seed_gives_the_same_run_in_another_process(new_sqlite, tmp_path):
    monkey = await Monkey(5, seconds=45).run(new_sqlite(tmp_path))

    again = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.monkey", "--seeds", "5", "--seconds", "45"),
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "random"},
        stdout=asyncio.subprocess.PIPE,
    )
    printed, _ = await again.communicate()

    assert len(monkey.transcript) > 100
    assert f"(run {monkey.fingerprint})" in printed.decode()
