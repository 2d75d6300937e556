"""`cookieflip backup` and `cookieflip restore`."""

import asyncio
import gzip
import os
import re
import shutil
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from sqlalchemy import select, text

from bot.cli import backup_file, transfer
from bot.cli.backup import backup
from bot.cli.restore import restore
from bot.host import storage
from bot.host.problems import Problem
from db import copying
from db.address import SqliteAddress, parse_address
from db.engine import open_engine
from db.tables import metadata
from tests.cli.test_copy_db import games_under_way, is_unlocked, move, play_on
from tests.support.process import Program, environment
from tests.support.remote import ROOT, eventually

RELEASES = sorted((ROOT / "tests/releases").glob("*.db"))


@asynccontextmanager
async def connected(address):
    engine = open_engine(address)
    try:
        async with engine.begin() as connection:
            yield connection
    finally:
        await engine.dispose()


async def sql(address, *statements):
    """Returns the rows of the last statement."""
    async with connected(address) as connection:
        for statement in statements:
            result = await connection.execute(text(statement))
        return result.all() if result.returns_rows else None


async def rows_in(address):
    async with connected(address) as connection:
        tables = metadata.tables.items()
        return {name: set(await connection.execute(select(table))) for name, table in tables}


async def refusal(command):
    with pytest.raises(Problem) as problem:
        await command
    return str(problem.value)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def folder(tmp_path):
    """An empty one, for backups."""
    (folder := tmp_path / "backups").mkdir()
    return folder


@pytest.fixture
def address(database_url):
    """An empty database."""
    return parse_address(database_url)


@pytest.fixture
def played(tmp_path):
    """A database with every mode in every phase."""
    return SqliteAddress(Path(shutil.copy(RELEASES[-1], tmp_path / "played.db")))


@pytest.fixture
async def saved(played, tmp_path):
    """The name of a backup of `played`."""
    await backup(played, name := str(tmp_path / "saved"))
    return name


@pytest.fixture
async def in_use(address, saved):
    """A database that differs from the backup."""
    await restore(address, saved, replace=False)
    await sql(address, "UPDATE people SET name = 'Newer'")
    return address


_DOCKER = """#!/bin/sh
while [ $# -gt 0 ] && [ "$1" != cookieflip ]; do shift; done
exec "$@"
"""


async def follow_the_manual(heading, folder, url):
    """Returns the exit status. `docker` runs the bot's command here, and ignores any other."""
    manual = (ROOT / "docs/operations.md").read_text()
    script = re.search(rf"^# {heading}.*\n((?:[^#`\n].*\n)+)", manual, re.MULTILINE)[1]
    (programs := folder.parent / "bin").mkdir(exist_ok=True)
    (programs / "docker").write_text(_DOCKER)
    (programs / "docker").chmod(0o755)
    path = os.pathsep.join([str(programs), str(Path(sys.executable).parent), os.defpath])
    env = environment(folder.parent, DATABASE_URL=url, PATH=path)
    shell = await asyncio.create_subprocess_exec("sh", "-ec", script, cwd=folder, env=env)
    return await shell.wait()


@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_running_bot_is_backed_up_by_the_manual_and_plays_on(world, cluster, folder):
    form = " under Compose" if cluster else ","
    tables = await games_under_way(world)

    assert await follow_the_manual(f"Back up{form}", folder, world.database_url) == 0

    (file,) = folder.iterdir()
    assert file.stat().st_mode & 0o777 == 0o600
    file.rename(folder / "cookieflip-2027-01-11.backup")
    await world.stop()
    await move(world, await cluster.new_database() if cluster else f"sqlite:///{folder}/new/a.db")
    assert await follow_the_manual(f"Restore{form}", folder, world.database_url) == 0
    await world.restart(down_for=3600)
    await play_on(world, *tables)


@pytest.mark.slow
async def test_under_compose_a_failed_backup_fails_the_recipe(folder):
    assert await follow_the_manual("Back up under Compose", folder, "") == 1
    assert list(folder.glob("*.backup")) == []


