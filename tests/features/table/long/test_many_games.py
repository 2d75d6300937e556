"""One person in several games, and one chat with two."""

import asyncio
import gc

import pytest

from bot.game.state import Game
from bot.service.matches.match import Match
from tests.features.table.live.steps import saying
from tests.features.table.long.steps import long_game
from tests.support.table import Table
from tests.support.world import HOUR

pytestmark = pytest.mark.slow


async def both_kinds(world):
    long = await long_game(world, 3)
    return long, await Table(world, long.group, long.players).start()


async def test_each_prompt_names_its_game_and_no_tap_reaches_another(world):
    kitchen = await long_game(world, 2)
    pair = krysia, _ = kitchen.players
    school = await long_game(world, pair, title="School", forum=True, thread_id=7)
    tables = {
        kitchen: "Kitchen · long game",
        school: "School · long game",
        await Table(world, school.group, pair, 8).start("/longgame"): "School · long game",
        await long_game(world, pair, title="Office"): "Office · long game",
        (live := await Table(world, kitchen.group, pair).start()): "Kitchen · live game",
    }
    await live.all_ready()

    headings = [table.private(krysia).text.splitlines()[0] for table in tables]
    assert all(map(str.startswith, headings, tables.values()))
    assert len(set(headings)) == 5
    for done, table in enumerate(tables, 1):
        await table.press_private(krysia, f"{'ABCDA'[done - 1]}{1 + done // 5}")
        flipped = [(await other.game()).flipped for other in tables]
        assert flipped == [*range(done), *[None] * (5 - done)]


@pytest.mark.both_databases
async def test_games_lists_waiting_turns_first_and_opens_any_of_them(world):
    played = await long_game(world, 2, title="Played")
    pair = krysia, _ = played.players
    await played.flip()
    later = await long_game(world, pair, "3 days", title="Later")
    await long_game(world, pair, "8 h", title="Sooner")
    buried = later.private(krysia)

    listing = await world.whisper(krysia, "/games")

    assert [label.partition(" ·")[0] for label in listing.labels] == [
        "▶ Sooner",
        "▶ Later",
        "Played",
    ]
    assert "Your turn, until Mon, Jan 11, 20:00 (UTC)" in listing.text
    chat = world.tg.private(krysia)
    await world.tap(krysia, listing, listing.labels[2])
    assert "nothing for you to do here just now" in world.last(chat).text
    await world.tap(krysia, listing, listing.labels[1])
    assert buried.deleted
    assert (await world.tap(krysia, world.last(chat), "A1")).text == "You flipped A1."
    assert (await later.game()).flipped == 0
    assert "private chat" in (await played.say(krysia, "/games")).text


async def test_a_live_round_is_played_beside_a_long_game_without_touching_it(world):
    long, live = await both_kinds(world)
    await long.flip()
    before, board = await long.game(), long.screen

    await live.play_round(live.players[1])
    await long.say(long.players[2], "/longgame")

    assert await live.scores() == [2, 6, 2]
    assert await long.game() == before
    assert board.deleted
    assert len(saying(world, long.group, "Still to play")) == 1
    assert saying(world, world.tg.private(long.players[2]), "A game is already on here.")


async def test_commands_ask_which_game_is_meant_only_when_it_is_unclear(world):
    long, live = await both_kinds(world)
    krysia, _, michal = long.players
    long_board, live_board = long.screen, live.screen

    await world.tap(michal, await long.say(michal, "/board"), "Long game")
    assert (long_board.deleted, live_board.deleted) == (True, False)

    await world.tap(michal, await long.say(michal, "/leave"), "Live game")
    assert [(await table.game()).playing for table in (long, live)] == [[0, 1, 2], [0, 1]]
    assert "Michał has left" in (await long.say(michal, "/leave")).text

    question = await long.say(krysia, "/stop")
    assert "for somebody else" in (await world.tap(michal, question, "Long game")).text
    await world.tap(krysia, question, "Long game")
    assert [game["mode"] for game in await world.export()] == ["long"]


def held_in_memory():
    gc.collect()
    return sum(isinstance(thing, Game | Match) for thing in gc.get_objects())


def bot_tasks():
    frames = [task.get_stack(limit=1) for task in asyncio.all_tasks()]
    return sum(stack[0].f_globals["__name__"].startswith("bot.") for stack in frames if stack)


async def test_a_waiting_game_holds_no_task_and_no_memory(world):
    async def footprint():
        await world.wait(HOUR)
        return bot_tasks(), held_in_memory(), world.app.status.leader.scheduler.backlog

    pair = (await long_game(world, 2)).players
    with_one = await footprint()

    for _ in range(6):
        await long_game(world, pair)

    with_seven = await footprint()
    assert with_one[0] > 0
    assert all(seven <= one for seven, one in zip(with_seven, with_one, strict=True))
