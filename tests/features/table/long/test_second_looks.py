"""Every route by which a visitor might try for a second look or a fresh stopwatch."""

import pytest

from tests.features.table.long.steps import long_game
from tests.support.world import DAY, HOUR


class Routes:
    def __init__(self, world, table, visitor):
        self.world, self.table, self.visitor = world, table, visitor
        self.chat = world.tg.private(visitor)
        self.take_turn = self.message.button("Take my turn").data
        self.link = table.screen.button("Open my private chat").url

    @property
    def message(self):
        return self.table.private(self.visitor)

    @property
    def all(self):
        return self.board, self.games, self.deep_link, self.second_device, self.block, self.restart

    async def board(self):
        await self.table.say(self.visitor, "/board")
        await self.world.whisper(self.visitor, "/board")

    async def games(self):
        listing = await self.world.whisper(self.visitor, "/games")
        await self.world.tap(self.visitor, listing, listing.labels[0])

    async def deep_link(self):
        await self.world.follow(self.visitor, self.link)

    async def second_device(self):
        """It still shows the invitation."""
        await self.world.tap_data(self.visitor, self.message, self.take_turn)

    async def block(self):
        self.world.tg.block(self.visitor)
        await self.world.settle()
        await self.world.whisper(self.visitor, "/start")

    async def restart(self):
        await self.world.restart()

    def in_sight(self):
        boards = self.world.watcher.boards_in(self.chat, self.table.group)
        return [self.world.watcher.faces(message) for message in boards]


async def invited(world):
    table = await long_game(world)
    await table.flip()
    return table, table.players[2], Routes(world, table, table.players[2])


async def test_no_route_brings_back_the_old_board_or_resets_a_running_stopwatch(world):
    table, michal, routes = await invited(world)
    await table.visit_to_race(michal)
    (changed,) = routes.in_sight()

    for route in routes.all:
        await world.wait(1)
        await route()
        assert routes.in_sight() == [changed], route.__name__

    assert (await world.tap(michal, routes.message, "B3")).text == "You pointed at B3, in 6.00 s."


@pytest.mark.slow
async def test_no_route_reopens_the_race_from_the_ballot(world):
    table, michal, routes = await invited(world)
    await table.visit_to_race(michal)
    right_tile = routes.message.button("B3").data
    await world.wait(HOUR)
    (one_tile,) = routes.in_sight()

    for route in routes.all:
        await route()
        assert routes.in_sight() == [one_tile], route.__name__
        tap = await world.tap_data(michal, routes.message, right_tile)
        assert tap.text == "The race is over. You lose nothing.", route.__name__

    assert sum(face is not None for face in one_tile) == 1
    await world.wait(DAY - HOUR)
    assert await table.scores() == [2, 2, 2]


async def test_deleting_the_changed_board_does_not_bring_a_fresh_stopwatch(world):
    table, michal, routes = await invited(world)
    await table.visit_to_race(michal)

    world.tg.delete_message(routes.message)
    await world.wait(10)
    await routes.deep_link()
    await world.wait(20)

    assert "You did not point" in table.private(michal).text


async def test_blocking_the_bot_with_the_changed_board_open_does_not_stop_the_clock(world):
    table, michal, routes = await invited(world)
    await table.visit_to_race(michal)

    world.tg.block(michal)
    await world.wait(HOUR)
    world.tg.unblock(michal)
    tap = await world.tap(michal, routes.message, "B3")

    assert tap.text == "The race is over. You lose nothing."
    assert "You pointed too late" in table.private(michal).text


async def test_a_changed_board_that_landed_unconfirmed_cannot_be_begun_again(world):
    table, michal, routes = await invited(world)
    await table.press_private(michal, "Take my turn", "Ready")
    world.tg.fail("editMessageMedia", chat_id=michal.id, apply=True, times=None)
    await world.wait(3)
    (changed,) = routes.in_sight()

    for route in routes.all:
        await world.wait(1)
        await route()
        assert routes.in_sight() == [changed], route.__name__

    assert (await world.tap(michal, routes.message, "B3")).text == "You pointed at B3, in 6.00 s."


async def test_a_visit_can_be_begun_again_until_the_changed_board_appears(world):
    table, michal, routes = await invited(world)
    await table.press_private(michal, "Take my turn")
    (old,) = routes.in_sight()
    await table.press_private(michal, "Ready")
    await world.wait(2)

    await routes.deep_link()
    await world.wait(HOUR)
    assert routes.in_sight() == []
    await table.press_private(michal, "Take my turn")

    assert routes.in_sight() == [old]
    await table.press_private(michal, "Ready")
    await world.wait(3 + 1.5)
    assert (await table.press_private(michal, "B3")).text == "You pointed at B3, in 1.50 s."
