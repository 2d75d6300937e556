"""Doctor's checks of the database."""

from collections.abc import AsyncIterator, Iterator

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.cli.doctor.running import check_bot, watch_heartbeat
from bot.cli.findings import Finding
from bot.host import problems, start_checks, storage
from bot.host.problems import Problem
from bot.host.settings import Settings
from bot.service.clock import Clock
from db import broken_games, inbox, pooler, probe, sqlite_file
from db.address import Address, PostgresAddress, SqliteAddress
from db.engine import DATABASE_ERRORS, explain, narrow_encoding, open_engine
from migrations.runner import Schema

FAR_MS = 50


async def check_database(
    settings: Settings, clock: Clock, bot_key: str | None
) -> AsyncIterator[Finding]:
    try:
        address = settings.database()
        # This comes first, because SQLite may not even open a file that it cannot write.
        if isinstance(address, SqliteAddress):
            _require_writable(address)
        elif await _is_pooled(address):
            yield Finding("pooler", False, problems.POOLED_DATABASE)
            return
        async with storage.as_it_is(address) as (engine, schema):
            yield await _location(address, engine)
            if encoding := await narrow_encoding(engine):
                yield Finding("encoding", False, problems.narrow_encoding(encoding))
            yield await _migrations(engine, schema)
            if schema is Schema.NEWER:
                return
            heartbeat = None if schema is Schema.MISSING else await watch_heartbeat(engine)
            # A running bot proves that writing works, and a trial write would get in its way.
            is_running = heartbeat is not None and heartbeat.is_beating
            yield await _writing(engine, try_it=schema is Schema.CURRENT and not is_running)
            yield await check_bot(settings, engine, heartbeat)
            if schema is Schema.MISSING:
                return
            if bot_key:
                try:
                    await start_checks.check_same_bot(engine, bot_key)
                except Problem as problem:
                    yield Finding("owner", False, str(problem))
            # Against a wrong clock, a correct database could seem to be ahead.
            can_compare = schema is Schema.CURRENT and bot_key and not clock.system_is_wrong
            if can_compare and (warning := await start_checks.stored_time_warning(engine, clock)):
                yield Finding("clock", False, warning)
            async with engine.connect() as connection:
                if schema is Schema.CURRENT and (count := await inbox.count_set_aside(connection)):
                    text = f"{count} were set aside in the last two days; the log says why."
                    yield Finding("updates", True, text)
                for finding in _set_aside(await broken_games.phases(connection)):
                    yield finding
    except Problem as problem:
        yield Finding("database", False, str(problem))


async def _is_pooled(address: PostgresAddress) -> bool:
    """This is asked first, because some poolers make the other checks fail in confusing ways."""
    engine = open_engine(address)
    try:
        return await pooler.shares_sessions(engine)
    except DATABASE_ERRORS as error:
        raise Problem(problems.unreachable_database(address, error)) from None
    finally:
        await engine.dispose()


def _require_writable(address: SqliteAddress) -> None:
    if obstacle := sqlite_file.first_unwritable(address.path):
        raise Problem(
            f"It is {address}, but this user cannot write to {obstacle}. "
            "Change its owner or mode, or name another place in DATABASE_URL."
        )


async def _location(address: Address, engine: AsyncEngine) -> Finding:
    if isinstance(address, SqliteAddress):
        if address.path.exists() and (damage := sqlite_file.damage_in(address.path)):
            raise Problem(
                f"It is {address}, which is damaged ({damage}), so stop the bot and run "
                "`cookieflip restore --replace` with your latest backup."
            )
        return Finding("database", True, f"It is {address}.")
    async with engine.connect() as connection:
        ms = await probe.round_trip_ms(connection)
    text = f"It is {address}, {ms:.1f} ms away."
    if ms > FAR_MS:
        text += " Every tap waits for several such trips, so run the bot nearer to it if you can."
    return Finding("database", True, text)


async def _migrations(engine: AsyncEngine, schema: Schema) -> Finding:
    if schema is Schema.NEWER:
        return Finding("migrations", False, problems.NEWER_DATABASE)
    obstacle = None
    if engine.dialect.name == "postgresql":
        async with engine.connect() as connection:
            obstacle = await probe.why_postgres_cannot_migrate(connection)
    is_current = schema is Schema.CURRENT
    if obstacle is None:
        text = "All are applied." if is_current else "`cookieflip run` will apply some."
        return Finding("migrations", True, text)
    state = "All are applied, but an upgrade will fail" if is_current else "They cannot be applied"
    advice = "Connect as the role that owns the database and its tables."
    return Finding("migrations", is_current, f"{state}, as {obstacle}. {advice}")


async def _writing(engine: AsyncEngine, try_it: bool) -> Finding:
    if engine.dialect.name == "postgresql":
        async with engine.connect() as connection:
            if obstacle := await probe.why_postgres_cannot_write(connection):
                advice = "Connect to the primary server, as the role that owns the tables."
                return Finding("writing", False, f"The bot cannot write, as {obstacle}. {advice}")
    if not try_it:
        return Finding("writing", True, "It is allowed.")
    try:
        async with engine.begin() as connection:
            await probe.try_writing(connection)
    except DATABASE_ERRORS as error:
        advice = "so check the database's free space and permissions"
        return Finding("writing", False, f"A trial write failed ({explain(error)}), {advice}.")
    return Finding("writing", True, "A trial write worked.")


def _set_aside(phases: dict[str, str]) -> Iterator[Finding]:
    if broken := [game_id for game_id, phase in phases.items() if phase == broken_games.SET_ASIDE]:
        advice = "The log says why. Mend that and run `cookieflip retry`, or `cookieflip discard`."
        yield Finding("games", False, f"{len(broken)} set aside: {' '.join(broken)}. {advice}")
    if asked := [game_id for game_id, phase in phases.items() if phase == broken_games.TO_RETRY]:
        when = "once the bot is running and their chats are free"
        yield Finding(
            "games", True, f"{len(asked)} will be brought back {when}: {' '.join(asked)}."
        )
