"""The buttons of /top, measured in a browser 364 px wide."""

import pytest

from bot.chat.handlers.feature import Feature
from bot.features.scoreboards.handlers.podiums import all_boards
from bot.features.scoreboards.screens import CHAMPIONS
from tests.features.scoreboards.test_menus import Snacks
from tests.features.test_on_a_phone import real_time, table_of  # noqa: F401
from tests.support.browser import message_height, opened, shown

CUT_SHORT = "keys => keys.filter(k => k.scrollWidth > k.clientWidth).map(k => k.textContent)"


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "pl"])
async def test_no_label_is_cut_short_even_with_one_more_board(real_time, language, add_feature):  # noqa: F811
    world, table = real_time, await table_of(real_time, [], language)
    user, cut = table.players[0], []
    top = await table.say(user, "/top text")
    async with opened(world.tg.url, phone=True) as page:
        first, *others = all_boards()
        for extra in ([], [Snacks()]):
            add_feature(Feature(boards=extra))
            ticks = [(first, span) for span in (*first.spans, CHAMPIONS, *first.earlier_spans)]
            ticks += [(board, board.default_span) for board in others]
            for board, span in ticks:
                await world.wait(10)
                await world.tap_data(user, top, f"m:toptext:{table.group.id}:{board.name}:{span}:0")
                await message_height(page, top)
                cut += await shown(page, top).locator(".key").evaluate_all(CUT_SHORT)

    assert "Snacks" in top.labels and cut == []
