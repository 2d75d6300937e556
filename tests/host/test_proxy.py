"""The bot is given an address at which nothing answers, and only the proxy knows the way."""

import asyncio
import socket
import ssl
from contextlib import suppress

import pytest


@pytest.fixture
def far_away():
    """Loopback too, but not one of the names for which the bot skips the proxy."""
    with socket.socket() as held:
        try:
            held.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("this system has only one loopback address")
        yield f"127.0.0.2:{held.getsockname()[1]}"


async def pipe(reader, writer):
    with suppress(OSError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
            await writer.drain()
    writer.close()


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.slow
async def test_calls_go_through_the_proxy(on_sqlite, far_away, certificate, scheme):
    tg, heads = on_sqlite.tg, []
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(*certificate)

    async def relay(reader, writer):
        heads.append(head := await reader.readuntil(b"\r\n\r\n"))
        from_tg, to_tg = await asyncio.open_connection("127.0.0.1", tg.url.rpartition(":")[2])
        if head.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await writer.start_tls(tls)
        else:
            to_tg.write(head)
        await asyncio.gather(pipe(reader, to_tg), pipe(from_tg, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        address = f"http://ania:pw@127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        settings = {f"{scheme}_proxy": address, "no_proxy": "elsewhere.example"}
        bot = await on_sqlite.launch(
            cold=scheme == "https",  # aiohttp reads SSL_CERT_FILE as it is imported
            **settings,
            **{name.upper(): value for name, value in settings.items()},
            TELEGRAM_API_URL=f"{scheme}://{far_away}",
            SSL_CERT_FILE=str(certificate[0]),
        )
        ania = await on_sqlite.person("Ania")
        bot.process.terminate()
        await bot.finished()

    assert on_sqlite.last(tg.private(ania)).photo
    opening = f"CONNECT {far_away} " if scheme == "https" else f"POST http://{far_away}/bot"
    assert heads[0].startswith(opening.encode())
    assert b"Proxy-Authorization: Basic YW5pYTpwdw==" in heads[0]
