"""The format of a backup: a SQLite database, compressed with gzip.

The database records its revision, so any later release can migrate it. Gzip's checksum finds the
damage that SQLite would not notice, such as a changed letter in a name.
"""

import asyncio
import gzip
import sqlite3
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BufferedIOBase
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.cli.progress import BYTES_IN_A_LONG_JOB, Progress
from bot.host.problems import Problem
from db import sqlite_file
from db.address import SqliteAddress
from db.engine import open_engine

_CHUNK = 1024 * 1024
_GZIP, _SQLITE, _PG_DUMP = b"\x1f\x8b", b"SQLite format 3\0", b"PGDMP"


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[AsyncEngine]:
    engine = open_engine(SqliteAddress(path))
    try:
        yield engine
    finally:
        await engine.dispose()


async def pack(database: Path, backup: Path) -> None:
    with database.open("rb") as plain, _create(backup) as packed:
        progress = _progress("Compressing", database)
        while chunk := await _read_chunk(plain):
            packed.write(chunk)
            progress.advance(len(chunk))


async def unpack(backup: Path, database: Path, name: str) -> None:
    """Makes a database from a backup, and checks all of it. Errors call the backup `name`.

    It also takes an uncompressed SQLite database, such as `VACUUM INTO` makes.
    """
    try:
        if _starts_with(backup, _GZIP):
            await _decompress(backup, database)
        elif _starts_with(backup, _SQLITE):
            await asyncio.to_thread(sqlite_file.copy, backup, database)
        elif _starts_with(backup, _PG_DUMP):
            raise Problem(f"{name} was made by pg_dump, so restore it with pg_restore.")
        else:
            raise Problem(not_a_backup(name) if _size(backup) else f"{name} is empty.")
        if not _starts_with(database, _SQLITE):
            raise Problem(not_a_backup(name))
        damage = await asyncio.to_thread(sqlite_file.damage_in, database)
    except (gzip.BadGzipFile, zlib.error, EOFError, sqlite3.DatabaseError) as error:
        # SQLite raises this for trouble such as a full disk, which is not the backup's fault.
        if isinstance(error, sqlite3.OperationalError):
            raise
        damage = str(error)
    if damage:
        raise Problem(f"{name} is damaged ({damage}), so it cannot be used.")


def not_a_backup(name: str) -> str:
    return f"{name} is not a Cookieflip backup."


def _create(backup: Path) -> gzip.GzipFile:
    backup.touch(mode=0o600)
    return gzip.GzipFile(backup, "wb", compresslevel=6)


async def _decompress(backup: Path, database: Path) -> None:
    progress, read = _progress("Checking", backup), 0
    with backup.open("rb") as file, gzip.open(file) as packed, database.open("wb") as plain:
        while chunk := await _read_chunk(packed):
            plain.write(chunk)
            progress.advance(file.tell() - read)
            read = file.tell()


async def _read_chunk(file: BufferedIOBase) -> bytes:
    # Yielding to the event loop lets Ctrl-C stop the work between two chunks.
    await asyncio.sleep(0)
    return file.read(_CHUNK)


def _progress(label: str, file: Path) -> Progress:
    return Progress(label, _size(file), BYTES_IN_A_LONG_JOB)


def _starts_with(path: Path, signature: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(signature)) == signature


def _size(file: Path) -> int:
    return file.stat().st_size
