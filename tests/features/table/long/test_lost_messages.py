"""Players who cannot be reached, and messages that are gone or too old to delete."""

import pytest

from tests.features.table.live.steps import Log, saying
from tests.features.table.long.steps import long_game
from tests.support.world import DAY, HOUR


async def test_somebody_who_never_started_the_bot_is_mentioned_with_a_link_to_their_turn(world):
    nela = world.tg.add_user("<b>Nela")
    table = await long_game(world, ["Krysia", nela], forum=True, thread_id=77)

    await table.flip()

    (mention,) = saying(world, table.group, "<b>Nela, it's your turn")
    assert f"tg://user?id={nela.id}" in mention.html
    assert "Jan 12, 12:00 (UTC)" in mention.text
    assert (mention.thread_id, mention.silent) == (77, False)
    await world.follow(nela, mention.button("Open my private chat").url)
    await table.visit(nela, "B3", 2)
    assert "You found B3 in 2.00 s" in table.private(nela).text


async def test_a_flipper_who_blocks_the_bot_is_tried_once_for_the_turn_and_once_to_remind(world):
    krysia = await world.person("Krysia")
    world.tg.block(krysia)
    log = Log(world)
    table = await long_game(world, [krysia, "Iwona"])

    await world.wait(DAY)

    assert len(log.to(krysia)) == 2
    assert (
        sum("Krysia, it's your flip" in call.message.text for call in log.sends(table.group)) == 2
    )
    assert not saying(world, table.group, "Krysia, it's your flip")
    assert table.private(table.players[1]).labels == ["Take my turn"]


async def test_unblocking_the_bot_brings_the_waiting_turn(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    world.tg.block(iwona)
    await table.flip()
    await world.wait(HOUR)

    world.tg.unblock(iwona)
    await world.settle()

    assert table.private(iwona).labels == ["Take my turn"]


@pytest.mark.slow
async def test_boards_too_old_to_delete_are_covered_instead(world):
    table = await long_game(world, 2, "3 days")
    krysia = table.players[0]
    group_board, private_board = table.screen, table.private(krysia)

    await world.wait(3 * DAY - HOUR)
    assert world.watcher.boards_in(world.tg.private(krysia)) == [table.private(krysia)]
    await table.flip()
    await world.wait(3 * DAY)

    assert "Under B3" in await table.details()
    assert world.watcher.boards_in(table.group) == [table.screen]
    for message in (group_board, private_board):
        assert (message.deleted, message.labels) == (False, [])
        assert world.watcher.faces(message) == ()
    assert "Krysia: 2" in group_board.text


async def test_messages_that_a_timer_deleted_are_posted_again(world):
    table = await long_game(world)
    iwona = table.players[1]
    await table.flip()
    link = table.screen.button("Open my private chat").url
    world.tg.delete_message(table.screen)
    world.tg.delete_message(table.private(iwona))

    await world.follow(iwona, link)
    await table.visit(iwona, "B3", 2)

    assert "You found B3" in table.private(iwona).text
    assert world.watcher.faces(table.screen) == ()
    assert world.posts(table.group) == [table.screen]
