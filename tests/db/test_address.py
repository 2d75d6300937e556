"""DATABASE_URL as hosting providers hand it out."""

import asyncio
import shutil
import socket
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import asyncpg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import text

from bot.host import storage
from bot.host.problems import Problem
from db.address import CONNECT_SECONDS, SqliteAddress, parse_address
from db.address_options import BadAddress
from db.engine import open_engine

PLAIN = "postgresql://ania:pw@db.example:5432/games"
PASSWORD = "p@ss/w#r?d:1"


@pytest.mark.parametrize(
    ("written", "dsn"),
    [
        (PLAIN, PLAIN),
        (PLAIN.replace("postgresql", "postgres"), PLAIN),
        (PLAIN.replace("postgresql", "postgresql+psycopg2"), PLAIN),
        (f'  "{PLAIN}"\n', PLAIN),
        (f"psql '{PLAIN}'", PLAIN),
        (f"{PLAIN}?schema=public&connection_limit=5", PLAIN),
        (f"{PLAIN}?sslmode=require&supa=base-pooler.x", f"{PLAIN}?sslmode=require"),
        (f"{PLAIN}?pgbouncer=true&connect_timeout=15&pool_timeout=15", PLAIN),
        (f"{PLAIN}?workaround=supabase-pooler.vercel", PLAIN),
        (f"{PLAIN}?serverVersion=16&charset=utf8&keepalives_idle=30", PLAIN),
        (f"{PLAIN}?options=endpoint%3Dep-calm-1", f"{PLAIN}?options=endpoint%3Dep-calm-1"),
        (f"jdbc:{PLAIN}?targetServerType=master", f"{PLAIN}?target_session_attrs=primary"),
        (f"jdbc:{PLAIN}?ApplicationName=bot&prepareThreshold=0", f"{PLAIN}?application_name=bot"),
        (
            f"jdbc:{PLAIN}?ssl=true&sslfactory=org.postgresql.ssl.NonValidatingFactory",
            f"{PLAIN}?sslmode=require",
        ),
        (f"{PLAIN}?user=ania&port=5432&sslkey=", f"{PLAIN}?user=ania&port=5432"),
        (f"{PLAIN}?ssl=false", f"{PLAIN}?sslmode=disable"),
        (f"{PLAIN}?requiressl=0&channel_binding=prefer", PLAIN),
        (f"{PLAIN}?ssl=true", f"{PLAIN}?sslmode=require"),
        (f"{PLAIN}?application_name=a@b", f"{PLAIN}?application_name=a%40b"),
        ("postgres://a@corp:pw@db.example/games", "postgresql://a%40corp:pw@db.example/games"),
        ("postgres://a:pw@[::1]:5432/games", "postgresql://a:pw@[::1]:5432/games"),
        ("postgres://a@one:1,two:2/games", "postgresql://a@one:1,two:2/games"),
    ],
)
def test_a_postgres_address_is_read(written, dsn):
    assert parse_address(written).dsn == dsn


@given(st.text(st.characters(codec="utf-8"), min_size=1), st.booleans())
@pytest.mark.slow
def test_any_password_arrives_whole_and_is_never_shown(password, escaped):
    bare = not escaped and not set("%=") & set(password)
    written = password if bare else quote(password, safe="")

    address = parse_address(f"postgres://ania:{written}@db.example/games?sslmode=require")

    parts = urlsplit(address.dsn)
    assert unquote(parts.password) == password
    assert dict(parse_qsl(parts.query)) == {"sslmode": "require"}
    assert str(address) == "Postgres at db.example/games"


@pytest.mark.parametrize(
    ("written", "path"),
    [
        ("sqlite:////var/games.db", "/var/games.db"),
        ("sqlite+aiosqlite:///games.db", "games.db"),
        ("sqlite:///~/games.db", "~/games.db"),
    ],
)
def test_a_sqlite_address_is_read(written, path):
    assert parse_address(written) == SqliteAddress(Path(path).expanduser().absolute())


@pytest.mark.parametrize(
    "written",
    [
        "mysql://ania:hunter2@db.example/games",
        "hunter2",
        "postgres://ania:hunter2@db.example:port/games",
        "postgres://ania:hunter2@one:1,two:x/games",
        "postgres://ania:hunter2/games",
        "host=db.example port=x password=hunter2",
        "host=db.example password='hunter2",
        "host=db.example password=my hunter2",
        "postgres://ania:12?ssl=1&hunter2=x@db.example/games",
        "postgres://db.example/games?password=my&hunter2",
        "postgres://ania:pw@db.example/games?password=hunter2",
        "sqlite://",
        "sqlite:///:memory:",
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(written):
    with pytest.raises(BadAddress) as refusal:
        parse_address(written)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("schema=games", "schema .* options=-csearch_path"),
        ("currentSchema=games", "currentSchema .* default schema"),
        ("search_path=games", "search_path"),
        ("sslmod=require", "sslmod .* write sslmode"),
        ("username=ola", "username .* write user"),
        ("sslmode=yes-please", "sslmode .* verify-full"),
        ("sslmode=", "sslmode"),
        ("gssencmode=require", "gssencmode"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("channel_binding=always", "channel_binding"),
        ("sslmode=disable&amp;ssl=true", "amp;ssl"),
        ("service=games", "service"),
        ("connect_timeout=soon", "connect_timeout"),
        ("host=/run/postgresql", "host disagrees"),
        ("port=5433", "port disagrees"),
        ("dbname=other", "dbname disagrees"),
        ("options=-ca%3D1&options=-cb%3D2", "options twice"),
    ],
)
def test_an_option_that_would_not_be_obeyed_is_refused_by_name(option, named):
    with pytest.raises(BadAddress, match=named):
        parse_address(f"{PLAIN}?{option}")


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("host=db.example schema=games", "schema"),
        ("postgres://db.example/games?port=5433", "port"),
        ("sqlite:///games.db?mode=ro", "mode"),
    ],
)
def test_options_are_checked_in_every_form_of_address(written, named):
    with pytest.raises(BadAddress, match=f"its option '?{named}"):
        parse_address(written)


