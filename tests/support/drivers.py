"""The real database drivers, made to work on a SimulatedLoop. On any other they are unchanged."""

import asyncio
import sqlite3
from types import SimpleNamespace

import aiosqlite
import asyncpg
from sqlalchemy import Engine, event

from tests.support.loop import SimulatedLoop

_open_sqlite, _open_postgres = aiosqlite.connect, asyncpg.connect


def adapt_drivers():
    aiosqlite.connect, asyncpg.connect = _connect_to_sqlite, _connect_to_postgres
    event.listen(Engine, "engine_connect", _share_compiled_statements)


class _CompiledStatements(dict):
    """SQLAlchemy's keys begin with an object that each engine has its own of: the dialect."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_compiled_statements = _CompiledStatements()


def _share_compiled_statements(connection):
    """Every start of a bot makes a new engine, which would compile each statement again."""
    if isinstance(asyncio.get_running_loop(), SimulatedLoop):
        connection.execution_options(compiled_cache=_compiled_statements)


class _Unsynced(sqlite3.Connection):
    """A simulated second costs a commit, and no simulated kill can lose what was not synced."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.execute("PRAGMA synchronous=OFF")
        self.set_authorizer(self._ignore_synchronous)

    @staticmethod
    def _ignore_synchronous(action, name, *_):
        ignored = (action, name) == (sqlite3.SQLITE_PRAGMA, "synchronous")
        return sqlite3.SQLITE_IGNORE if ignored else sqlite3.SQLITE_OK


def _connect_to_sqlite(*arguments, **options):
    """Statements run on the loop's own thread, so always in the same order."""
    loop = asyncio.get_running_loop()
    if not isinstance(loop, SimulatedLoop):
        return _open_sqlite(*arguments, **options)
    connection = _open_sqlite(*arguments, factory=_Unsynced, **options)
    connection._thread = SimpleNamespace(start=lambda: None)
    connection._tx = SimpleNamespace(put_nowait=lambda work: loop.run_soon(*work))
    in_its_turn = connection._execute

    async def execute(function, *arguments, **options):
        """Other tasks get a turn during each statement, but not during the steps around it."""
        if function.__name__ in ("cursor", "fetchall", "close"):
            return function(*arguments, **options)
        return await in_its_turn(function, *arguments, **options)

    connection._execute = execute
    return connection


class _HoldingLoop:
    """asyncpg makes a future for each answer that it expects, and time waits for them all."""

    def __init__(self, loop):
        self._loop = loop
        self.is_disconnected = lambda: False

    def __getattr__(self, name):
        return getattr(self._loop, name)

    def create_future(self):
        future = self._loop.create_future()
        self._loop.hold_time_until(lambda: future.done() or self.is_disconnected())
        return future


async def _connect_to_postgres(*arguments, **options):
    loop = asyncio.get_running_loop()
    if not isinstance(loop, SimulatedLoop):
        return await _open_postgres(*arguments, **options)
    holding = _HoldingLoop(loop)
    try:
        connection = await _open_postgres(*arguments, loop=holding, **options)
    except BaseException:
        holding.is_disconnected = lambda: True
        raise
    holding.is_disconnected = connection._transport.is_closing
    return connection
