"""Telegram refuses, fails or hangs while the bot is showing a game."""

import asyncio

import pytest

from bot.game.state import Phase, Termination
from tests.support.table import Table
from tests.support.world import MINUTE

UPLOAD = "editMessageMedia"
UNEDITABLE = {"status": 400, "description": "Bad Request: message can't be edited"}


async def under_the_cover(world):
    """A game whose changed board is due in 3 s."""
    table = await (await Table.gather(world)).start()
    await table.all_ready()
    await table.flip("B3")
    return table


def racing(world, table):
    return world.showing(table.group, "Pass") is not None


async def test_a_flood_limit_holds_up_one_group_and_no_other(world):
    flooded, other = await under_the_cover(world), await under_the_cover(world)
    fault = world.tg.fail(chat_id=flooded.group.id, retry_after=40)
    await world.wait(3)
    assert (fault.hits, racing(world, flooded), racing(world, other)) == (1, False, True)

    await world.wait(39)
    assert not racing(world, flooded)
    await world.wait(1 + 2)
    assert (await flooded.press(flooded.players[1], "B3")).text == "You have B3, in 2.00 s."


async def test_moves_made_during_a_flood_limit_are_kept_and_shown_in_order(world):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    race, (_, iwona, michal) = table.screen, table.players
    world.tg.fail(chat_id=table.group.id, retry_after=60)
    await table.press(iwona, "B3")
    await table.press(michal, "A1")
    await world.wait(59)
    assert "Pass" in race.labels

    await world.wait(1)
    assert "✅ Iwona  ❌ Michał" in race.text
    await world.wait(24)
    assert (await table.game()).phase is Phase.VOTE


async def test_replies_keep_their_order_when_the_first_must_be_retried(world):
    user = await world.person("Ania")
    chat = world.tg.private(user)
    expected = [(await world.whisper(user, words)).text for words in ("/help", "/privacy")]
    world.tg.fail(chat_id=chat.id, retry_after=5)
    for words in ("/help", "/privacy"):
        await world.whisper(user, words)
    await world.wait(5)
    assert [message.text for message in world.posts(chat)[-4:]] == expected * 2


@pytest.mark.parametrize("failure", [{"status": 500}, {"drop": True}], ids=["500", "dropped"])
async def test_the_race_clock_waits_for_a_board_whose_upload_fails(world, failure):
    table = await under_the_cover(world)
    fault = world.tg.fail(UPLOAD, table.group.id, times=None, **failure)
    await world.wait(60)
    assert not racing(world, table)
    assert 1 < fault.hits < 12

    world.tg.clear_faults()
    while not racing(world, table):
        await world.wait(0.25)
    await world.wait(19)
    assert (await table.press(table.players[1], "B3")).text.startswith("You have B3, in 19.")


async def test_an_upload_that_hangs_is_given_up_and_holds_up_no_other_group(world):
    hung, other = await under_the_cover(world), await under_the_cover(world)
    fault = world.tg.fail(UPLOAD, hung.group.id, hold=asyncio.Event())
    world.clock.skip(3000)
    await world.until(lambda: fault.hits and racing(world, other))
    tap = await world.tg.tap(other.players[1], other.screen, "B3").wait()
    assert tap.text.startswith("You have B3")
    assert not racing(world, hung)

    # The next try hangs too, and that one the bot must give up by itself.
    second = world.tg.fail(UPLOAD, hung.group.id, hold=asyncio.Event())
    fault.hold.set()
    await world.wait(25)
    assert second.hits == 1
    assert (await hung.press(hung.players[1], "B3")).text.startswith("You have B3")


async def test_an_edit_that_lands_but_times_out_starts_the_race_once(world):
    table = await under_the_cover(world)
    world.tg.fail(UPLOAD, table.group.id, apply=True, hold=asyncio.Event())
    world.clock.skip(3000)
    await world.until(lambda: racing(world, table))
    world.clock.skip(1500)
    tap = await world.tg.tap(table.players[1], table.screen, "B3").wait()
    assert tap.text == "You have B3, in 1.50 s."

    await world.wait(2)
    tap = await world.tg.tap(table.players[2], table.screen, "B3").wait()
    assert tap.text.startswith("Iwona has B3, 2.00 s")
    await world.settle()
    assert len(world.watcher.boards_in(table.group)) == 1


async def test_a_cover_that_was_sent_unconfirmed_never_becomes_a_second_board(world):
    table = await (await Table.gather(world)).start()
    fault = world.tg.fail("sendPhoto", table.group.id, apply=True, drop=True)
    await table.all_ready()
    await world.wait(1)
    await table.flip("B3")
    await world.wait(3)
    assert fault.hits == 1
    assert world.watcher.boards_in(table.group) == [world.showing(table.group, "Pass")]


async def test_the_changed_board_waits_while_the_old_one_cannot_be_removed(world):
    table = await (await Table.gather(world)).start()
    await table.all_ready()
    flipper_chat = world.tg.private(table.players[0])
    world.tg.fail(chat_id=flipper_chat.id, times=None)
    await table.flip("B3")
    await world.wait(10)
    assert world.watcher.boards_in(flipper_chat) and not racing(world, table)

    world.tg.clear_faults()
    await world.wait(10)
    assert racing(world, table) and not world.watcher.boards_in(flipper_chat)


async def test_a_refused_file_id_is_uploaded_again(world):
    table = await (await Table.gather(world)).start()
    await table.play_round()
    world.tg.forget_files()
    world.tg.calls.clear()
    await table.all_ready()

    covers = [call for call in world.tg.calls if call.method == "sendPhoto"]
    assert [(call.status, bool(call.file_names)) for call in covers] == [(400, False), (200, True)]
    assert "eyes closed" in table.screen.text


async def test_a_race_whose_message_cannot_be_edited_begins_once_it_can(world):
    table = await under_the_cover(world)
    world.tg.fail(UPLOAD, table.group.id, times=None, **UNEDITABLE)
    await world.wait(30)
    assert not racing(world, table)

    world.tg.clear_faults()
    await world.until(lambda: racing(world, table))

    assert (await table.press(table.players[1], "B3")).text.startswith("You have B3")


async def test_a_game_whose_message_can_never_be_edited_ends_and_leaves_no_board(world):
    table = await under_the_cover(world)
    world.tg.fail(UPLOAD, table.group.id, times=None, **UNEDITABLE)

    await world.wait(11 * MINUTE)

    assert (await table.game()).outcome.termination is Termination.CHAT_UNREACHABLE
    assert world.watcher.boards_in(table.group) == []


async def test_a_menu_that_cannot_be_edited_is_not_tried_again(world):
    table = await Table.gather(world, 1)
    menu = await table.say(table.players[0], "/settings")
    fault = world.tg.fail("editMessageText", times=None, **UNEDITABLE)

    await world.tap_data(table.players[0], menu, "m:group:target:10")
    await world.wait(MINUTE)

    assert fault.hits == 1
