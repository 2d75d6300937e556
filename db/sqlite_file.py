"""A SQLite database as files on a disk: who can read and write them, and whether they are whole."""

import os
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

_DATA_SUFFIXES = ("", "-wal", "-shm")
_ALL_SUFFIXES = (*_DATA_SUFFIXES, ".lock")


def create(path: Path) -> None:
    """Creates a missing file for its owner alone. SQLite gives its side files the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


def make_private(path: Path) -> None:
    """Closes files that everyone can read. Access that was given to a group alone is kept."""
    for file in _existing(path, _ALL_SUFFIXES):
        # Only the owner can change a mode, and some mounted disks have no modes.
        with suppress(OSError):
            if (mode := file.stat().st_mode) & stat.S_IRWXO:
                file.chmod(mode & stat.S_IRWXU)


def first_unwritable(path: Path) -> Path | None:
    """The file or folder that would stop this user from running the bot, if there is one."""
    folder = next(parent for parent in path.resolve().parents if os.access(parent, os.F_OK))
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        return folder
    files = _existing(path, _ALL_SUFFIXES)
    return next((file for file in files if not os.access(file, os.R_OK | os.W_OK)), None)


def damage_in(path: Path) -> str | None:
    """Reads the whole file, and returns SQLite's description of the first damage that it finds."""
    try:
        with closing(sqlite3.connect(path)) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return str(error)
        raise
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


def copy(source: Path, target: Path) -> None:
    """Unlike a plain copy, this includes the recent writes that are still in the -wal file."""
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as reading,
        closing(sqlite3.connect(target)) as writing,
    ):
        reading.backup(writing)


def move(path: Path, folder: Path) -> None:
    for file in _existing(path, _DATA_SUFFIXES):
        file.rename(folder / file.name)


def _existing(path: Path, suffixes: tuple[str, ...]) -> list[Path]:
    files = (Path(f"{path.resolve()}{suffix}") for suffix in suffixes)
    return [file for file in files if file.exists()]
