import os

import pytest

from bot.host import storage
from db.address import SqliteAddress


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


async def modes_while_open(path):
    async with storage.migrated(SqliteAddress(path)):
        return {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}


async def test_a_new_database_is_for_its_owner_alone(tmp_path):
    modes = await modes_while_open(tmp_path / "new" / "a.db")

    assert modes == dict.fromkeys(["a.db", "a.db-wal", "a.db-shm", "a.db.lock"], 0o600)
    assert (tmp_path / "new").stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o640, 0o640)])
async def test_an_old_database_is_closed_unless_only_a_group_was_let_in(
    tmp_path, new_sqlite, before, after
):
    new_sqlite(tmp_path)
    (path := tmp_path / "cookieflip.db").chmod(before)
    tmp_path.chmod(0o755)

    modes = await modes_while_open(path)

    assert modes["cookieflip.db"] == modes["cookieflip.db-wal"] == after
    assert tmp_path.stat().st_mode & 0o777 == 0o755
