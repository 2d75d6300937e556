"""The `cookieflip` program as a real process, always pointed at loopback."""

import asyncio
import os
import sys

from tests.support.forks import Fork

NOWHERE = "http://127.0.0.1:9"
PYTHON_MODULE = (sys.executable, "-m")
_OURS = ("TELEGRAM_", "COOKIEFLIP_", "DATABASE_URL")


def environment(folder, telegram=None, **settings):
    """Nothing of the developer's own settings or data gets through."""
    ours = {
        "TELEGRAM_API_URL": telegram.url if telegram else NOWHERE,
        "TELEGRAM_BOT_TOKEN": telegram.token if telegram else "",
        "COOKIEFLIP_PACING": "off",
        "COOKIEFLIP_STATUS_LISTEN": "off",
        "XDG_DATA_HOME": str(folder / "data"),
    }
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    return inherited | ours | settings


class Program:
    """`async with Program(folder, "run", env=...)` kills it on the way out.

    `cold` gives it a new interpreter even under pytest, for what is settled by the imports.
    """

    may_fork = False
    """Set for pytest alone: the benchmark and the chaos run measure whole starts."""

    def __init__(self, folder, *arguments, env, command=(*PYTHON_MODULE, "bot.cli"), cold=False):
        self._forks = self.may_fork and not cold and tuple(command[:2]) == PYTHON_MODULE
        self._launch = (*command, *arguments), folder, env
        self.process = None
        self.out = self.err = ""

    async def __aenter__(self):
        command, folder, env = self._launch
        pipe, options = asyncio.subprocess.PIPE, {"cwd": folder, "env": env, "limit": 2**24}
        if self._forks:
            self.process = await Fork.start(*command[2:], **options)
        else:
            self.process = await asyncio.create_subprocess_exec(
                *command, stdout=pipe, stderr=pipe, **options
            )
        self._reading = asyncio.gather(
            self._read(self.process.stdout, "out"), self._read(self.process.stderr, "err")
        )
        return self

    async def __aexit__(self, *_):
        if self.process.returncode is None:
            self.process.kill()
        await self.finished()

    async def finished(self, seconds=60):
        """Returns the exit status."""
        async with asyncio.timeout(seconds):
            await asyncio.shield(self._reading)
            return await self.process.wait()

    async def says(self, words, seconds=60):
        try:
            async with asyncio.timeout(seconds):
                while words not in self.out + self.err:
                    assert not self._reading.done(), f"it ended before {words!r}:\n{self.err}"
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"it never said {words!r}:\n{self.out}{self.err}") from None

    async def _read(self, stream, name):
        # Many lines at a time, as a long export would be copied again for each one.
        while lines := await stream.read(2**20):
            if not lines.endswith(b"\n"):
                lines += await stream.readline()
            setattr(self, name, getattr(self, name) + lines.decode())


async def run_program(folder, *arguments, **options):
    """Runs it to its end. The result has `.status`, `.out` and `.err`."""
    async with Program(folder, *arguments, **options) as program:
        program.status = await program.finished()
    return program
