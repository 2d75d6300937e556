"""The flipper's private board in a live game, when things are not straightforward."""

from tests.support.table import Table


async def flipping(world):
    table = await (await Table.gather(world, 2)).start()
    await table.all_ready()
    return table, table.players[0]


async def test_the_groups_button_does_not_pull_the_board_from_under_the_flippers_thumb(world):
    table, flipper = await flipping(world)
    prompt = table.private(flipper)

    await world.follow(flipper, table.screen.button("Open my private chat").url)

    assert table.private(flipper) is prompt


async def test_the_groups_button_brings_back_a_board_that_the_flipper_deleted(world):
    table, flipper = await flipping(world)
    world.tg.delete_message(table.private(flipper))

    await world.follow(flipper, table.screen.button("Open my private chat").url)

    assert "B3" in table.private(flipper).labels
