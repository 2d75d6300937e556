"""One real process against a stand-in Telegram of its own, and what /proc says of it."""

import asyncio
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.playground import Telegram
from tests.support.process import Program, environment

BASELINES = ("stock", "floor")


class Stage:
    def __init__(self, tg, program):
        self.tg, self.program = tg, program
        self._proc = Path(f"/proc/{program.process.pid}")

    def cpu(self):
        return cpu_seconds(self.program.process.pid)

    def megabytes(self, field="VmRSS"):
        """Resident memory; "VmHWM" is its peak."""
        status = dict(
            line.split(":", 1) for line in (self._proc / "status").read_text().splitlines()
        )
        return int(status[field].split()[0]) * 1024 / 1e6

    async def until_idle(self):
        """The painter warms up after the bot has begun to listen."""
        for _ in range(100):
            before = self.cpu()
            await asyncio.sleep(0.3)
            if self.cpu() - before < 0.01:
                return

    async def until(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        while not condition():
            if self.program.process.returncode is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The run is stuck:\n{self.program.err[-3000:]}")
            await asyncio.sleep(0.02)


def cpu_seconds(pid):
    """Of all its threads. Clock ticks would be too coarse for an idle process."""
    nanoseconds = 0
    for thread in Path(f"/proc/{pid}/task").glob("*/schedstat"):
        with suppress(OSError):
            nanoseconds += int(thread.read_text().split()[0])
    return nanoseconds / 1e9


def cookieflip(
    database, paced=False, python=sys.executable, before_start=None, round_trip=0.05, **settings
):
    options = {"flood_limits": True, "latency": round_trip} if paced else {"flood_limits": False}
    settings |= {"DATABASE_URL": database.url, "COOKIEFLIP_PACING": "on" if paced else "off"}
    return _stage((python, "-m", "bot.cli", "run"), settings, before_start, **options)


def baseline(kind):
    script = Path(__file__).with_name("baseline.py")
    return _stage((sys.executable, "-P", str(script), kind), {}, flood_limits=False)


@asynccontextmanager
async def _stage(command, settings, before_start=None, **options):
    """With `before_start`, which is given the stand-in, nothing waits for the bot to settle."""
    tg = Telegram(keep_history=False, **options)
    await tg.start()
    if before_start:
        before_start(tg)
    try:
        with tempfile.TemporaryDirectory(prefix="cookieflip-bench-") as name:
            # httpx would send even loopback calls through a developer's proxy.
            env = environment(Path(name), tg, no_proxy="127.0.0.1", **settings)
            async with Program(Path(name), env=env, command=command) as program:
                stage = Stage(tg, program)
                if not before_start:
                    await _until_polling(stage)
                yield stage
                assert not tg.violations, tg.violations[:5]
                assert " ERROR " not in program.err, program.err[-3000:]
    finally:
        await tg.stop()


async def _until_polling(stage):
    stage.tg.push_update({})
    await stage.until(lambda: not stage.tg.pending_updates)
    await stage.until_idle()
