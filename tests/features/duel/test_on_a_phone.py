"""A duel's screens, measured in a browser 364 px wide."""

import pytest

from tests.features.duel.steps import Duellist, fill, link_in
from tests.features.test_on_a_phone import real_time, table_of
from tests.support.browser import Phone, message_height, opened

__all__ = ["real_time"]
TALLEST = 648


@pytest.mark.slow
async def test_every_screen_fits(real_time):
    world, heights = real_time, {}
    world.jump = world.wait
    table = await table_of(world, ["Maksymiliana Wiśniewska-Małachowska", "Ben"], "en")
    own, other, third = (Duellist(world, user) for user in table.players)
    async with opened(world.tg.url, phone=True) as page:

        async def measure(name, message=None):
            heights[name] = await message_height(page, message or own.screen)

        await Phone(page).show("private")
        await own.say("/duel")
        await measure("sizes")
        await own.press("Large")
        await measure("study")
        link = link_in(await own.play_out({2: "tile", 4: "shape"}))
        await measure("challenge")
        await other.give_up(link)
        await measure("first result")
        await fill(world, link, 9)
        await third.give_up(link)
        await measure("gathered")

        link = await other.link({1: "pass"}, "Large")
        await fill(world, link, 2)
        await own.follow(link)
        await measure("offer")
        await own.press("Accept")
        await own.play_round("colour")
        await measure("reveal")
        await own.play_out({3: "shape"}, seconds=2, rounds=range(2, 6))
        await measure("result")
        await own.say("/me")
        await measure("tallies")
        await Phone(page).show("group")
        await measure("card", await table.say(own.user, "/duel"))

    assert max(heights.values()) <= TALLEST, heights
