"""What stops the program is told in one plain sentence."""

import re
import signal

import pytest

from bot.chat.receiving.polling import SECOND_POLLER
from bot.host import problems
from tests.support.process import Program, environment, run_program
from tests.support.remote import eventually

WRONG_TOKEN = "7000000001:" + "wrong" * 7


def sentence_of(program):
    """The one line that is not from the log."""
    assert program.process.returncode == 1
    assert program.out == ""
    (line,) = [line for line in program.err.splitlines() if not re.match(r"\d{4}-.* INFO ", line)]
    assert line.endswith(".") and ". " not in line
    return line


@pytest.mark.parametrize(
    ("token", "sentence"),
    [
        ("", problems.NO_TOKEN),
        ("my secret, pasted badly", problems.MALFORMED_TOKEN),
        (WRONG_TOKEN, problems.REJECTED_TOKEN),
    ],
    ids=["missing", "malformed", "rejected"],
)
async def test_a_bad_token(tg, tmp_path, token, sentence):
    env = environment(tmp_path, tg, TELEGRAM_BOT_TOKEN=token, COOKIEFLIP_LOG_LEVEL="debug")

    program = await run_program(tmp_path, "run", env=env)

    assert sentence_of(program) == sentence
    assert not token or token not in program.err


@pytest.mark.slow
async def test_a_token_revoked_while_running(on_sqlite):
    bot = await on_sqlite.launch()
    ania = await on_sqlite.person("Ania")
    token, on_sqlite.tg.token = on_sqlite.tg.token, WRONG_TOKEN
    on_sqlite.tg.say(ania, on_sqlite.tg.private(ania), "/help")

    assert await bot.finished() == 1
    assert bot.err.splitlines()[-1] == problems.REJECTED_TOKEN
    assert token not in bot.err and "Traceback" not in bot.err


@pytest.mark.parametrize("command", ["run", "export"])
async def test_an_unreachable_database(tg, tmp_path, closed_port, command):
    url = f"postgres://ania:hunter2@127.0.0.1:{closed_port}/games"

    program = await run_program(tmp_path, command, env=environment(tmp_path, tg, DATABASE_URL=url))

    sentence = sentence_of(program)
    assert f"Postgres at 127.0.0.1:{closed_port}/games" in sentence
    assert "check DATABASE_URL" in sentence and "hunter2" not in sentence


async def test_a_file_that_is_no_database(tg, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy flour.\n" * 100)
    env = environment(tmp_path, tg, DATABASE_URL="sqlite:///notes.txt")

    program = await run_program(tmp_path, "run", env=env)

    assert "file is not a database" in sentence_of(program)
    assert (tmp_path / "notes.txt").read_text() == "Buy flour.\n" * 100


@pytest.mark.slow
async def test_the_second_poller_gives_way(on_sqlite, tmp_path):
    tg = on_sqlite.tg
    first = await on_sqlite.launch()
    await eventually(lambda: any(call.params.get("timeout") for call in tg.calls))

    second = await on_sqlite.launch(DATABASE_URL=f"sqlite:///{tmp_path}/other.db")
    await second.finished()

    assert sentence_of(second) == SECOND_POLLER
    assert first.err.count(SECOND_POLLER) == 1
    assert on_sqlite.last(tg.private(await on_sqlite.person("Ania"))) is not None


async def test_the_log_names_the_sqlite_file_and_a_second_process_is_refused(tg, tmp_path):
    env = environment(tmp_path, tg, HOME=str(tmp_path))
    async with Program(tmp_path, "run", env=env) as first:
        await first.says("Running as @cookieflip_bot")
        (file,) = tmp_path.rglob("cookieflip.db")

        second = await run_program(tmp_path, "run", env=env)

        assert f"Games are kept in the SQLite file {file}." in first.err
        assert f"already using the SQLite file {file}" in sentence_of(second)
        first.process.send_signal(signal.SIGINT)
        assert await first.finished() == 0
        assert "Traceback" not in first.err


@pytest.mark.slow
async def test_it_waits_for_a_telegram_that_is_out_of_reach(on_sqlite):
    on_sqlite.tg.fail("getMe", times=2, drop=True)

    bot = await on_sqlite.launch()

    assert bot.err.count("Cannot reach Telegram") == 1
    assert on_sqlite.tg.token not in bot.err
