"""Pointing at the changed tile."""

from dataclasses import replace

import pytest

from tests.features.table.live.steps import Log, live_game, saying


async def test_a_tap_on_a_taken_tile_is_a_pass_that_says_who_was_quicker(world):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.to_race()

    await table.press(iwona, "B3")
    await world.wait(0.31)
    tap = await table.press(michal, "B3")

    assert tap.text == "Iwona has B3, 0.31 s before you. You lose nothing."
    assert "It was B3" in table.screen.text
    await world.wait(25)
    assert await table.scores() == [2, 4, 2]


async def test_one_may_point_after_passing_but_only_once_and_the_buttons_never_move(world):
    table = await live_game(world, 4)
    _, iwona, michal, _ = table.players
    await table.to_race()
    log = Log(world)

    assert (await table.press(iwona, "Pass", "B3")).text.startswith("You have B3")
    assert (await table.press(michal, "A1", "A2")).text == "You have already pointed."
    assert (await table.press(michal, "Pass")).text == "You have already pointed."

    assert log.to() == []
    await world.wait(20 + 25)
    assert await table.scores() == [2, 4, 1, 2]


async def test_asking_for_the_board_does_not_move_the_buttons_of_a_race(world):
    table = await live_game(world)
    await table.to_race()
    race = table.screen

    await table.say(table.players[0], "/board")

    assert table.screen is race
    await world.wait(20)
    assert len(saying(world, table.group, "It was B3")) == 1


async def test_a_spectator_and_the_flipper_get_toasts_only(world):
    table = await live_game(world)
    spectator = world.tg.add_user("Olek")
    await table.to_race()
    before, log = await table.game(), Log(world)

    assert "not in this game" in (await table.press(spectator, "B3")).text
    assert "you sit this round out" in (await table.press(table.players[0], "B3")).text

    assert await table.game() == before
    assert log.to() == []


async def test_a_tap_after_the_race_has_closed_costs_nothing(world):
    table = await live_game(world)
    await table.to_race()
    wrong_tile = table.screen.button("A1").data
    await world.wait(24)

    tap = await world.tap_data(table.players[1], table.screen, wrong_tile)

    assert tap.text == "The race is over. You lose nothing."
    assert "Nobody pointed." in table.screen.text
    await world.wait(21)
    assert await table.scores() == [2, 2, 2]


@pytest.mark.slow
async def test_buttons_of_the_last_round_and_the_last_game_change_nothing(world):
    table = await live_game(world)
    krysia, _, michal = table.players
    await table.to_race()
    old_message, old_data = table.screen, table.screen.button("A1").data
    await world.wait(20 + 25)
    await table.to_race()
    before = await table.game()

    assert "moved on" in (await world.tap_data(michal, old_message, old_data)).text
    # All that is noted is that he is there.
    assert await table.game() == before.with_player(
        2, replace(before.players[2], idle_rounds=0)
    ).with_turn(2, replace(before.turns[2], seen=True))

    await table.say(krysia, "/stop")
    await table.start()
    await table.to_race()
    before = await table.game()
    assert (await world.tap_data(michal, old_message, old_data)).text == "That game is over."
    assert await table.game() == before


async def test_invented_data_gets_a_toast_and_changes_nothing(world):
    table = await live_game(world)
    await table.to_race()
    real = table.screen.button("B3").data
    _, game_id, _, _, token, _ = real.split(":")
    before, log = await table.game(), Log(world)
    invented = [
        "B3",
        "g:",
        "m:nonsense",
        "🍪" * 16,
        real.replace(":B3", ":E5"),
        real.replace(token, "0" * len(token)),
        real.replace(game_id, "nosuchgame"),
        real.replace(":1:", ":2:"),
        real.replace(":race:", ":flip:"),
    ]

    toasts = {(await world.tap_data(table.players[1], table.screen, d)).text for d in invented}

    assert toasts == {"That button no longer works."}
    assert await table.game() == before
    assert log.to() == []
