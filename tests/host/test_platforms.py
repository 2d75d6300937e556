"""The conventions of hosting platforms, and the manual's recipes, with real processes."""

import re
import shlex
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import asyncpg
import pytest
from aiohttp import web

from tests.support.postgres import free_port
from tests.support.process import Program, environment, run_program
from tests.support.remote import ROOT
from tests.support.tools import require

pytestmark = pytest.mark.slow


async def test_pgpassword_is_read_from_the_env_file_or_its_own(own_cluster, tg, tmp_path):
    admin = await asyncpg.connect(own_cluster.url())
    await admin.execute("ALTER ROLE cookieflip PASSWORD 'tea%41 #cake'")
    await admin.close()
    (own_cluster.folder / "data/pg_hba.conf").write_text("host all all all scram-sha-256\n")
    await own_cluster.restart()
    (tmp_path / "password").write_text("tea%41 #cake\n")
    env = environment(tmp_path, tg, DATABASE_URL=own_cluster.url())

    for line, status in [
        ("PGPASSWORD=wrong", 1),
        ("PGPASSWORD='tea%41 #cake'", 0),
        ("PGPASSWORD_FILE=password", 0),
    ]:
        (tmp_path / ".env").write_text(f"{line}\n")
        doctor = await run_program(tmp_path, "doctor", env=env)
        assert doctor.status == status, doctor.out + doctor.err


async def test_ssl_cert_file_is_read_from_the_env_file(tg, certificate, tmp_path):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(*certificate)
    await web.TCPSite(tg._runner, "127.0.0.1", 0, ssl_context=tls).start()
    url = f"https://127.0.0.1:{tg._runner.addresses[-1][1]}"
    env = environment(tmp_path, tg, TELEGRAM_API_URL=url, SSL_CERT_FILE="")
    assert "not trusted" in (await run_program(tmp_path, "doctor", env=env)).out

    (tmp_path / ".env").write_text(f"SSL_CERT_FILE={certificate[0]}\n")
    doctor = await run_program(tmp_path, "doctor", env=env)

    assert doctor.status == 0, doctor.out + doctor.err


async def test_a_platforms_web_service_answers_on_its_port(on_postgres, tmp_path):
    tg, port = on_postgres.tg, free_port()
    (tmp_path / "token").write_text(f"{tg.token}\n")
    bot = await on_postgres.launch(
        TELEGRAM_BOT_TOKEN="",
        TELEGRAM_BOT_TOKEN_FILE=str(tmp_path / "token"),
        COOKIEFLIP_WEBHOOK_URL=f"http://127.0.0.1:{port}/telegram",
        COOKIEFLIP_LOG_LEVEL="debug",
        PORT=str(port),
    )

    ania = await on_postgres.person("Ania")

    assert on_postgres.last(tg.private(ania)) is not None
    assert tg.token not in bot.err


def systemd_unit():
    """Returns the manual's unit, with the program's path changed to the one under test."""
    unit = re.search(r"```ini\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
    return unit.replace("/opt/cookieflip/bin", str(Path(sys.executable).parent))


def test_systemd_accepts_the_manuals_unit(tmp_path):
    require("systemd-analyze", "--version")
    (file := tmp_path / "cookieflip.service").write_text(systemd_unit())

    done = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)

    assert done.returncode == 0 and file.name not in done.stderr, done.stderr


async def test_the_units_command_runs_from_a_home_folder_and_stops_cleanly(tg, tmp_path):
    unit = dict(re.findall(r"^(\w+)=(.*)", systemd_unit(), re.MULTILINE))
    (home := tmp_path / "home").mkdir()
    (home / ".env").write_text(f"TELEGRAM_BOT_TOKEN={tg.token}\n")
    env = environment(tmp_path, tg, TELEGRAM_BOT_TOKEN="", HOME=str(home), XDG_DATA_HOME="")
    folder = unit["WorkingDirectory"].replace("~", str(home))

    async with Program(folder, env=env, command=shlex.split(unit["ExecStart"])) as bot:
        await bot.says("Running as")
        bot.process.terminate()
        assert await bot.finished() == 0

    assert len(list(home.rglob("cookieflip.db"))) == 1


@pytest.mark.parametrize(
    ("target", "tools"), [("run", False), ("playground", False), ("lint", True)]
)
def test_make_installs_development_tools_only_for_development(tmp_path, target, tools):
    require("make", "--version")
    for name in ("Makefile", "pyproject.toml", "uv.lock"):
        shutil.copy(ROOT / name, tmp_path)

    plan = subprocess.check_output(["make", "--dry-run", target], cwd=tmp_path, text=True)

    (sync,) = [line for line in plan.splitlines() if "uv sync" in line]
    assert ("--no-dev" not in sync) == tools
