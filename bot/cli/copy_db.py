"""`cookieflip copy-db`."""

from pathlib import Path

from bot.host import storage
from bot.host.problems import Problem
from bot.host.settings import Settings, default_database, read_address
from db import copying
from db.address import PostgresAddress, SqliteAddress
from db.engine import DATABASE_ERRORS, explain
from db.leadership import try_to_lead


async def copy_db(settings: Settings, source_text: str | None, target_text: str | None) -> None:
    source, target = _source(settings, source_text), _target(settings, target_text)
    # Holding both locks keeps any bot off both databases until the copy is committed.
    async with storage.migrated(source) as old, storage.migrated(target) as new:
        try:
            async with try_to_lead(new) as lock, old.connect() as reading:
                if lock is None:
                    raise Problem(f"A bot is running on {target}, so stop it first.")
                async with lock.transaction() as writing:
                    if not await copying.is_empty(writing):
                        raise Problem(f"{target} is not empty, so copy into a new database.")
                    copied = await copying.copy_all(reading, writing)
        except DATABASE_ERRORS as error:
            raise Problem(f"The copy failed ({explain(error)}), and nothing was copied.") from None
    print(f"Copied {copied['games']} games and {sum(copied.values())} rows in all to {target}.")
    print("Point DATABASE_URL there and start the bot. The SQLite file is no longer needed.")


def _source(settings: Settings, text: str | None) -> SqliteAddress:
    if text is None:
        configured = settings.database()
        source = configured if isinstance(configured, SqliteAddress) else default_database()
    elif "://" not in text:
        source = SqliteAddress(Path(text).expanduser().absolute())
    elif isinstance(named := read_address("--from", text), SqliteAddress):
        source = named
    else:
        raise Problem("--from must be a SQLite file; between two Postgres servers, use pg_dump.")
    if not source.path.is_file():
        raise Problem(f"There is no file at {source.path}, so name the SQLite file with --from.")
    return source


def _target(settings: Settings, text: str | None) -> PostgresAddress:
    target = settings.database() if text is None else read_address("--to", text)
    if not isinstance(target, PostgresAddress):
        raise Problem("The copy goes to Postgres, so name one with --to or in DATABASE_URL.")
    return target
