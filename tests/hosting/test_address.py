"""DATABASE_URL as hosting providers hand it out."""

import shutil
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import asyncpg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import text

from db.address import BadAddress, SqliteAddress, parse_address
from db.engine import DATABASE_ERRORS, open_engine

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
        (f"{PLAIN}?sslmode=require&channel_binding=require", f"{PLAIN}?sslmode=require"),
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
def test_any_password_arrives_whole_and_is_never_shown(password, escaped):
    bare = not escaped and not set("%=") & set(password)
    written = password if bare else quote(password, safe="")

    address = parse_address(f"postgres://ania:{written}@db.example/games?sslmode=require")

    parts = urlsplit(address.dsn)
    assert unquote(parts.password) == password
    assert dict(parse_qsl(parts.query)) == {"sslmode": "require"}
    assert str(address) == "Postgres at db.example/games"


@pytest.mark.parametrize(
    ("written", "pooled"),
    [
        (PLAIN, False),
        (f"{PLAIN}?pgbouncer=true", True),
        ("postgres://a:pw@ep-calm-1-pooler.db.example/games", True),
        ("postgres://a:pw@eu.pooler.db.example:6543/games", True),
        ("postgres://a:pw@eu.pooler.db.example:5432/games", False),
    ],
)
def test_a_transaction_pooler_is_recognised(written, pooled):
    assert parse_address(written).pooled is pooled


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
        "sqlite://",
        "sqlite:///:memory:",
    ],
)
def test_a_bad_address_is_refused_without_being_repeated(written):
    with pytest.raises(BadAddress) as refusal:
        parse_address(written)
    assert "hunter2" not in str(refusal.value)


async def ask(url, query):
    engine = open_engine(parse_address(url))
    try:
        async with engine.connect() as connection:
            return tuple((await connection.execute(text(query))).one())
    finally:
        await engine.dispose()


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

    for untrusted in (f"{url}?sslmode=verify-full", f"{url}?sslrootcert=system"):
        with pytest.raises(DATABASE_ERRORS, match="certificate"):
            await ask(untrusted, who)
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
