"""The right to play games and send messages, which one process holds at a time."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from filelock import FileLock, Timeout
from sqlalchemy import func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from db import direct, fence
from db.address import Address, SqliteAddress
from db.engine import DATABASE_ERRORS
from db.fence import Fence, LeadershipLost

LEADER_LOCK = 0x636F6F6B_0001
INBOX_CHANNEL = "cookieflip_inbox"
SILENCE_BEFORE_LOSS = "7s"
"""The leader writes every second, so Postgres frees the lock of one that froze or lost power."""
_ONLY_THE_CHECK = select(true())


class FileInUse(Exception):
    pass


class Leadership:
    """Hands out the leader's transactions.

    On Postgres they run on the session that holds the advisory lock, and each passes the check in
    `db.fence`. So a process that no longer leads cannot commit, and therefore sends nothing.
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
        state = self._session.info[Fence]
        state.checked = False
        async with self._session.begin():
            yield self._session
            # A tap needs no further round trip, because its last write has made the check.
            if not state.checked and direct.driver_of(self._session).is_in_transaction():
                await direct.run(self._session, _ONLY_THE_CHECK, {})

    async def on_inbox_notice(self, callback: Callable[[], None]) -> None:
        """Call back whenever a process that is standing by stores an update."""
        if self._session is not None:
            driver = direct.driver_of(self._session)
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
                session.info[Fence] = state = Fence()
                await session.execute(select(func.set_config(fence.SETTING, state.token, False)))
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
