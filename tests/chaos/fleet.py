"""The bot's processes on one database: starting them, finding the leader, killing it."""

import asyncio
import re
import sys
from pathlib import Path

from tests.support.process import Program, environment, run_program

ROOT = str(Path(__file__).parents[2])
SLOWEST_START = 120
_BOT = "tests.chaos.wrong_clock"
_CONDITION = re.compile("Running as|Standing by|The database is away")


async def until(condition, seconds=SLOWEST_START):
    """Returns the condition's first true value."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110 (it spans several processes)
            await asyncio.sleep(0.01)
    return value


class Fleet:
    def __init__(self, folder, telegram, database_url, pacing=False):
        self.alive, self.dead = [], []
        self._folder = folder
        self._env = environment(folder, telegram, DATABASE_URL=database_url, PYTHONPATH=ROOT)
        self._env["COOKIEFLIP_PACING"] = "on" if pacing else "off"
        # A bot may be started during a step of the clock, which it would normally refuse.
        self._env["COOKIEFLIP_CHECK_CLOCK"] = "off"
        if sys.dont_write_bytecode and not Program.may_fork:
            # Compiling every library at each start would cost more than all the games do.
            cache = str(folder / "bytecode")
            self._env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for program in list(self.alive):
            await self.kill(program)

    async def start(self, sabotage=()):
        """`sabotage` is a name from `tests.chaos.sabotage`, and how long it holds work back."""
        module = ("tests.chaos.sabotage", *map(str, sabotage)) if sabotage else (_BOT,)
        command = (sys.executable, "-m", *module)
        program = Program(self._folder, "run", env=self._env, command=command)
        self.alive.append(await program.__aenter__())
        return program

    async def command(self, *arguments):
        program = await run_program(self._folder, *arguments, env=self._env)
        assert program.status == 0, program.err

    async def kill(self, program):
        """With SIGKILL."""
        self.alive.remove(program)
        self.dead.append(program)
        await program.__aexit__()

    async def leader(self):
        return await until(lambda: next(iter(self._saying("Running as")), None))

    async def all_up(self):
        await until(lambda: len(self._saying("Running as", "Standing by")) == len(self.alive))

    def errors(self):
        lines = (line for p in self.dead + self.alive for line in p.err.splitlines())
        return [line for line in lines if " ERROR " in line]

    def _saying(self, *conditions):
        for program in self.alive:
            if program.process.returncode is not None:
                raise RuntimeError(f"A bot process ended by itself:\n{program.err[-4000:]}")
        return [
            program
            for program in self.alive
            if (said := _CONDITION.findall(program.err)) and said[-1] in conditions
        ]
