"""Everything that the real bot shows, in every language, with the longest names.

The tour plays each command that opens a game, and then walks through every menu. It knows them
from the routing table and their buttons, so most new modes and menus are on it without being added.
"""

from functools import cache
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

from bot.chat.profile.publisher import Publisher
from bot.chat.wording import LANGUAGES
from tests.chat.wording.tour.duels import draw_every_duel
from tests.chat.wording.tour.games import play_every_mode
from tests.chat.wording.tour.menus import walk_every_menu
from tests.chat.wording.tour.record import Record
from tests.chat.wording.tour.schedules import draw_every_post
from tests.support.table import Table
from tests.support.world import World, simulate

NAMES = [f"{letter}aksymiliana Wiśniewska-Małachowska" for letter in "MWNBGHD"]
NAMES.insert(3, "عبد الرحمن بن محمد الهاشمي القرشي")
TITLE = "Wednesday Memory Club of Warsaw West and Friends"
USES_THE_TOUR = [pytest.mark.slow, pytest.mark.timeout(900)]
"""The first test to ask for the tour waits for it, which takes minutes on a busy machine."""


@cache
def tour(languages=LANGUAGES):
    """It is made once in a process."""
    with TemporaryDirectory() as folder:
        return simulate(_tour(f"sqlite:///{folder}/tour.db", languages))


async def _tour(database_url, languages):
    async def unpublished(*_):
        pass

    async with World(database_url) as world:
        record = Record(world.tg.now, languages)
        with record.listening(), patch.object(Publisher, "_publish", unpublished):
            await world.start()
            table = await Table.gather(world, NAMES, TITLE)
            await play_every_mode(table)
            await walk_every_menu(table, record)
            draw_every_post(table, record)
            draw_every_duel(table, record)
    return record