@pytest.mark.both_databases
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
@pytest.mark.slow
async def test_a_backup_from_any_release_comes_back_whole(release, address, tmp_path, capsys):
    """It is saved at its old revision, restored, saved again, and restored to SQLite."""
    old = SqliteAddress(Path(shutil.copy(release, tmp_path / "old.db")))
    ((games, revision),) = await sql(
        old, "SELECT (SELECT count(*) FROM games), version_num FROM alembic_version"
    )

    await backup(old, f"{tmp_path}/first")
    await restore(address, f"{tmp_path}/first", replace=False)
    await backup(address, f"{tmp_path}/second")
    await restore(last := SqliteAddress(tmp_path / "last.db"), f"{tmp_path}/second", replace=False)

    said = capsys.readouterr()
    assert said.out.count(f" {games} games, ") == 4 and said.err == ""
    assert await sql(old, "SELECT version_num FROM alembic_version") == [(revision,)]
    async with storage.migrated(old):
        assert await rows_in(last) == await rows_in(address) == await rows_in(old)


@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_backup_is_of_one_moment(in_use, folder, monkeypatch):
    before, copy_rows = await rows_in(in_use), copying.copy_rows

    async def copy_after_a_change(*arguments):
        await sql(in_use, "DELETE FROM games", "UPDATE people SET name = 'Later'")
        await copy_rows(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(copying, "copy_rows", copy_after_a_change)
        await backup(in_use, f"{folder}/a")

    await restore(in_use, f"{folder}/a", replace=True)
    assert await rows_in(in_use) == before


@pytest.mark.both_databases
async def test_without_a_database_there_is_no_backup(address, folder, tmp_path):
    assert "nothing to back up" in await refusal(backup(address, f"{folder}/a"))
    assert names_in(folder) == [] and names_in(tmp_path) == ["backups"]


async def test_a_backup_overwrites_nothing_and_explains_a_wrong_place(played, saved, folder):
    before = played.path.read_bytes()

    assert "already exists" in await refusal(backup(played, saved))
    assert "already exists" in await refusal(backup(played, str(played.path)))
    assert "is a folder" in await refusal(backup(played, str(folder)))
    assert "no folder" in await refusal(backup(played, f"{folder}/absent/a"))
    assert "no folder" in await refusal(backup(played, f"{folder}/absent/"))

    assert played.path.read_bytes() == before and names_in(folder) == []


async def test_a_backup_that_does_not_read_back_is_not_saved(played, folder, monkeypatch):
    pack = backup_file.pack

    async def pack_badly(database, packed):
        await pack(database, packed)
        os.truncate(packed, 5000)

    monkeypatch.setattr(backup_file, "pack", pack_badly)

    assert "The new backup is damaged" in await refusal(backup(played, f"{folder}/a"))
    assert names_in(folder) == []


@pytest.mark.slow
async def test_a_long_backup_shows_progress_and_leaves_nothing_if_stopped(played, folder):
    await sql(
        played,
        "WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)"
        " INSERT INTO rounds (game_id, number, result)"
        " SELECT (SELECT min(id) FROM games), i, '{}' FROM n",
    )
    env = environment(folder, DATABASE_URL=f"sqlite:///{played.path}")

    async with Program(folder, "backup", "a", env=env) as program:
        await program.says("Copying: 10%")
        program.process.terminate()
        assert await program.finished() == 143

    assert names_in(folder) == [] and "Traceback" not in program.err


def _with_a_changed_byte(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


_SPOILT = [
    (lambda data: b"", "is empty"),
    (lambda data: data[:-1], "is damaged"),
    (_with_a_changed_byte, "is damaged"),
    (lambda data: gzip.decompress(data)[:-50_000], "is damaged"),
    (lambda data: gzip.compress(b"A shopping list" * 100), "not a Cookieflip backup"),
    (lambda data: gzip.compress(b""), "not a Cookieflip backup"),
    (lambda data: b"A shopping list", "not a Cookieflip backup"),
    (lambda data: b"PGDMP\x01", "pg_restore"),
]


@pytest.mark.slow
async def test_a_file_that_is_no_sound_backup_is_refused(in_use, saved, folder):
    before, whole = await rows_in(in_use), Path(saved).read_bytes()  # noqa: ASYNC240

    for spoil, advice in _SPOILT:
        (folder / "a").write_bytes(spoil(whole))
        assert advice in await refusal(restore(in_use, f"{folder}/a", replace=True))
    assert "There is no file" in await refusal(restore(in_use, f"{folder}/b", replace=True))

    assert await rows_in(in_use) == before


async def test_a_backup_from_a_newer_release_is_refused(played, address):
    await sql(played, "UPDATE alembic_version SET version_num = '9999'")

    assert "newer version" in await refusal(restore(address, str(played.path), replace=False))


@pytest.mark.slow
async def test_an_uncompressed_database_is_restored_with_its_latest_writes(played, address):
    with closing(sqlite3.connect(played.path, isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode=WAL")
        database.execute("UPDATE people SET name = 'Latest'")

        await restore(address, str(played.path), replace=False)

    assert await sql(address, "SELECT DISTINCT name FROM people") == [("Latest",)]


@pytest.mark.both_databases
@pytest.mark.slow
async def test_restore_refuses_a_running_bot_but_not_one_that_was_never_used(world, cluster, saved):
    address = parse_address(world.database_url)
    assert "A bot is running" in await refusal(restore(address, saved, replace=True))
    assert await world.sql("SELECT id FROM games") == []

    await world.stop()
    await eventually(lambda: not cluster or is_unlocked(world))
    await restore(address, saved, replace=False)

    assert await sql(address, "SELECT id FROM games") != []


@pytest.mark.both_databases
@pytest.mark.slow
async def test_games_are_replaced_only_when_told_and_all_at_once(in_use, saved, monkeypatch):
    await sql(in_use, "CREATE TABLE notes (id int CONSTRAINT pk_notes PRIMARY KEY)")
    await sql(in_use, "INSERT INTO notes VALUES (7)")
    before = await rows_in(in_use)

    def fail_halfway(progress, rows):
        if rows > 30:
            raise OSError("No space left on device")

    assert "add --replace" in await refusal(restore(in_use, saved, replace=False))
    with monkeypatch.context() as patch:
        patch.setattr(transfer.Progress, "advance", fail_halfway)
        assert "No space left" in await refusal(restore(in_use, saved, replace=True))
    assert await rows_in(in_use) == before

    await restore(in_use, saved, replace=True)

    assert await sql(in_use, "SELECT name FROM people WHERE name = 'Newer'") == []
    assert await sql(in_use, "SELECT id FROM notes") == [(7,)]


@pytest.mark.both_databases
@pytest.mark.slow
async def test_a_restore_undoes_an_upgrade(in_use, saved):
    newer_table = (
        "CREATE TABLE medals (game_id text REFERENCES games (id),"
        " CONSTRAINT pk_medals PRIMARY KEY (game_id))"
    )
    await sql(in_use, newer_table, "UPDATE alembic_version SET version_num = '9999'")
    await sql(in_use, "CREATE TABLE notes (id int PRIMARY KEY)")
    assert "A newer version" in await refusal(restore(in_use, saved, replace=False))

    await restore(in_use, saved, replace=True)

    async with storage.migrated(in_use) as engine, engine.connect() as connection:
        names = {table.name for table in await copying.all_tables(connection)}
    assert names == {*metadata.tables, "notes"}


@pytest.mark.both_databases
async def test_another_programs_database_is_never_replaced(address, saved):
    await sql(address, "CREATE TABLE games (title text)", "INSERT INTO games VALUES ('Chess')")

    assert "another program" in await refusal(restore(address, saved, replace=True))
    assert await sql(address, "SELECT * FROM games") == [("Chess",)]


@pytest.mark.slow
async def test_a_damaged_database_is_kept_and_replaced(played, saved, tmp_path):
    ((games,),) = await sql(played, "SELECT count(*) FROM games")
    played.path.write_bytes(wreck := b"x" * 5000)
    assert "is damaged" in await refusal(restore(played, saved, replace=False))

    await restore(played, saved, replace=True)

    assert await sql(played, "SELECT count(*) FROM games") == [(games,)]
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*/played.db")] == [wreck]
