"""An edit that the bot has given up on may still land, after any later one."""

import asyncio

import pytest

from tests.features.table.live.steps import Log, live_game
from tests.features.table.long.steps import long_game


def hold_an_edit(world, chat):
    return world.tg.fail("editMessageMedia", chat.id, status=200, hold=asyncio.Event())


async def land(world, fault):
    assert fault.hits == 1
    fault.hold.set()
    await world.wait(1)


async def test_the_old_board_does_not_return_in_a_visit(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    await table.flip()
    late = hold_an_edit(world, iwona)
    await table.press_private(iwona, "Take my turn")
    await world.wait(1)
    await table.press_private(iwona, "Ready")
    await world.wait(3)
    changed = world.watcher.faces(table.private(iwona))

    await land(world, late)

    assert [world.watcher.faces(m) for m in world.watcher.boards_in(table.private(iwona).chat)] == [
        changed
    ]
    assert (await table.press_private(iwona, "B3")).text.startswith("You pointed at B3")


@pytest.mark.slow
async def test_no_board_goes_into_a_message_that_is_too_old_to_delete(world):
    table = await long_game(world, 2, wait="3 days")
    iwona = table.players[1]
    await table.flip()
    invitation = table.private(iwona)
    await world.wait(49 * 3600)
    assert table.private(iwona) is invitation
    late = hold_an_edit(world, iwona)
    await table.press_private(iwona, "Take my turn")
    await world.wait(1)
    await table.press_private(iwona, "Ready")
    await world.wait(3)
    race = table.private(iwona)

    await land(world, late)

    assert world.watcher.boards_in(race.chat) == [race]


async def test_a_visitors_ballot_keeps_its_buttons(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    await table.flip()
    await table.press_private(iwona, "Take my turn", "Ready")
    late = hold_an_edit(world, iwona)
    await world.wait(3 + 21)
    await table.press_private(iwona, "B3")

    await land(world, late)

    assert world.showing(world.tg.private(iwona), "Heart").silent
    assert world.showing(world.tg.private(iwona), "Pass") is None


@pytest.mark.parametrize("cut_off", ["timeout", "kill"])
async def test_a_live_race_stays_put_and_its_vote_gets_a_new_message(world, cut_off):
    table = await live_game(world, 2)
    await table.all_ready()
    await table.flip()
    cover, late = table.screen, hold_an_edit(world, table.group)
    await world.wait(4)
    if cut_off == "kill":
        await world.kill()
        await world.start()
    await world.until(lambda: "Pass" in cover.labels)
    await table.press(table.players[1], "B3")
    vote = table.screen

    await land(world, late)

    assert world.posts(table.group) == [vote] != [cover]
    await table.press(table.players[1], "Heart", "Blue")
    await world.wait(2)
    assert "Study again" in vote.text


async def test_a_refusal_is_an_answer_and_moves_nothing(world):
    table = await live_game(world, 2)
    await table.all_ready()
    await table.flip()
    cover = table.screen
    world.tg.fail("editMessageMedia", table.group.id, retry_after=1)
    await world.wait(4)

    await table.press(table.players[1], "B3")

    assert "Heart" in str(cover.labels) and not cover.deleted


async def test_a_tap_on_a_wrong_screen_redraws_it_and_a_merely_late_one_does_not(world):
    table = await live_game(world, 2)
    iwona = table.players[1]
    await table.to_race()
    message = table.screen
    race = message.picture, message.buttons
    await table.press(iwona, "B3")
    vote, log = world.watcher.scene(message), Log(world)
    await world.wait(3)
    await world.tap_data(iwona, message, race[1][0][0].data)
    assert log.to(table.group) == []

    message.picture, message.buttons = race
    await world.tap(iwona, message, "A1")

    assert "Heart" in str(message.labels)
    assert world.watcher.scene(message) == vote


async def test_a_tap_on_a_stray_copy_of_a_screen_removes_it(world):
    table = await live_game(world, 2)
    iwona = table.players[1]
    world.tg.fail("sendMessage", iwona.id, apply=True, drop=True)
    await table.to_vote()
    stray = table.private(iwona)
    await world.wait(25)
    assert not stray.deleted

    await world.tap(iwona, stray, "Heart")

    assert stray.deleted
