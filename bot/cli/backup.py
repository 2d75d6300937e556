"""`cookieflip backup`. It only reads the database, so it is safe beside a running bot."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.cli import backup_file
from bot.cli.transfer import Contents, copy_into_empty
from bot.host import problems, storage
from bot.host.problems import Problem
from db import copying
from db.address import Address
from db.engine import DATABASE_ERRORS, explain
from migrations.runner import Schema


async def backup(address: Address, name: str) -> None:
    """The file appears only once it is complete and has been read back. `-` is standard output."""
    path = _destination(name)
    async with storage.as_it_is(address) as (engine, schema):
        if schema is Schema.MISSING:
            raise Problem(
                f"There is nothing to back up, as no bot has run on {address}. Give this command "
                "the bot's DATABASE_URL, or run it as the bot's user in the folder with its .env."
            )
        if schema is Schema.NEWER:
            raise Problem(problems.NEWER_DATABASE)
        try:
            # The work is done beside the file, because a rename cannot move it to another disk.
            with TemporaryDirectory(prefix="cookieflip-", dir=path and path.parent) as folder:
                packed = Path(folder, "backup")
                contents = await _write_and_check(engine, packed)
                if path is None:
                    _send_to_stdout(packed)
                else:
                    _move_into_place(packed, path)
        except DATABASE_ERRORS as error:
            raise Problem(
                f"The backup failed ({explain(error)}), and none was saved. Check the free space "
                f"in {path.parent if path else gettempdir()}, and run `cookieflip doctor`."
            ) from None
    report = f"Saved {contents} from {address} to {path or 'standard output'}."
    print(report, file=sys.stdout if path else sys.stderr)


def _destination(name: str) -> Path | None:
    if name == "-":
        if sys.stdout.isatty():
            raise Problem("A backup cannot go to a terminal, so name a file, or add `> FILE`.")
        return None
    path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)
    folder = path if name.endswith("/") else path.parent
    if not os.path.isdir(folder):  # noqa: PTH112 (Path's raises without permission)
        raise Problem(f"There is no folder {folder}, so create it first.")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise Problem(f"This user cannot write in {folder}, so choose another folder.")
    if os.path.isdir(path):  # noqa: PTH112
        raise Problem(f"{path} is a folder, so name a file, such as {path / 'cookieflip.backup'}.")
    _refuse_to_overwrite(path)
    return path


def _refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise Problem(f"{path} already exists, so choose a new name, or delete that file first.")


async def _write_and_check(engine: AsyncEngine, packed: Path) -> Contents:
    snapshot = packed.with_name("snapshot.db")
    async with (
        backup_file.open_database(snapshot) as copy,
        copy.begin() as writing,
        engine.connect() as reading,
    ):
        # Every table is read as it was at one moment. SQLite's transactions always do that.
        if reading.dialect.name == "postgresql":
            await reading.execution_options(isolation_level="REPEATABLE READ")
        contents = await copy_into_empty(reading, writing)
    await backup_file.pack(snapshot, packed)
    snapshot.unlink()

    await backup_file.unpack(packed, snapshot, "The new backup")
    async with backup_file.open_database(snapshot) as copy, copy.connect() as reading:
        if await copying.count_rows(reading, await copying.all_tables(reading)) != contents.rows:
            raise Problem("The new backup lacks some rows when read back, so it was not saved.")
    return contents


def _move_into_place(packed: Path, path: Path) -> None:
    with packed.open("r+b") as file:
        os.fsync(file.fileno())
    _refuse_to_overwrite(path)
    packed.rename(path)
    # This makes the new name survive a power cut. Not every system can sync a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _send_to_stdout(packed: Path) -> None:
    output = sys.stdout.fileno()
    # With `> FILE` the shell has made the file, usually readable by everyone.
    if os.name == "posix" and stat.S_ISREG(os.fstat(output).st_mode):
        with suppress(PermissionError):  # The disk has no modes, or the file is another user's.
            os.fchmod(output, 0o600)
    with packed.open("rb") as file, os.fdopen(output, "wb", closefd=False) as stream:
        shutil.copyfileobj(file, stream)
