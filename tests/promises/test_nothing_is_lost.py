"""Nothing confirmed is lost, and no move counts twice."""

import pytest

from tests.features.table.live.steps import B3, GREEN_STAR, Log, live_game, stack_the_deck
from tests.promises.holding import acknowledged, hold_handling


@pytest.mark.both_databases
async def test_a_crash_after_every_move_loses_none_and_posts_nothing_twice(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await live_game(world)
    krysia, iwona, michal = table.players
    moves = [
        *((table.press, player, "Ready") for player in table.players),
        (table.press_private, krysia, "B3"),
        (world.wait, 3),
        (table.press, iwona, "B3"),
        (table.press, michal, "A1"),
        (table.press, iwona, "Heart", "Blue"),
        (table.press_private, michal, "Heart", "Red"),
        (world.wait, 2),
    ]

    for move, *arguments in moves:
        await move(*arguments)
        log = Log(world)
        await world.kill()
        await world.start()
        assert log.to() == []

    assert await table.scores() == [2, 6, 2]
    assert "Michał: 2 (0) · A1" in await table.details()


@pytest.mark.both_databases
@pytest.mark.usefixtures("every_size")
async def test_a_tap_acknowledged_but_not_yet_handled_survives_a_crash(world, monkeypatch):
    table = await live_game(world)
    await table.to_race()
    await world.wait(1.5)
    go_on = hold_handling(monkeypatch)
    tap = world.tg.tap(table.players[1], table.screen, "B3")
    await acknowledged(world)

    await world.kill()
    assert not tap.answered
    go_on.set()
    await world.restart(down_for=5)

    assert tap.text == "You have B3, in 1.50 s."


async def test_a_flip_tapped_twice_turns_one_tile_once(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await live_game(world, 2)
    krysia = table.players[0]
    await table.all_ready()
    before = world.watcher.faces(table.private(krysia))

    taps = [world.tg.tap(krysia, table.private(krysia), tile) for tile in ("B3", "B3", "A1")]
    await world.wait(3)

    assert [tap.text for tap in taps] == [
        "You flipped B3.",
        *["The tile has already been chosen."] * 2,
    ]
    assert world.watcher.faces(table.screen) == (*before[:B3], GREEN_STAR, *before[B3 + 1 :])


@pytest.mark.usefixtures("every_size")
async def test_a_wrong_tile_tapped_twice_costs_one_point(world):
    table = await live_game(world)
    await table.to_race()

    taps = [world.tg.tap(table.players[1], table.screen, "A1") for _ in range(2)]
    await world.wait(20 + 25)

    assert taps[1].text == taps[0].text == "You have A1, in 0.00 s."
    assert await table.scores() == [2, 1, 2]


async def test_an_update_delivered_again_does_not_undo_a_later_vote(world):
    table = await live_game(world)
    iwona = table.players[1]
    await table.to_vote()
    first = await table.press(iwona, "Star")
    await table.press(iwona, "Heart")

    for _ in range(2):
        world.tg.repeat_update(first.update_id)
        await world.settle()
        await world.restart()

    assert first.answers == 1
    assert (await table.press(iwona, "Blue")).text == "Your vote: blue heart."


@pytest.mark.usefixtures("every_size")
async def test_a_reveal_whose_edit_lands_but_fails_is_scored_once(world):
    table = await live_game(world, 2)
    await table.to_vote(finder=table.players[1])
    world.tg.fail("editMessageMedia", chat_id=table.group.id, apply=True, drop=True)

    await world.wait(25)
    await world.kill()
    await world.start()

    assert "Iwona: 4 (+2)" in await table.details()
    await table.say(table.players[0], "/stop")
    (game,) = await world.export()
    assert ([player["score"] for player in game["players"]], len(game["rounds"])) == ([2, 4], 1)
