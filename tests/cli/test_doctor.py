import asyncio
import os
import re
import shutil
import sqlite3
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from bot.art import glyphs
from bot.chat.telegram.transport import make_bot
from bot.cli import commands
from bot.cli.broken_games import retry
from bot.cli.doctor import doctor
from bot.host import problems
from bot.host.problems import Problem
from bot.host.settings import read_settings
from tests.support.clock import LoopClock
from tests.support.postgres import free_port
from tests.support.process import environment, run_program
from tests.support.remote import eventually
from tests.support.tools import require
from tests.support.world import DAY


@pytest.fixture
def examine(tg, no_settings, capsys, request):
    """Returns what failed, by subject."""
    os.environ["COOKIEFLIP_STATUS_LISTEN"] = "off"

    async def examine(**settings):
        os.environ.update({"TELEGRAM_API_URL": tg.url, "TELEGRAM_BOT_TOKEN": tg.token} | settings)
        clock = None
        if "simulated_time" in request.fixturenames:
            # A simulated database is dated in 2027, so doctor and Telegram live then too.
            clock = LoopClock()
            clock.skip(DAY * 1000)
            tg.now = lambda: clock.true() / 1000
        status = await doctor(read_settings(), clock)
        lines = [line.split(maxsplit=2) for line in capsys.readouterr().out.splitlines()]
        failed = {subject: advice for verdict, subject, advice in lines if verdict == "FAIL"}
        assert status == bool(failed)
        return failed

    return examine


@pytest.mark.slow
async def test_beside_a_running_bot_all_is_well_and_nothing_is_disturbed(on_sqlite, tmp_path):
    bot = await on_sqlite.launch()

    program = await run_program(tmp_path, "doctor", env=on_sqlite.env())

    assert program.status == 0
    subjects = ["token", "webhook", "database", "migrations", "writing", "bot"]
    subjects += [] if glyphs.can_shape() else ["pictures"]
    assert [line.split()[:2] for line in program.out.splitlines()] == [["ok", s] for s in subjects]
    assert "It is running on this database" in program.out
    assert "WARNING" not in bot.err and on_sqlite.tg.token not in program.out


async def test_before_the_first_run_it_creates_nothing(examine, tmp_path):
    assert await examine() == {}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("can_shape", [True, False])
async def test_it_says_when_pictures_cannot_draw_every_script(
    tg, no_settings, capsys, monkeypatch, can_shape
):
    monkeypatch.setattr(glyphs, "can_shape", lambda: can_shape)
    os.environ.update({"TELEGRAM_API_URL": tg.url, "TELEGRAM_BOT_TOKEN": tg.token})

    assert await doctor(read_settings()) == 0
    assert ("libfribidi0" in capsys.readouterr().out) is not can_shape


async def test_it_reports_every_fault_at_once(examine, closed_port):
    url = f"postgres://ania:hunter2@127.0.0.1:{closed_port}/games?pgbouncer=true"

    failed = await examine(TELEGRAM_BOT_TOKEN="1:wrong", DATABASE_URL=url)

    assert failed.pop("token") == problems.REJECTED_TOKEN
    assert "check DATABASE_URL" in failed["database"] and "hunter2" not in failed["database"]


async def test_a_missing_token_and_a_telegram_out_of_reach(examine, closed_port):
    assert await examine(TELEGRAM_BOT_TOKEN="") == {"token": problems.NO_TOKEN}
    failed = await examine(TELEGRAM_API_URL=f"http://127.0.0.1:{closed_port}")
    assert "check the network" in failed["telegram"]


async def test_each_state_of_the_webhook(examine, tg, closed_port):
    url = f"http://127.0.0.1:{closed_port}/hook"
    assert "start the bot to set it" in (await examine(COOKIEFLIP_WEBHOOK_URL=url))["webhook"]

    async with make_bot(tg.token, tg.url) as bot:
        await bot.set_webhook(url)
    assert await examine() == {}

    tg.push_update({})
    await eventually(lambda: tg.webhook.last_error)
    assert "Telegram cannot deliver to it" in (await examine())["webhook"]
    assert "stop the program behind it" in (await examine(COOKIEFLIP_WEBHOOK_URL=""))["webhook"]
    assert tg.webhook.url == url


