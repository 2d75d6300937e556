"""Computer players at a group's table."""

import pytest

from bot.game.state import Level, Phase
from tests.support.polyglot import choose
from tests.support.table import Table, labels_of

both_modes = pytest.mark.parametrize("command", ["/play", "/longgame"])


def level_button(lobby):
    return next(label for label in lobby.labels if "↻" in label)


async def with_a_computer(world, command):
    table = await Table.gather(world, 1)
    await choose(table, "10 points")
    await table.open(command)
    await table.press(table.players[0], "Add computer", "Start")
    return table


@both_modes
async def test_a_computer_is_added_given_a_level_and_removed(world, command):
    table = await Table.gather(world, 1)
    (host,), lobby, levels = table.players, await table.open(command), set()
    assert "add a computer" in (await table.press(host, "Start")).text

    await table.press(host, "Add computer")
    for _ in Level:
        levels.add(level := (await table.game()).players[1].level)
        assert f"Computer ({level})" in lobby.text
        await table.press(host, level_button(lobby))
    await table.press(host, "Remove")

    assert levels == set(Level)
    assert "1 of 4" in lobby.text and "Computer" not in lobby.text


async def test_only_a_seated_player_adds_a_computer(world):
    table = await Table.gather(world, 1)
    lobby = await table.open()

    tap = await table.press(await world.person("Olek"), "Add computer")

    assert (tap.text, "1 of 4" in lobby.text) == ("Press Join first.", True)


async def test_computers_do_not_keep_a_lobby_open_by_themselves(world):
    table = await Table.gather(world, 1)
    lobby = await table.open()

    await table.press(table.players[0], "Add computer", "Add computer", "Leave")

    assert "closed" in lobby.text


@pytest.mark.slow
async def test_one_person_plays_a_live_game_against_a_computer(world):
    table = await with_a_computer(world, "/play")
    (host,) = table.players

    while (game := await table.game()).phase is not Phase.ENDED:
        if game.phase in (Phase.STUDY, Phase.REVEAL):
            await table.press(host, "Ready")
        elif game.phase is Phase.FLIP and game.flipper == 0 and game.flipped is None:
            await table.flip()
        elif game.phase is Phase.POINT and game.flipper and not game.turns[0].acted:
            await table.press(host, "Pass")
        elif game.phase is Phase.VOTE and game.flipper and not game.turns[0].voted:
            await table.press(host, *labels_of(game.tiles.down[game.flipped]))
        else:
            await world.wait(3)

    assert "Unrated: a computer played" in await table.result_of(host)
    (played,) = await world.export()
    computer = played["players"][1]["user_id"]
    assert computer < 0 and played["termination"] == "won"
    for one in played["rounds"][::2]:
        assert [vote["user_id"] for vote in one["votes"]] == [computer]
        assert all(claim["ms"] >= 1000 for claim in one["pointed"])
    assert all(call.chat_id != computer for call in world.tg.calls)


@pytest.mark.slow
async def test_one_person_plays_a_long_game_against_a_computer(world):
    table = await with_a_computer(world, "/longgame")
    (host,) = table.players

    while (game := await table.game()).outcome is None:
        if game.phase is Phase.FLIP:
            await table.flip()
        elif game.flipper and not game.turns[0].voted:
            await table.visit(host, "Pass", 1, labels_of(game.tiles.down[game.flipped]))
        else:
            await world.wait(2)
    await world.wait(10)

    assert "Unrated: a computer played" in await table.result_of(host)
    assert (await world.export())[0]["termination"] == "won"


@both_modes
async def test_computers_do_not_play_on_when_the_last_person_leaves(world, command):
    table = await Table.gather(world, 1)
    await table.open(command)
    await table.press(table.players[0], "Add computer", "Add computer", "Start")

    await table.say(table.players[0], "/leave")

    assert "too few players" in table.screen.text
