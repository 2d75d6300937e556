"""Trouble that is not the players' doing must not cost them."""

import asyncio

from bot.playground.methods import METHODS
from db import inbox
from tests.support.table import Table


async def test_a_flipper_whose_board_is_held_up_still_gets_their_time(world):
    table = await (await Table.gather(world, 2)).start()
    flipper = table.players[0]
    world.tg.fail("sendMessage", flipper.id, retry_after=40)
    await table.all_ready()

    await world.wait(40 + 29)

    assert (await table.press_private(flipper, "B3")).text == "You flipped B3."


async def test_the_others_do_not_wait_for_ever_on_a_flipper_who_cannot_be_reached(world):
    table = await (await Table.gather(world, 2)).start()
    world.tg.fail("sendMessage", table.players[0].id, times=None)
    await table.all_ready()

    await world.wait(90)

    assert (await table.game()).flipped is not None


async def test_a_long_games_board_is_deleted_if_we_may_no_longer_send_its_cover(world):
    table = await (await Table.gather(world, 2)).start("/longgame")
    await table.flip()
    world.tg.allow_photos(table.group, False)

    await table.visit_to_race(table.players[1])

    assert world.watcher.boards_in(table.group) == []
    assert "Pass" in table.private(table.players[1]).labels


async def test_the_winner_is_announced_in_words_if_we_may_no_longer_send_photos(world):
    table = await Table.gather(world, 2)
    await world.tap(table.players[0], await table.say(table.players[0], "/settings"), "10 points")
    await table.start()
    while (await table.game()).outcome is None:
        await table.play_round(table.players[1])
    world.tg.allow_photos(table.group, False)

    await table.all_ready()

    assert "Iwona wins" in table.screen.text
    assert world.watcher.boards_in(table.group) == []


async def test_an_inbox_write_that_hangs_is_an_outage(world, monkeypatch):
    table = await (await Table.gather(world, 3)).start()
    await table.to_race()
    store, release = inbox.store, asyncio.Event()

    async def hang(*arguments):
        await release.wait()
        return await store(*arguments)

    monkeypatch.setattr(inbox, "store", hang)
    world.tg.tap(table.players[1], table.screen, "Pass")
    await world.until(lambda: not world.app.status.leader.heartbeat.hearing.is_set())
    world.tg.tap(table.players[2], table.screen, "B3")
    world.clock.skip(60_000)
    release.set()
    await world.settle()

    assert "✅ Michał" in table.screen.text and (await table.game()).turns[2].ms == 0


async def test_an_admin_check_that_cannot_be_read_is_no_crash(world, monkeypatch):
    table = await Table.gather(world, 2)

    async def unreadable(*_):
        return {"role": "administrator"}

    monkeypatch.setitem(METHODS, "getChatMember", unreadable)

    assert "could not check" in (await table.say(table.players[0], "/settings")).text


async def test_taps_on_a_menu_do_not_pile_up_edits(world):
    table = await Table.gather(world, 2)
    menu = await table.say(table.players[0], "/top text")
    world.tg.fail("editMessageMedia", table.group.id, retry_after=30)

    for label in ("This month", "Champions", "Long", "This month"):
        await world.tap(table.players[0], menu, label)

    assert await world.sql("SELECT count(*) FROM outbox") == [(1,)]
    await world.wait(30)
    assert "✓ This month" in menu.labels


async def test_a_chat_taken_off_the_allow_list_cannot_play_again(world):
    table = await (await Table.gather(world, 2)).start()
    await table.say(table.players[0], "/stop")
    await world.restart(allowed_chats=frozenset({1}))

    assert "private" in (await table.press(table.players[0], "Play again")).text
    assert await world.sql("SELECT count(*) FROM games") == [(1,)]