async def test_a_wrong_clock_and_a_database_that_is_ahead(examine, world, tg, capsys):
    await world.stop()
    await world.sql("UPDATE heartbeat SET clock = clock + :lead", lead=41 * DAY * 1000)
    assert "`cookieflip fix-clock`" in (await examine(DATABASE_URL=world.database_url))["clock"]

    wrong = LoopClock()
    wrong.error = -9 * DAY * 1000
    assert await doctor(read_settings(), wrong) == 1
    said = capsys.readouterr().out
    assert "10 days behind Telegram's" in said and "fix-clock" not in said


async def test_a_newer_database(examine, world):
    assert await examine(DATABASE_URL=world.database_url) == {}

    await world.sql("UPDATE alembic_version SET version_num = '9999'")

    assert await examine() == {"migrations": problems.NEWER_DATABASE}


async def test_games_that_the_first_release_set_aside_are_listed_and_can_be_retried(
    simulated_time, examine, tmp_path, capsys
):
    copy = shutil.copy(Path(__file__).parent.parent / "releases" / "format-1.db", tmp_path)
    with closing(sqlite3.connect(copy)) as database, database:
        ((game_id,),) = database.execute("SELECT min(id) FROM games WHERE running")
        database.execute("UPDATE games SET phase = 'set_aside' WHERE id = ?", [game_id])
    failed = await examine(DATABASE_URL=f"sqlite:///{copy}")
    assert f"1 set aside: {game_id}." in failed["games"]

    assert await retry(read_settings().database(), []) == 0

    assert f"{game_id} will be brought back" in capsys.readouterr().out
    assert (await examine()).keys() == {"bot"}


@pytest.mark.parametrize("can_shape", [True, False])
async def test_run_says_what_to_install_to_draw_every_script(
    tg, no_settings, caplog, monkeypatch, can_shape
):
    monkeypatch.setattr(glyphs, "can_shape", lambda: can_shape)
    # These two would change the logging and the garbage collection of the tests' own process.
    monkeypatch.setattr(commands, "set_up_logging", lambda *_: caplog.set_level("INFO", "bot"))
    monkeypatch.setattr(commands, "manage_memory", lambda: None)
    os.environ.update(environment(Path.cwd(), tg, TELEGRAM_BOT_TOKEN="1:wrong"))

    with pytest.raises(Problem, match="rejected the token"):
        await commands.perform(Namespace(command="run", or_playground=False))

    assert ("apt install libfribidi0" in caplog.text) is not can_shape


@pytest.mark.both_databases
@pytest.mark.parametrize("ending", ["stop", "kill"])
async def test_a_bot_that_has_stopped(world, examine, ending):
    assert await examine(DATABASE_URL=world.database_url) == {}

    await getattr(world, ending)()

    failed = await examine()
    assert failed.keys() == {"bot"}
    assert re.search("not running: it last wrote .* 2027-01-11 12:00:0. UTC", failed["bot"])


async def test_a_bot_that_cannot_hear_telegram(world, examine):
    world.tg.fail("getUpdates", times=None, status=502)
    await asyncio.sleep(90)

    assert "has not heard from Telegram" in (await examine(DATABASE_URL=world.database_url))["bot"]


async def test_a_bot_that_leaves_an_update_waiting(world, examine):
    await world.sql(
        "INSERT INTO inbox (fingerprint, update_id, stamp, payload, pending, failures)"
        " VALUES ('x', 1, :stamp, '{}', true, 0)",
        stamp=world.clock.now() - 45_000,
    )

    assert "an update has waited 4" in (await examine(DATABASE_URL=world.database_url))["bot"]


@pytest.mark.slow
async def test_a_bot_that_cannot_send(unstarted, examine):
    world, port = unstarted, free_port()
    await world.start(status=("127.0.0.1", port))
    settings = {"DATABASE_URL": world.database_url, "COOKIEFLIP_STATUS_LISTEN": f"0.0.0.0:{port}"}
    ania = await world.person("Ania")
    assert await examine(**settings) == {}
    world.tg.fail(chat_id=ania.id, times=None, status=502)
    await world.whisper(ania, "/help")
    await world.wait(61)

    assert "Delivery has stalled" in (await examine())["bot"]
    world.tg.clear_faults()


