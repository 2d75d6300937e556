"""The private flip, and flippers who cannot be reached."""

import pytest

from tests.features.table.live.steps import Log, live_game
from tests.support.table import Table


async def shut_out(world, how):
    """A game at its first cover, whose flipper the bot cannot write to."""
    flipper = world.tg.add_user("Nela") if how == "never started" else await world.person("Nela")
    table = await (await Table.gather(world, [flipper, "Iwona"])).start()
    if how == "blocked":
        world.tg.block(flipper)
    await table.all_ready()
    return table, flipper


async def test_the_flipper_s_board_goes_at_the_flip_and_the_cover_lasts_three_seconds(world):
    table = await live_game(world, 2)
    krysia, iwona = table.players
    await table.all_ready()
    assert table.private(iwona) is None
    prompt = table.private(krysia)
    assert "Then go back to Kitchen. You sit this round out." in prompt.text
    log = Log(world)

    await table.flip()
    await world.wait(2.99)

    assert world.watcher.boards_in(table.group, world.tg.private(krysia)) == []
    assert prompt.deleted and log.sends(krysia) == []
    await world.wait(0.01)
    assert "which tile changed?" in table.screen.text


@pytest.mark.parametrize("how", ["never started", "blocked"])
async def test_the_group_s_button_opens_the_prompt_of_an_unreachable_flipper(world, how):
    table, flipper = await shut_out(world, how)
    await world.wait(20)

    await world.follow(flipper, table.screen.button("Open my private chat").url)
    await world.wait(20)

    assert len(world.watcher.boards_in(world.tg.private(flipper))) == 1
    assert (await table.press_private(flipper, "C2")).text == "You flipped C2."
    assert "which tile changed?" in table.screen.text


@pytest.mark.parametrize("how", ["never started", "blocked"])
async def test_an_unreachable_flipper_is_not_retried_and_the_deadline_moves_on(world, how):
    table, flipper = await shut_out(world, how)
    log = Log(world)

    await world.wait(30)

    assert "which tile changed?" in table.screen.text
    assert log.to(flipper) == []


async def test_a_flipper_who_blocks_the_bot_with_the_board_open_does_not_halt_the_game(world):
    table = await live_game(world, 2)
    await table.all_ready()
    log = Log(world)

    world.tg.block(table.players[0])
    await world.wait(30)

    assert "which tile changed?" in table.screen.text
    assert len(log.to(table.players[0])) == 1
    world.tg.unblock(table.players[0])
    await world.settle()
    assert world.watcher.boards_in(world.tg.private(table.players[0])) == []


async def test_the_group_s_button_shows_no_board_to_anyone_but_the_flipper(world):
    table = await live_game(world, 2)
    iwona, stranger = table.players[1], world.tg.add_user("Olek")
    await table.all_ready()

    for person, reply in ((iwona, "write here on your turn"), (stranger, "you are not in it")):
        await world.follow(person, table.screen.button("Open my private chat").url)
        assert reply in world.last(world.tg.private(person)).text
        assert world.watcher.boards_in(world.tg.private(person)) == []


async def test_a_flipper_who_runs_out_of_time_is_told_and_still_sits_out(world):
    table = await live_game(world, 2)
    krysia = table.players[0]
    await table.all_ready()

    await world.wait(30)

    assert "I flipped a tile for you" in world.last(world.tg.private(krysia)).text
    assert "you sit this round out" in (await table.press(krysia, "A1")).text


async def test_the_flipper_s_board_is_deleted_before_a_leftover_ballot(world):
    table = await live_game(world, 2)
    iwona = table.players[1]
    await table.to_vote()
    await table.press(iwona, "Star", "Red")
    world.tg.fail("deleteMessage", chat_id=iwona.id, times=None)
    await world.wait(2)
    await table.all_ready()
    board = table.private(iwona)
    world.tg.clear_faults()
    log = Log(world)

    await table.flip()

    assert int(log.to(iwona, "delete")[0].params["message_id"]) == board.id
    assert len(log.to(iwona, "delete")) == 2