@pytest.mark.parametrize(
    "option",
    [
        "sslMode=require",
        "SSLMODE=Require",
        "ssl_mode=require",
        "ssl-mode=REQUIRED",
        "requiressl=1",
        "tls=true",
        "useSSL=true",
        "ssl",
        "ssl=true&sslmode=prefer",
        "channel_binding=require",
        "sslaccept=strict",
        "sslrootcert={certificate}",
        "application_name=bot#1&sslmode=require",
    ],
)
async def test_an_address_that_asks_for_tls_is_refused_by_a_server_without_it(
    postgres, certificate, option
):
    address = parse_address(f"{postgres.url()}?{option.format(certificate=certificate[0])}")

    with pytest.raises(Problem, match=r"rejected SSL.* turn TLS on .* sslmode=disable"):
        async with storage.as_it_is(address):
            pass


async def test_the_advice_for_a_schema_puts_the_tables_there(postgres):
    admin = await asyncpg.connect(url := await postgres.new_database())
    await admin.execute("CREATE SCHEMA games")
    await admin.close()

    async with storage.migrated(parse_address(f"{url}?options=-csearch_path%3Dgames")):
        found = await ask(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'inbox'")

    assert found == ("games",)


async def test_a_silent_server_is_given_the_connect_timeout():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgres://a@127.0.0.1:{silent.getsockname()[1]}/games?connect_timeout=1"
        async with asyncio.timeout(CONNECT_SECONDS - 1):
            with pytest.raises(TimeoutError):
                await ask(url, "SELECT 1")


async def ask(url, query):
    engine = open_engine(parse_address(url))
    try:
        async with engine.connect() as connection:
            return tuple((await connection.execute(text(query))).one())
    finally:
        await engine.dispose()


@pytest.mark.slow
async def test_every_form_connects_with_a_password_and_tls(own_cluster, certificate, monkeypatch):
    data, port = own_cluster.folder / "data", own_cluster.port
    for source, name in zip(certificate, ("server.crt", "server.key"), strict=True):
        shutil.copy(source, data / name)
        shutil.chown(data / name, data.stat().st_uid)
        (data / name).chmod(0o600)
    admin = await asyncpg.connect(own_cluster.url())
    await admin.execute(f"CREATE ROLE ania LOGIN PASSWORD '{PASSWORD}'")
    await admin.execute("ALTER SYSTEM SET ssl = on")
    await admin.close()
    (data / "pg_hba.conf").write_text(
        "local all all scram-sha-256\nhostssl all all 127.0.0.1/32 scram-sha-256\n"
    )
    await own_cluster.restart()
    monkeypatch.setenv("HOME", str(own_cluster.folder))
    escaped, where = quote(PASSWORD, safe=""), f"127.0.0.1:{port}/postgres"
    url = f"postgres://ania:{escaped}@{where}"
    who = "SELECT current_user, ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"

    assert await ask(f"{url}?sslMode=require", who) == ("ania", True)
    for verifying in ("sslmode=verify-full", "sslrootcert=system", "channel_binding=require"):
        with pytest.raises(Problem, match=r"certificate verify failed.* add sslrootcert=FILE"):
            async with storage.as_it_is(parse_address(f"{url}?{verifying}")):
                pass
        named = f"{url}?{verifying.replace('system', '')}&sslrootcert={certificate[0]}"
        assert await ask(named, who) == ("ania", True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    for form in (
        url,
        f"postgresql+asyncpg://ania:{PASSWORD}@{where}?ssl=true",
        f"{url}?sslmode=require&channel_binding=require&connect_timeout=10&schema=public",
        f"{url}?sslmode=no-verify&options=-c%20statement_timeout%3D9000",
        f"{url}?sslmode=verify-full",
        f"{url}?sslmode=verify-full&sslrootcert=system",
        f"{url}?sslmode=verify-ca&sslrootcert={certificate[0]}",
        f"jdbc:postgresql://{where}?user=ania&password={escaped}&sslmode=require",
        f"host=127.0.0.1 port={port} dbname=postgres user=ania password='{PASSWORD}'",
    ):
        assert await ask(form, who) == ("ania", True), form
    by_socket = f"postgres://ania:{escaped}@/postgres?host={own_cluster.folder}&port={port}"
    assert await ask(by_socket, who) == ("ania", False)
