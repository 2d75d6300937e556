import os
from collections.abc import AsyncIterator

import aiohttp
import pytest

from bot.playground import Chat, Telegram, User
from tests.playground.support import Api, Clock


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
def spec_path() -> str:
    path = os.environ.get("COOKIEFLIP_BOT_API_SPEC")
    if not path:
        pytest.skip("COOKIEFLIP_BOT_API_SPEC is not set: nothing is checked against the Bot API")
    return path


@pytest.fixture
def unstarted(clock: Clock) -> Telegram:
    """Override this to configure the server."""
    return Telegram(now=clock, flood_limits=False)


@pytest.fixture
async def tg(unstarted: Telegram) -> AsyncIterator[Telegram]:
    await unstarted.start()
    yield unstarted
    await unstarted.stop()


@pytest.fixture
async def api(tg: Telegram) -> AsyncIterator[Api]:
    async with aiohttp.ClientSession() as session:
        yield Api(tg, session)


@pytest.fixture
def ania(tg: Telegram) -> User:
    return tg.add_user("Ania")


@pytest.fixture
def bartek(tg: Telegram) -> User:
    return tg.add_user("Bartek", language_code="pl")


@pytest.fixture
def group(tg: Telegram, ania: User, bartek: User) -> Chat:
    return tg.add_group("Kitchen", members=[ania, bartek], admins=[ania])
