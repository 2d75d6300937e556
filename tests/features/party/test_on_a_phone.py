"""Every screen of a party fits a phone with its buttons, measured in a browser 364 px wide."""

import pytest

from bot.game.state import Phase
from tests.features.test_on_a_phone import real_time, table_of  # noqa: F401
from tests.support.browser import message_height, opened
from tests.support.party import Party
from tests.support.table import labels_of

CHAT_HEIGHT = 648


@pytest.mark.slow
@pytest.mark.parametrize(("size", "guests"), [(4, 4), (5, 9)])
async def test_every_screen_fits(real_time, size, guests):  # noqa: F811
    world, heights = real_time, {}
    table = await table_of(world, [f"{c}aksymiliana Nowak" for c in "MWNBGHDK"[: guests - 1]], "en")
    party = Party(world, table.group, table.players)
    await party.say(party.players[0], "/settings")
    await world.sql("UPDATE groups SET size = :size", size=size)

    async def measure(message=None):
        message = message or world.last(party.group)
        heights[message.text] = await message_height(page, message)

    async def move_on_to(phase):
        while (game := await party.game()).phase is not phase:
            await world.wait(max(0.01, (game.clock.due - world.clock.now()) / 1000))
            if game.round < 2 or game.outcome:
                await measure()

    party.until = move_on_to
    async with opened(world.tg.url, phone=True) as page:
        await party.start()
        await measure()
        while (await party.game()).outcome is None:
            right, _, hidden = await party.to_race()
            await party.together([(user, right) for user in party.players[:2]])
            await party.until(Phase.VOTE)
            await party.together([(u, label) for u in party.players for label in labels_of(hidden)])
            await party.until(Phase.REVEAL)
        await party.until(Phase.ENDED)

    assert len(party.screen.buttons) == 3 and len(heights) >= 6
    assert max(heights.values()) <= CHAT_HEIGHT, heights
