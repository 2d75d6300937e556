"""Each of these works, or is refused by name both at the start and in doctor."""

import os
import ssl
from urllib.parse import parse_qs, urlsplit

import asyncpg
import certifi
import pytest
from aiohttp import web
from sqlalchemy import inspect, text
from telegram.error import NetworkError

from bot.chat.receiving.webhook_watch import webhook_state
from bot.chat.telegram.transport import make_bot
from bot.cli.doctor import doctor
from bot.host.app import App
from bot.host.problems import Problem
from bot.host.settings import config_from, read_settings
from db.address import parse_address
from db.engine import DATABASE_ERRORS, open_engine


@pytest.fixture
def refused(tg, no_settings, capsys):
    """Returns the sentence that both give."""

    async def refused(**settings):
        os.environ.update({"TELEGRAM_API_URL": tg.url, "TELEGRAM_BOT_TOKEN": tg.token} | settings)
        with pytest.raises(Problem) as problem:
            await App(config_from(read_settings())).run()
        assert await doctor(read_settings()) == 1
        assert str(problem.value) in capsys.readouterr().out
        return str(problem.value)

    return refused


@pytest.mark.slow
async def test_a_latin1_database(refused, postgres):
    admin = await asyncpg.connect(postgres.url())
    await admin.execute("CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    await admin.close()

    assert "encoding is LATIN1" in await refused(DATABASE_URL=postgres.url("western"))


@pytest.mark.both_databases
@pytest.mark.parametrize("versions", [["ae1027a6acf"], ["0001"], ["0042"], ["a", "b"], None])
async def test_another_programs_database(refused, database_url, versions):
    engine = open_engine(parse_address(database_url))
    name = "people" if versions is None else "alembic_version"
    async with engine.begin() as db:
        await db.execute(text(f"CREATE TABLE {name} (version_num TEXT)"))
        for version in versions or ():
            await db.execute(text(f"INSERT INTO {name} VALUES (:version)"), {"version": version})

    assert "another program's" in await refused(DATABASE_URL=database_url)

    async with engine.connect() as db:
        assert await db.run_sync(lambda sync: inspect(sync).get_table_names()) == [name]
    await engine.dispose()


@pytest.mark.parametrize(
    ("proxy", "named"),
    [
        ("socks5://a:hunter2@127.0.0.1:9", "SOCKS"),
        ("a:hunter2@127.0.0.1:port", "not a web address"),
    ],
)
async def test_a_proxy_that_cannot_be_used(refused, proxy, named):
    said = await refused(TELEGRAM_API_URL="https://127.0.0.2:9", HTTPS_PROXY=proxy)

    assert said.startswith("HTTPS_PROXY") and named in said and "hunter2" not in said
    os.environ["NO_PROXY"] = "127.0.0.2"
    assert config_from(read_settings()).api_url == "https://127.0.0.2:9"


@pytest.mark.slow
async def test_a_password_given_apart_from_the_address_needs_no_escaping(own_cluster, monkeypatch):
    password = "tea%41cake?a=b@c"
    admin = await asyncpg.connect(own_cluster.url())
    await admin.execute(f"ALTER ROLE cookieflip PASSWORD '{password}'")
    await admin.close()
    (own_cluster.folder / "data/pg_hba.conf").write_text("host all all all scram-sha-256\n")
    await own_cluster.restart()
    engine = open_engine(parse_address(own_cluster.url()))

    monkeypatch.setenv("PGPASSWORD", "teaAcake?a=b@c")
    with pytest.raises(DATABASE_ERRORS, match="password authentication failed"):
        await engine.connect()
    monkeypatch.setenv("PGPASSWORD", password)
    async with engine.connect() as db:
        assert await db.scalar(text("SELECT current_user")) == "cookieflip"
    await engine.dispose()


async def test_a_python_with_no_certificates_uses_the_bundled_ones(
    tg, certificate, monkeypatch, tmp_path
):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(*certificate)
    await web.TCPSite(tg._runner, "127.0.0.1", 0, ssl_context=tls).start()

    async def call():
        bot = make_bot(tg.token, f"https://127.0.0.1:{tg._runner.addresses[-1][1]}")
        async with bot.request:
            return await webhook_state(bot)

    with pytest.raises(NetworkError, match="certificate is not trusted"):
        await call()
    monkeypatch.setattr(certifi, "where", lambda: str(certificate[0]))
    assert (await call()).pending == 0
    dsn = parse_address("postgres://db.example/games?sslrootcert=system").dsn
    assert parse_qs(urlsplit(dsn).query)["sslrootcert"] == [str(certificate[0])]