@pytest.mark.parametrize("unwritable", ["file", "folder"])
@pytest.mark.slow
async def test_sqlite_that_cannot_be_written(tg, tmp_path, new_sqlite, unwritable):
    (folder := tmp_path / "games").mkdir()
    if unwritable == "file":
        new_sqlite(folder)
    (obstacle := folder / "cookieflip.db" if unwritable == "file" else folder).chmod(0o555)
    command = (sys.executable, "-m", "bot.cli")
    if os.geteuid() == 0:
        require(*(without_roots_rights := ("setpriv", "--bounding-set=-dac_override")), "true")
        command = (*without_roots_rights, *command)
    env = environment(tmp_path, tg, DATABASE_URL=f"sqlite:///{folder}/cookieflip.db")

    program = await run_program(tmp_path, "doctor", env=env, command=command)

    assert program.status == 1 and f"cannot write to {obstacle}." in program.out


async def test_a_write_that_is_allowed_and_still_fails(examine, new_sqlite, tmp_path):
    url = new_sqlite(tmp_path)
    with closing(sqlite3.connect(tmp_path / "cookieflip.db")) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON outbox BEGIN SELECT raise(FAIL, 'no room'); END"
        )

    assert "A trial write failed (no room)" in (await examine(DATABASE_URL=url))["writing"]


async def test_a_damaged_sqlite_file(examine, new_sqlite, tmp_path):
    url, file = new_sqlite(tmp_path), tmp_path / "cookieflip.db"
    with closing(sqlite3.connect(file)) as database:
        ((page,),) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
    with file.open("r+b") as damaged:
        damaged.seek(4096 * (page - 1))
        damaged.write(b"x" * 4096)

    assert "which is damaged" in (await examine(DATABASE_URL=url))["database"]


async def as_a_new_role(url, *statements):
    """Returns the address for that role. The statements call it $role."""
    role, admin = f"role_{url.rpartition('/')[2]}", await asyncpg.connect(url)
    for statement in ("CREATE ROLE $role LOGIN", *statements):
        await admin.execute(statement.replace("$role", role))
    await admin.close()
    return url.replace("cookieflip@", f"{role}@")


async def test_a_role_that_cannot_create_tables(examine, postgres):
    url = await postgres.new_database()
    assert await examine(DATABASE_URL=url) == {}
    url = await as_a_new_role(url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")

    assert "may not create tables" in (await examine(DATABASE_URL=url))["migrations"]


@pytest.mark.parametrize(
    ("statement", "subject", "advice"),
    [
        ("REVOKE DELETE ON rounds FROM $role", "writing", "read and write the table rounds"),
        ("ALTER ROLE $role SET default_transaction_read_only = on", "writing", "is read-only"),
        ("UPDATE alembic_version SET version_num = '0007'", "migrations", "another role owns"),
    ],
)
async def test_a_role_with_too_few_rights(
    examine, postgres, postgres_template, statement, subject, advice
):
    url = await as_a_new_role(
        await postgres.new_database(postgres_template),
        "GRANT ALL ON SCHEMA public TO $role",
        "GRANT ALL ON ALL TABLES IN SCHEMA public TO $role",
        statement,
    )

    failed = await examine(DATABASE_URL=url)

    assert failed.keys() == {subject} and advice in failed[subject]


@pytest.mark.slow
async def test_it_says_how_far_away_postgres_is(tg, postgres, tmp_path):
    async def carry(reader, writer, delay):
        with closing(writer):
            while data := await reader.read(65536):
                await asyncio.sleep(delay)
                writer.write(data)

    async def relay(from_doctor, to_doctor):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", postgres.port)
        await asyncio.gather(carry(from_doctor, to_server, 0.06), carry(from_server, to_doctor, 0))

    async with await asyncio.start_server(relay, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        url = (await postgres.new_database()).replace(f":{postgres.port}/", f":{port}/")
        program = await run_program(
            tmp_path, "doctor", env=environment(tmp_path, tg, DATABASE_URL=url)
        )

    assert program.status == 0 and "run the bot nearer" in program.out
    assert float(re.search(r"([0-9.]+) ms away", program.out)[1]) >= 59
