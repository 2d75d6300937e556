"""The container files, as far as they can be checked with no Docker engine."""

import asyncio
import os
import re
import shutil
import subprocess
import sys

import pytest

from bot.host.environment import PROXY_NAMES
from bot.host.problems import Problem
from bot.host.settings import Settings, config_from, read_settings
from tests.support.postgres import free_port
from tests.support.remote import ROOT
from tests.support.tools import trouble_with

COMPOSE_COMMANDS = (("docker-compose",), ("docker", "compose"))
PASSWORD = "p@ss/tea%41cake?not=this"


def resolved(folder, env_file):
    """Returns the Compose file as Compose itself prints it, given this text as `.env`."""
    troubles = {command: trouble_with(*command, "version") for command in COMPOSE_COMMANDS}
    if all(troubles.values()):
        pytest.skip(f"Docker Compose cannot be used: {'; '.join(troubles.values())}")
    folder.mkdir(exist_ok=True)
    for name in ("docker-compose.yml", ".env.example"):
        shutil.copy(ROOT / name, folder)
    if env_file is not None:
        (folder / ".env").write_text(env_file)
    command = [*next(command for command in troubles if not troubles[command]), "config"]
    env = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
    return subprocess.run(
        command, cwd=folder, env=env, check=True, capture_output=True, text=True
    ).stdout


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    env_file = f"TELEGRAM_BOT_TOKEN=1:a\nPOSTGRES_PASSWORD={PASSWORD}\n"
    return resolved(tmp_path_factory.mktemp("compose"), env_file)


def environment_of_the_bot(compose):
    lines = block(block(compose, "bot", 2), "environment", 4)
    return {name: value.strip("'\"") for name, value in re.findall(r"(\w+): (.*)", lines)}


def block(text, name, depth):
    return re.search(rf"^{' ' * depth}{name}:\n((?: {{{depth + 1}}}.*\n)+)", text, re.MULTILINE)[1]


@pytest.mark.slow
def test_both_services_restart_are_checked_and_publish_no_port(compose):
    bot, postgres = block(compose, "bot", 2), block(compose, "postgres", 2)

    assert "restart: unless-stopped" in bot and "restart: unless-stopped" in postgres
    assert "/healthz" in block(bot, "healthcheck", 4)
    assert "pg_isready" in block(postgres, "healthcheck", 4)
    assert "condition: service_healthy" in block(bot, "depends_on", 4)
    assert not re.search(r"ports:|network_mode:|privileged:| user:", compose)


@pytest.mark.slow
def test_the_games_are_in_a_named_volume(compose):
    mounts = block(compose, "postgres", 2)

    assert "postgres-data" in mounts and "/var/lib/postgresql/data" in mounts
    assert "postgres-data" in block(compose, "volumes", 0)


@pytest.mark.usefixtures("no_settings")
def test_the_bot_understands_the_environment_it_is_given(compose):
    given = environment_of_the_bot(compose)
    os.environ.update(given)

    config = config_from(read_settings())

    assert {name.upper() for name in Settings.model_fields} - {"PORT"} <= given.keys()
    assert config.database.dsn == "postgresql://cookieflip@postgres/cookieflip"
    assert given["PGPASSWORD"] == PASSWORD and set(PROXY_NAMES) <= given.keys()
    assert (config.pacing, config.webhook, config.status[1]) == (True, None, 8081)


@pytest.mark.usefixtures("no_settings")
def test_a_misspelt_name_in_a_copy_of_the_example_reaches_the_bot(tmp_path):
    env_file = (ROOT / ".env.example").read_text() + "COOKIEFLIP_ALOWED_CHATS=-100\n"
    os.environ.update(environment_of_the_bot(resolved(tmp_path / "clone", env_file)))

    with pytest.raises(Problem, match=r"^COOKIEFLIP_ALOWED_CHATS is not a setting"):
        read_settings()


def test_compose_needs_no_env_file(tmp_path):
    assert environment_of_the_bot(resolved(tmp_path, None))["TELEGRAM_BOT_TOKEN"] == ""


@pytest.mark.skipif(sys.platform != "linux", reason="the image's folders are those of Linux")
@pytest.mark.usefixtures("no_settings")
def test_the_image_keeps_the_default_database_in_a_volume():
    final_stage = (ROOT / "Dockerfile").read_text().rpartition("FROM ")[2]
    (volume,) = re.findall(r"^VOLUME (.*)", final_stage, re.MULTILINE)
    os.environ.update(HOME="/home/cookieflip", XDG_DATA_HOME="")

    assert read_settings().database().path.is_relative_to(volume)


def test_the_image_runs_as_an_ordinary_user_and_is_not_given_the_token():
    final_stage = (ROOT / "Dockerfile").read_text().rpartition("FROM ")[2]
    ignored = (ROOT / ".dockerignore").read_text().split()

    assert re.findall(r"^USER (.*)", final_stage, re.MULTILINE) == ["cookieflip"]
    assert re.search(r"useradd .*--uid [1-9]\d+ cookieflip", final_stage)
    assert ignored[0] == "*" and not any(".env" in line for line in ignored)


async def test_the_health_check_follows_the_bots_health(unstarted, closed_port):
    written = re.search(r">-\n((?: {10}.*\n)+)", (ROOT / "docker-compose.yml").read_text())[1]
    port = free_port()
    script = " ".join(written.split()).replace("8081", str(port))
    await unstarted.start(status=("127.0.0.1", port))

    async def check():
        env = {"http_proxy": f"http://127.0.0.1:{closed_port}"}
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-c", script, env=env, stderr=subprocess.DEVNULL
        )
        return await process.wait()

    assert await check() == 0
    unstarted.app.status.healthy = False
    assert await check() == 1
