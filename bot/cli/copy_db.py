"""`cookieflip copy-db`."""

from pathlib import Path

from bot.cli.transfer import NotEmpty, fill
from bot.host import storage
from bot.host.problems import Problem
from bot.host.settings import Settings, default_database, read_address
from db.address import PostgresAddress, SqliteAddress


async def copy_db(settings: Settings, source_text: str | None, target_text: str | None) -> None:
    source, target = _source(settings, source_text), _target(settings, target_text)
    # The source stays locked, so that no bot adds to it during the copy.
    async with storage.migrated(source) as engine:
        try:
            contents = await fill(target, engine, replace=False)
        except NotEmpty as refusal:
            raise Problem(f"{refusal}, so copy into a new database.") from None
    print(f"Copied {contents} to {target}.")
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
        raise Problem(
            "--from must be a SQLite file. To move from Postgres, use `cookieflip backup` "
            "and `cookieflip restore`."
        )
    if not source.path.is_file():
        raise Problem(f"There is no file at {source.path}, so name the SQLite file with --from.")
    return source


def _target(settings: Settings, text: str | None) -> PostgresAddress:
    target = settings.database() if text is None else read_address("--to", text)
    if not isinstance(target, PostgresAddress):
        raise Problem("The copy goes to Postgres, so name one with --to or in DATABASE_URL.")
    return target
