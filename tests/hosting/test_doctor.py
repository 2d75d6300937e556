import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.art import glyphs
from bot.chat.telegram.transport import make_bot
from bot.cli.aside import retry
from bot.cli.doctor import doctor
from bot.host import problems
from bot.host.settings import read_settings
from tests.hosting.remote import eventually
from tests.support.process import run_program


@pytest.fixture
def examine(tg, no_settings, capsys):
    """Returns what failed, by subject."""

    async def examine(**settings):
        os.environ.update({"TELEGRAM_API_URL": tg.url, "TELEGRAM_BOT_TOKEN": tg.token} | settings)
        status = await doctor(read_settings())
        lines = [line.split(maxsplit=2) for line in capsys.readouterr().out.splitlines()]
        failed = {subject: advice for verdict, subject, advice in lines if verdict == "FAIL"}
        assert status == bool(failed)
        return failed

    return examine


async def test_beside_a_running_bot_all_is_well_and_nothing_is_disturbed(on_sqlite, tmp_path):
    bot = await on_sqlite.launch()

    program = await run_program(tmp_path, "doctor", env=on_sqlite.env())

    assert program.status == 0
    subjects = ["token", "webhook", "database", "migrations"]
    subjects += [] if glyphs.can_shape() else ["pictures"]
    assert [line.split()[:2] for line in program.out.splitlines()] == [["ok", s] for s in subjects]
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
    assert failed.pop("pooler") == problems.POOLED_DATABASE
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


async def test_a_newer_database(examine, world):
    assert await examine(DATABASE_URL=world.database_url) == {}

    await world.sql("UPDATE alembic_version SET version_num = '9999'")

    assert await examine() == {"migrations": problems.NEWER_DATABASE}


async def test_games_that_the_first_release_set_aside_are_listed_and_can_be_retried(
    examine, tmp_path, capsys
):
    copy = shutil.copy(Path(__file__).parent.parent / "releases" / "format-1.db", tmp_path)
    with closing(sqlite3.connect(copy)) as database, database:
        ((game_id,),) = database.execute("SELECT min(id) FROM games WHERE running")
        database.execute("UPDATE games SET phase = 'set_aside' WHERE id = ?", [game_id])
    failed = await examine(DATABASE_URL=f"sqlite:///{copy}")
    assert f"1 set aside: {game_id}." in failed["games"]

    assert await retry(read_settings().database(), []) == 0

    assert f"{game_id} will be brought back" in capsys.readouterr().out
    assert await examine() == {}
