"""The environment and `.env`."""

import os
import re

import pytest

from bot.chat.telegram.network import proxy_for
from bot.host.environment import ENV_FILE
from bot.host.problems import Problem
from bot.host.settings import MOST_LIVE_GAMES, Settings, config_from, read_settings
from tests.support.remote import ROOT

pytestmark = pytest.mark.usefixtures("no_settings")

TOKEN = "123456:AAbb_cc-dd"
SAMPLE = f"TELEGRAM_BOT_TOKEN={TOKEN}\nCOOKIEFLIP_ALLOWED_CHATS=-100,42\nCOOKIEFLIP_PACING=off\n"


def config(**settings):
    os.environ.update(settings)
    return config_from(read_settings())


def test_the_defaults_open_nothing_to_the_network(tmp_path):
    found = config(TELEGRAM_BOT_TOKEN=TOKEN, DATABASE_URL="", COOKIEFLIP_MAX_LIVE_GAMES="")

    assert (found.pacing, found.most_live_games) == (True, MOST_LIVE_GAMES)
    assert (found.webhook, found.status) == (None, ("127.0.0.1", 8081))
    assert found.database.path.name == "cookieflip.db"
    hooked = config(COOKIEFLIP_WEBHOOK_URL="https://bot.example/hook", PORT="")
    assert hooked.webhook.listen == ("127.0.0.1", 8080)
    assert TOKEN not in repr(hooked) and hooked.webhook.secret not in repr(hooked)


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.encode(),
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("\n", "\r").encode(),
        SAMPLE.replace("=", " = ").replace("\n", "  # żółć\n\n").encode(),
        re.sub(r"(\w+)=(.*)", r'export \1="\2"', SAMPLE).encode(),
        re.sub(r"\w+=", lambda name: name[0].lower(), SAMPLE).encode(),
        SAMPLE.replace("-100,42", "[-100; 42]").encode(),
        f"[another program]\nPOSTGRES_PASSWORD=x\nDATABASE_URL=\n{SAMPLE}".encode(),
    ],
    ids=["plain", "mark", "crlf", "cr", "comments", "export", "lower", "list", "other-lines"],
)
def test_an_env_file_is_read_however_it_was_saved(content):
    ENV_FILE.write_bytes(content)

    found = config()

    assert (found.token, found.allowed_chats, found.pacing) == (TOKEN, {-100, 42}, False)


def test_the_environment_wins_unless_it_is_empty():
    ENV_FILE.write_text(SAMPLE)

    found = config(COOKIEFLIP_PACING="on", TELEGRAM_BOT_TOKEN="")

    assert (found.pacing, found.token) == (True, TOKEN)


@pytest.mark.parametrize(
    "line",
    [
        "DATABASE_URL: postgres://a:hunter2@db/games",
        'DATABASE_URL="postgres://a:hunter2@db/games',
        "set DATABASE_URL=postgres://a:hunter2@db/games",
        "DATABASE_URL:postgres://a:hunter2@db/games?sslmode=require",
        "$env:DATABASE_URL='postgres://a:hunter2@db/games'",
        "DATABASE_URL",
    ],
)
def test_an_unreadable_line_does_not_mean_the_default(line):
    ENV_FILE.write_text(f"{SAMPLE}\n{line}\n")

    with pytest.raises(Problem, match=r"Line 5 of \.env .* DATABASE_URL=value") as problem:
        config()
    assert "hunter2" not in str(problem.value)


