"""An unknown name that is meant for us stops the start. Other programs' names do not."""

import os
import re

import pytest

from bot.host.environment import ENV_FILE
from bot.host.problems import Problem
from bot.host.settings import config_from, default_database, read_settings
from tests.support.process import environment, run_program

POSTGRES = "postgresql://ania:hunter2@127.0.0.1:9/games"


@pytest.fixture(params=["environment", "file"])
def given(request, no_settings):
    def given(line):
        if request.param == "file":
            ENV_FILE.write_text(f"{line}\n")
        else:
            os.environ.update([line.split("=", 1)])

    return given


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        (f"DATABASE_ULR={POSTGRES}", "DATABASE_URL"),
        (f"DATABSE_ULR={POSTGRES}", "DATABASE_URL"),
        (f"DATABASE_URI={POSTGRES}", "DATABASE_URL"),
        (f"DATA_BASE_URL={POSTGRES}", "DATABASE_URL"),
        (f"DB_URL={POSTGRES}", "DATABASE_URL"),
        (f"POSTGRES_URL=jdbc:{POSTGRES}", "DATABASE_URL"),
        ("DB_URL=sqlite:///games.db", "DATABASE_URL"),
        (f"COOKIEFLIP_DATABASE_URL={POSTGRES}", "DATABASE_URL"),
        ("DB_URL_FILE=/run/secrets/address", "DATABASE_URL_FILE"),
        ("ALLOWED_CHATS=-100, 42", "COOKIEFLIP_ALLOWED_CHATS"),
        ("ALOWED_CHATS=@kitchen", "COOKIEFLIP_ALLOWED_CHATS"),
        ("TELEGRAM_ALLOWED_CHATS=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("COOKIEFLIP_ALOWED_CHATS=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("COOKIEFLIP_ALLOWED_GROUPS=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("COOKIEFLIP_ALLOWLIST=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("COOKEFLIP_ALLOWED_CHATS=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("COOKIE_FLIP_ALLOWED_CHATS=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("COOKIEFLIP-ALLOWED-CHATS=-100", "COOKIEFLIP_ALLOWED_CHATS"),
        ("DATABASE-URL=sqlite:///games.db", "DATABASE_URL"),
        ("MAX_LIVE_GAMES=5", "COOKIEFLIP_MAX_LIVE_GAMES"),
        ("TELEGRAM_BOT_TOKN=1:hunter2", "TELEGRAM_BOT_TOKEN"),
        ("TELEGRAM_API_ULR=http://127.0.0.1:9", "TELEGRAM_API_URL"),
        ("COOKIEFLIP_WEBHOOK=https://bot.example", "COOKIEFLIP_WEBHOOK_URL"),
        ("COOKIEFILP_LOG_LEVEL=debug", "COOKIEFLIP_LOG_LEVEL"),
        ("COOKIEFLIP_XYZZY=1", "docs/hosting.md"),
    ],
)
def test_a_name_that_is_meant_for_us_is_refused(given, line, meant):
    given(line)

    with pytest.raises(Problem, match=rf"^{line.partition('=')[0]} .* {meant}\b") as problem:
        read_settings()
    assert "hunter2" not in str(problem.value)


@pytest.mark.parametrize(
    "line",
    [
        f"MY_DATABASE_URL={POSTGRES}",
        f"TEST_DATABASE_URL={POSTGRES}",
        f"DATABASE_URL_2={POSTGRES}",
        "DB_URL=mysql://db.example/shop",
        "DATABASE_USER=ania",
        "DB=/var/games.db",
        "DB_FILE=/var/shop.db",
        "PGHOST=db.example",
        "POSTGRES_PASSWORD=teacake",
        "SUPABASE_URL=https://shop.example",
        "ALLOWED_HOSTS=127.0.0.1",
        "WHITELIST=10.0.0.1",
        "TELEGRAM_API_ID=12345",
        "TELEGRAM_API_HASH=0123abcd",
        "TELEGRAM_CHAT_ID=-1001234567890",
        "TELEGRAM_ALLOWED_USERS=42",
        "TELEGRAM_TOKEN=1:other",
        "TELEGRAM_BOT_URL=https://bot.example",
        "WEBHOOK_URL=https://chat.example/hook",
        "LOG_LEVEL=trace",
        "COOKIE_SECRET=teacake",
        "PORT_FILE=/run/other.port",
        "COOKIEFLIP_NO_SKIPS=1",
        "COOKIEFLIP_BOT_API_SPEC=bot-api.json",
        "COOKIEFLIP_PORT=tcp://10.0.0.1:8080",
        "COOKIEFLIP_PORT_8080_TCP_ADDR=10.0.0.1",
        "COOKIEFLIP_DB_SERVICE_PORT_POSTGRES=5432",
        "COOKIEFLIP_ALOWED_CHATS=",
    ],
)
def test_another_programs_name_changes_nothing(given, line):
    before = read_settings()

    given(line)

    assert read_settings() == before


@pytest.mark.parametrize("line", [f"DB_URL={POSTGRES}", "ALLOWED_CHATS=-100"])
def test_the_change_that_a_refusal_offers_keeps_the_defaults(given, line):
    given(line)
    with pytest.raises(Problem) as problem:
        read_settings()
    name, value = re.search(r"set (\w+)=(.*)\.$", str(problem.value)).groups()

    os.environ.update({name: value, "TELEGRAM_BOT_TOKEN": "1:a"})

    config = config_from(read_settings())
    assert (config.database, config.allowed_chats) == (default_database(), set())


@pytest.mark.parametrize("command", ["run", "doctor", "export"])
@pytest.mark.parametrize(
    ("line", "named"),
    [(f"DB_URL={POSTGRES}", "DB_URL"), (f"DATABASE_URL={POSTGRES}?schema=games", "schema")],
    ids=["name", "option"],
)
@pytest.mark.slow
async def test_a_refusal_comes_before_any_call_or_write(tg, tmp_path, command, line, named):
    (tmp_path / ".env").write_text(f"{line}\n")

    program = await run_program(tmp_path, command, env=environment(tmp_path, tg))

    assert program.status == 1 and named in program.out + program.err
    assert "Traceback" not in program.err
    assert [path.name for path in tmp_path.iterdir()] == [".env"] and tg.calls == []
