"""`cookieflip restore`."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir, mkdtemp

from bot.cli import backup_file
from bot.cli.transfer import Contents, NotEmpty, bot_is_running, fill
from bot.host.problems import Problem
from db import sqlite_file
from db.address import Address, SqliteAddress
from db.engine import DATABASE_ERRORS, explain
from db.leadership import FileInUse, sole_use
from migrations.runner import Schema, inspect_schema, upgrade


async def restore(address: Address, name: str, replace: bool) -> None:
    """The whole backup is checked before the database is touched. `-` is standard input."""
    try:
        with TemporaryDirectory(prefix="cookieflip-") as folder:
            contents = await _restore(address, name, replace, Path(folder))
    except NotEmpty as refusal:
        raise Problem(f"{refusal}. To restore over it, add --replace.") from None
    except DATABASE_ERRORS as error:
        raise Problem(
            f"The restore failed ({explain(error)}), and nothing was changed. Check the files' "
            f"permissions, and the free space in {gettempdir()}; TMPDIR can name another folder."
        ) from None
    print(f"Restored {contents} to {address}. Start the bot to carry on.")


async def _restore(address: Address, name: str, replace: bool, folder: Path) -> Contents:
    backup, database = _source(name, folder), folder / "backup.db"
    shown = "Standard input" if name == "-" else str(backup)
    await backup_file.unpack(backup, database, shown)
    async with backup_file.open_database(database) as source:
        schema = await inspect_schema(source)
        if schema is Schema.NEWER:
            raise Problem(f"{shown} is from a newer version of Cookieflip, so upgrade this one.")
        if schema in (Schema.MISSING, Schema.FOREIGN):
            raise Problem(backup_file.not_a_backup(shown))
        await upgrade(source)
        if isinstance(address, SqliteAddress):
            _clear_away_if_damaged(address, replace)
        return await fill(address, source, replace)


def _source(name: str, folder: Path) -> Path:
    if name != "-":
        path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)
        if not path.is_file():
            raise Problem(f"There is no file at {path}.")
        return path
    if sys.stdin.isatty():
        raise Problem("A backup cannot come from a terminal, so name a file, or add `< FILE`.")
    with (path := folder / "backup").open("wb") as file:
        shutil.copyfileobj(sys.stdin.buffer, file)
    return path


def _clear_away_if_damaged(address: SqliteAddress, replace: bool) -> None:
    """SQLite cannot write to a damaged file. It is kept, as it may hold games worth rescuing."""
    if not (path := address.path).is_file():
        return
    try:
        with sole_use(address):
            if (damage := sqlite_file.damage_in(path)) is None:
                return
            if not replace:
                raise NotEmpty(f"The database, {address}, is damaged ({damage})")
            folder = Path(mkdtemp(prefix="damaged-", dir=path.resolve().parent))
            sqlite_file.move(path, folder)
    except FileInUse:
        raise Problem(bot_is_running(address)) from None
    print(f"The database was damaged ({damage}), and has been moved to {folder}.", file=sys.stderr)
