"""A chat that refuses us is asked less and less often. Our own trouble ends no game."""

import pytest

from bot.game.state import Phase, Termination
from bot.service.games import extensions
from tests.features.table.live.steps import Log, live_game
from tests.support.table import Table
from tests.support.world import HOUR, MINUTE

pytestmark = pytest.mark.slow

TOPIC = 77


def mute(tg, table, shut):
    tg.mute(table.group, shut, by=table.players[0])


def close_the_topic(tg, table, shut):
    if shut:
        tg.close_topic(table.group, TOPIC)
    else:
        tg.reopen_topic(table.group, TOPIC, by=table.players[0])


def mute_everyone(tg, table, shut):
    """Telegram tells us nothing of this, so the sign is somebody's command."""
    table.group.muted = shut
    if not shut:
        tg.say(table.players[0], table.group, "/help")


async def shut_out(world, shut):
    table = await (await Table.gather(world, 2, thread_id=TOPIC, forum=True)).start("/longgame")
    await table.flip()
    shut(world.tg, table, True)
    await table.press_private(table.players[1], "Take my turn")
    return table


@pytest.mark.parametrize("shut", [mute, close_the_topic, mute_everyone])
async def test_hours_of_refusal_cost_few_calls_and_a_sign_ends_them_at_once(world, shut):
    table = await shut_out(world, shut)
    log = Log(world)

    await world.wait(3 * HOUR)

    assert 3 * 6 <= len(log.to(table.group)) <= 3 * 6 + 20
    assert world.app.status.check()[0]
    shut(world.tg, table, False)
    await world.wait(1)
    assert "Still to play" in table.screen.text


async def test_with_no_sign_the_game_is_back_within_ten_minutes(world):
    table = await shut_out(world, mute_everyone)
    await world.wait(HOUR)

    table.group.muted = False
    await world.wait(10 * MINUTE)

    assert "Still to play" in table.screen.text


async def test_a_game_that_ends_in_a_muted_chat_leaves_no_board(world):
    table = await live_game(world, 2)
    mute(world.tg, table, True)
    await table.all_ready()

    await world.wait(10 * MINUTE + 1)

    assert (await table.game()).outcome.termination is Termination.CHAT_UNREACHABLE
    assert world.watcher.boards_in(table.group) == []


async def test_signs_that_come_to_nothing_are_heeded_less_and_less(world):
    table = await shut_out(world, close_the_topic)
    await world.wait(HOUR)
    log = Log(world)

    for _ in range(40):
        world.tg.join(world.tg.add_user("Newcomer"), table.group)
        await world.wait(3)

    assert len(log.to(table.group)) <= 8


@pytest.mark.parametrize(
    "trouble",
    [{"drop": True}, {"status": 403, "body": "<html>Forbidden</html>"}, {"retry_after": 200}],
    ids=["network", "gateway", "flood"],
)
async def test_trouble_on_the_way_to_a_chat_ends_no_game(world, trouble):
    table = await live_game(world, 2)
    world.tg.fail(chat_id=table.group.id, times=None, **trouble)
    await table.all_ready()
    await world.wait(11 * MINUTE)

    world.tg.clear_faults()
    await world.until(lambda: table.private(table.players[0]))

    assert (await table.press_private(table.players[0], "B3")).text == "You flipped B3."


async def test_even_that_wait_has_an_end_which_blames_nobody(world, monkeypatch):
    monkeypatch.setattr(extensions, "MOST_EXTENSIONS", 1)
    table = await live_game(world, 2)
    world.tg.fail(chat_id=table.group.id, times=None)
    await table.all_ready()

    await world.wait(20 * MINUTE + 1)

    assert (await table.game()).outcome.termination is Termination.STOPPED


async def test_a_flipper_is_not_timed_out_while_their_board_is_on_its_way(world):
    table = await live_game(world, 2)
    krysia = table.players[0]
    world.tg.fail(chat_id=krysia.id, times=2, status=200, hold=19)
    for player in table.players:
        world.tg.tap(player, table.screen, "Ready")

    await world.wait(2 * 19 + 29)

    game = await table.game()
    assert (game.phase, game.flipped) == (Phase.FLIP, None)
