"""For tests of the page in a browser. Importing them overrides those of `conftest.py`."""

import pytest

from bot.playground import Chat, Telegram, add_page
from tests.playground.support import Clock


@pytest.fixture
def unstarted(clock: Clock) -> Telegram:
    tg = Telegram(now=clock, flood_limits=False)
    add_page(tg, clock.skip)
    return tg


@pytest.fixture
def group(tg: Telegram) -> Chat:
    return next(chat for chat in tg.chats.values() if not chat.is_private)
