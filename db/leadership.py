"""The right to play games and send messages, which one process holds at a time."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from db.address import Address, SqliteAddress
from db.engine import DATABASE_ERRORS

LEADER_LOCK = 0x636F6F6B_0001
INBOX_CHANNEL = "cookieflip_inbox"
SILENCE_BEFORE_LOSS = "7s"
"""The leader writes every second, so Postgres frees the lock of one that froze or lost power."""


class LeadershipLost(Exception):
    pass


class FileInUse(Exception):
    pass


class Leadership:
    """Hands out the leader's transactions.

    On Postgres they run on the very session that holds the advisory lock, so a process that has
    lost the lock cannot commit, and without a commit it sends nothing.
    """

    def __init__(self, engine: AsyncEngine, session: AsyncConnection | None) -> None:
        self._engine = engine
        self._session = session

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        if self._session is None:
            async with self._engine.begin() as connection:
                yield connection
            return
        # SQLAlchemy would quietly open a new session, which holds no lock.
        if self._session.invalidated or self._session.closed:
            raise LeadershipLost("the connection that held the lock is gone")
        async with self._session.begin():
            yield self._session

    async def on_inbox_notice(self, callback: Callable[[], None]) -> None:
        """Call back whenever a process that is standing by stores an update."""
        if self._session is not None:
            driver: Any = (await self._session.get_raw_connection()).driver_connection
            await driver.add_listener(INBOX_CHANNEL, lambda *_: callback())


@asynccontextmanager
async def try_to_lead(engine: AsyncEngine) -> AsyncIterator[Leadership | None]:
    """None if another process leads. On SQLite, `sole_use` has already settled it."""
    if engine.dialect.name == "sqlite":
        yield Leadership(engine, None)
        return
    session = await engine.connect()
    leading = True
    try:
        async with session.begin():
            leading = bool(await session.scalar(select(func.pg_try_advisory_lock(LEADER_LOCK))))
            if leading:
                await _limit_silence(session)
        yield Leadership(engine, session) if leading else None
    finally:
        with suppress(*DATABASE_ERRORS):
            if leading:
                # Closing for good is the one sure way to let go of the lock.
                await session.invalidate()
            await session.close()


@contextmanager
def sole_use(address: Address) -> Iterator[None]:
    """SQLite has no way to stand by, so a second process is refused."""
    if not isinstance(address, SqliteAddress):
        yield
        return
    address.path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(f"{address.path.resolve()}.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise FileInUse from None
    try:
        yield
    finally:
        lock.release()


async def _limit_silence(session: AsyncConnection) -> None:
    settings = ["idle_in_transaction_session_timeout"]
    if (session.dialect.server_version_info or ()) >= (14,):
        settings.append("idle_session_timeout")
    for setting in settings:
        await session.execute(select(func.set_config(setting, SILENCE_BEFORE_LOSS, False)))