@pytest.mark.parametrize(
    "content",
    [
        f"# żółć\n{SAMPLE}".encode("cp1250"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("utf-16-le"),
        SAMPLE.encode() + "DATABASE_URL=sqlite:///games.db\r\n".encode("utf-16-le"),
    ],
    ids=["cp1250", "utf16", "utf16-unmarked", "appended-by-powershell"],
)
def test_a_file_that_is_not_utf8_is_refused_by_name(content):
    ENV_FILE.write_bytes(content)

    with pytest.raises(Problem, match=r"\.env file .* save it again as UTF-8"):
        config()


def test_a_virtual_environment_called_env_is_not_read():
    ENV_FILE.mkdir()

    assert config(TELEGRAM_BOT_TOKEN=TOKEN).token == TOKEN


@pytest.mark.parametrize("name", ["PGPASSWORD", "SSL_CERT_FILE", "HTTPS_PROXY", "PORT"])
def test_an_unreadable_line_of_a_conventional_name_is_refused_too(name):
    ENV_FILE.write_text(f"{SAMPLE}{name}: value\n")

    with pytest.raises(Problem, match=f"^Line 4 .* {name}=value"):
        config()


def test_a_reference_to_an_unset_variable_does_not_mean_the_default():
    ENV_FILE.write_text(SAMPLE + "DATABASE_URL=${GAMES_ADDRESS}\nPORT=${WEB_PORT:-}\n")

    with pytest.raises(Problem, match=r"^DATABASE_URL .*GAMES_ADDRESS"):
        config()
    assert config(GAMES_ADDRESS="sqlite:///games.db").database.path.name == "games.db"


@pytest.mark.parametrize("quote", ['"', "'"])
def test_quotes_that_docker_keeps_are_removed(quote):
    written = {"TELEGRAM_BOT_TOKEN": TOKEN, "COOKIEFLIP_PACING": "off", "COOKIEFLIP_LOG_LEVEL": ""}

    found = config(**{name: f"{quote}{value}{quote}" for name, value in written.items()})

    assert (found.token, found.pacing) == (TOKEN, False)


@pytest.mark.parametrize(
    ("settings", "listen"),
    [
        ({"PORT": "10000"}, ("0.0.0.0", 10000)),
        ({"PORT": "10000", "COOKIEFLIP_WEBHOOK_LISTEN": ":9000"}, ("127.0.0.1", 9000)),
    ],
)
def test_the_webhook_listens_on_a_platforms_port_unless_told_otherwise(settings, listen):
    hook = "https://bot.example/hook"

    found = config(TELEGRAM_BOT_TOKEN=TOKEN, COOKIEFLIP_WEBHOOK_URL=hook, **settings)

    assert (found.webhook.listen, found.status) == (listen, ("127.0.0.1", 8081))


@pytest.mark.parametrize("port", ["10000", "/dev/ttyUSB0"])
def test_a_polling_bot_ignores_port(port):
    found = config(TELEGRAM_BOT_TOKEN=TOKEN, PORT=port)

    assert (found.webhook, found.status) == (None, ("127.0.0.1", 8081))


def test_secrets_are_read_from_files(tmp_path):
    secrets = {
        "TELEGRAM_BOT_TOKEN": TOKEN,
        "DATABASE_URL": "postgresql://ania@db.example/games",
        "COOKIEFLIP_WEBHOOK_SECRET": "s3cret",
        "PGPASSWORD": "'tea ${cake} #1'",
    }
    for name, secret in secrets.items():
        (tmp_path / name).write_text(f"{secret}\r\n", encoding="utf-8-sig")
    ENV_FILE.write_text("".join(f"{name}_FILE={tmp_path / name}\n" for name in secrets))

    found = config(COOKIEFLIP_WEBHOOK_URL="https://bot.example/hook")

    read = [found.token, found.database.dsn, found.webhook.secret, os.environ["PGPASSWORD"]]
    assert read == list(secrets.values())
    assert config() == found


def test_the_environment_wins_whichever_of_the_two_names_a_file(tmp_path):
    (tmp_path / "token").write_text("2:fromfile")
    ENV_FILE.write_text(f"{SAMPLE}DATABASE_URL_FILE=missing\n")

    found = config(TELEGRAM_BOT_TOKEN_FILE="token", DATABASE_URL="sqlite:///games.db")

    assert (found.token, found.database.path.name) == ("2:fromfile", "games.db")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b" \n", "empty"), ("sqlite:///a".encode("utf-16"), "not UTF-8")],
)
def test_a_bad_file_of_a_secret_does_not_mean_the_default(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "hunter2").write_bytes(content)

    with pytest.raises(Problem, match=f"^DATABASE_URL_FILE .*{cause}") as problem:
        config(TELEGRAM_BOT_TOKEN=TOKEN, DATABASE_URL_FILE="hunter2")
    assert "hunter2" not in str(problem.value)


def test_a_secret_given_in_two_ways_is_refused():
    with pytest.raises(Problem, match="Both TELEGRAM_BOT_TOKEN and TELEGRAM_BOT_TOKEN_FILE"):
        config(TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_BOT_TOKEN_FILE="token")


def test_a_password_in_the_environment_is_left_exactly_as_it_is():
    ENV_FILE.write_text(f"{SAMPLE}PGPASSWORD=other\n")

    config(PGPASSWORD="'teacake' ")

    assert os.environ["PGPASSWORD"] == "'teacake' "


@pytest.mark.parametrize("path", ["missing.pem", ".env"])
def test_a_file_of_certificates_that_cannot_be_loaded_is_refused(path):
    ENV_FILE.write_text(f"{SAMPLE}SSL_CERT_FILE={path}\n")

    with pytest.raises(Problem, match=f"^SSL_CERT_FILE in .env names {path},"):
        config(SSL_CERT_FILE="")


def test_a_proxy_can_be_named_in_the_file():
    ENV_FILE.write_text(f"{SAMPLE}HTTPS_PROXY=proxy.example:3128\n")

    config()

    assert proxy_for("https://telegram.example") == "http://proxy.example:3128"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_API_URL", "telegram.example"),
        ("DATABASE_URL", "mysql://db/games"),
        ("COOKIEFLIP_PACING", "sometimes"),
        ("COOKIEFLIP_ALLOWED_CHATS", "@kitchen"),
        ("COOKIEFLIP_ALLOWED_CHATS", "[]"),
        ("COOKIEFLIP_MAX_LIVE_GAMES", "0"),
        ("PORT", "http"),
        ("COOKIEFLIP_WEBHOOK_URL", "bot.example/hook"),
        ("COOKIEFLIP_WEBHOOK_SECRET", "no spaces"),
        ("COOKIEFLIP_WEBHOOK_LISTEN", "localhost"),
        ("COOKIEFLIP_STATUS_LISTEN", "localhost:99999"),
        ("COOKIEFLIP_LOG_LEVEL", "loud"),
    ],
)
def test_a_wrong_value_is_refused_by_name(name, value):
    good = {"TELEGRAM_BOT_TOKEN": TOKEN, "COOKIEFLIP_WEBHOOK_URL": "https://bot.example/hook"}

    with pytest.raises(Problem, match=f"^{name} ") as problem:
        config(**good | {name: value})
    assert TOKEN not in str(problem.value)


def test_the_example_file_lacks_only_a_token():
    ENV_FILE.write_text((ROOT / ".env.example").read_text())

    assert not read_settings().has_token
    assert config(TELEGRAM_BOT_TOKEN=TOKEN).allowed_chats == set()


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/hosting.md").read_text()

    assert [name for name in Settings.model_fields if f"| `{name.upper()}` |" not in manual] == []
