"""Each screen says what really happened to a player: late, removed, absent or at zero."""

import pytest

from bot.game.state import Phase
from tests.features.table.live.steps import live_game, lower_the_target, saying
from tests.features.table.long.steps import long_game
from tests.support.table import labels_of, other_than
from tests.support.world import DAY, MINUTE

pytestmark = pytest.mark.slow


async def line_of(table, name):
    return next(line for line in (await table.details()).splitlines() if f"{name}:" in line)


async def test_a_tap_just_after_the_race_closed_is_called_late(world):
    table = await live_game(world)
    _, iwona, michal = table.players
    hidden = await table.to_race("B3")
    race, right = table.screen, table.screen.button("B3").data
    assert "Once found, it ends in 3 s." in race.text
    await table.press(iwona, "B3")

    await world.wait(3.1)
    assert "race is over" in (await world.tap_data(michal, race, right)).text
    for racer in (iwona, michal):
        await table.press(racer, *labels_of(hidden))
    await world.wait(2)

    assert "pointed too late" in await line_of(table, "Michał")
    assert "too late" in repr(world.watcher.scene(table.screen))
    await table.say(table.players[0], "/stop")
    (game,) = await world.export()
    late = {"user_id": michal.id, "result": "silent", "points": 0, "late": True}
    assert late in game["races"][0]["players"]


async def test_the_last_racer_may_point_again_after_being_beaten_to_a_wrong_tile(world):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.to_race("B3")
    await table.press(iwona, "A1")

    assert "Pass, or point again" in (await table.press(michal, "A1")).text

    assert (await table.press(michal, "B3")).text.startswith("You have B3")
    assert (await table.game()).phase is Phase.VOTE


async def test_a_removed_flipper_is_not_said_to_have_left(world):
    table = await live_game(world)
    await table.play_round()
    await table.all_ready()
    admin, flipper = table.players[0], await table.flipper()

    await world.tap(admin, await table.say(admin, "/kick"), flipper.first_name)
    await world.wait(3)

    assert "The flipper was removed, so I flipped." in table.screen.text


async def test_a_player_with_no_points_is_not_shown_losing_one(world):
    table = await live_game(world, 4)
    basia, claims = table.players[3], []
    for _ in range(3):
        await table.to_race("B3")
        for racer in await table.users("racers"):
            await table.press(racer, "A1" if racer is basia else "Pass")
        await world.jump(25)
        claims.append((await line_of(table, "Basia")).partition(" · ")[0])

    assert claims == ["Basia: 1 (−1)", "Basia: 0 (−1)", "Basia: 0 (0)"]


async def michal_misses_a_long_turn(world, begins_it=False):
    table = await long_game(world)
    _, iwona, michal = table.players
    hidden = await table.flip("B3")
    await table.visit(iwona, "B3", 2, labels_of(hidden))
    if begins_it:
        await table.visit(michal, "A1", 2)
    await world.jump(DAY + MINUTE)
    return table, michal


async def test_the_warning_goes_after_im_back(world):
    table, michal = await michal_misses_a_long_turn(world)
    assert "Still there?" in table.private(michal).text and "still there?" in table.screen.text

    await table.press_private(michal, "I'm back")
    await world.wait(MINUTE)

    assert saying(world, world.tg.private(michal), "Still there?") == []
    assert saying(world, table.group, "still there?") == []


async def test_a_turn_missed_in_the_last_round_is_explained(world, monkeypatch):
    lower_the_target(monkeypatch)

    _, michal = await michal_misses_a_long_turn(world)

    farewell = world.last(world.tg.private(michal)).text
    assert "Iwona wins" in farewell and "Your round 1: missed the deadline." in farewell


async def test_an_abandoned_visit_is_explained(world):
    _, michal = await michal_misses_a_long_turn(world, begins_it=True)

    assert "✗, missed the deadline. That is −1" in world.last(world.tg.private(michal)).text


async def test_the_next_flipper_sees_the_board_again_only_once_their_vote_is_final(world):
    table = await long_game(world)
    iwona = table.players[1]
    hidden = await table.flip("B3")
    await table.visit(iwona, "B3", 2, other_than(hidden))
    ballot = table.private(iwona)
    right_shape = ballot.button(hidden.shape.title()).data
    assert sum(face is not None for face in world.watcher.faces(ballot)) == 1

    await table.press_private(iwona, "Keep vote, choose flip")

    assert all(world.watcher.faces(table.private(iwona)))
    assert "Voting has closed" in (await world.tap_data(iwona, ballot, right_shape)).text
    await table.press_private(iwona, "A1")
    assert "Voting has closed" in (await world.tap_data(iwona, ballot, right_shape)).text
    assert "change it" not in world.last(world.tg.private(iwona)).text
