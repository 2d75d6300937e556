"""The puzzle's result at its tallest, measured in a browser 364 px wide."""

import pytest

from tests.features.test_on_a_phone import real_time, table_of  # noqa: F401
from tests.support.browser import Phone, message_height, opened
from tests.support.puzzle import solve


@pytest.mark.slow
async def test_a_result_with_an_achievement_and_every_offer_fits(real_time):  # noqa: F811
    world, (user,) = real_time, (await table_of(real_time, [], "en")).players
    world.jump = world.wait
    result = await solve(world, user)

    async with opened(world.tg.url, phone=True) as page:
        await Phone(page).show("private")
        height = await message_height(page, result)

    assert "New achievement" in result.text and "🔔 Remind me daily" in result.labels
    assert height <= 648
