"""A long game's lobby and rounds, as the group and each visitor see them."""

import pytest

from tests.features.table.live.steps import (
    B3,
    BLUE_HEART,
    GREEN_STAR,
    Log,
    lower_the_target,
    saying,
    stack_the_deck,
)
from tests.features.table.long.steps import long_game
from tests.support.table import Table
from tests.support.world import DAY, HOUR


async def test_the_lobby_stays_open_for_two_days(world):
    table = await Table.gather(world, 2)
    lobby = await table.open("/longgame")
    assert "You have 24 hours for each turn" in lobby.text
    assert {"8 h", "✓ 24 h", "3 days"} <= set(lobby.labels)

    await world.wait(2 * DAY - 1)
    assert "Start" in lobby.labels
    await world.wait(1)

    assert "This lobby has closed" in lobby.text


@pytest.mark.parametrize(("wait", "until"), [("8 h", "Jan 11, 20:00"), ("3 days", "Jan 14, 12:00")])
async def test_the_lobby_s_choice_sets_the_deadline(world, wait, until):
    table = await long_game(world, 2, wait)

    assert f"{until} (UTC)" in table.private(table.players[0]).text


async def test_a_turn_is_announced_by_a_new_message_with_the_group_and_the_deadline(world):
    table = await long_game(world)
    krysia, iwona, michal = table.players
    assert "Waiting for Krysia to flip" in table.screen.text
    assert world.watcher.faces(table.screen)
    await world.wait(HOUR)
    log = Log(world)

    await table.flip()

    for visitor in (iwona, michal):
        (invitation,) = [call.message for call in log.sends(visitor)]
        assert invitation.text.startswith("Kitchen · long game")
        assert "takes a minute" in invitation.text
        assert "Until Tue, Jan 12, 13:00 (UTC)" in invitation.text
        assert (invitation.labels, invitation.silent) == (["Take my turn"], False)
    assert log.sends(krysia) == []
    assert "Still to play: Iwona and Michał" in table.screen.text


@pytest.mark.slow
async def test_a_visit_is_the_old_board_a_cover_the_changed_board_and_a_ballot(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await long_game(world)
    michal = table.players[2]
    await table.flip()
    visit = table.private(michal)

    await world.tap(michal, visit, "Take my turn")
    assert world.watcher.faces(visit)[B3] == BLUE_HEART
    await world.wait(30)
    assert visit.deleted
    visit = world.last(world.tg.private(michal))
    assert "Eyes closed" in visit.text
    assert world.watcher.faces(visit) == ()
    await world.wait(3)
    assert world.watcher.faces(visit)[B3] == GREEN_STAR
    await world.wait(30)
    assert "It was B3. You did not point, and lose nothing." in visit.text
    assert [face for face in world.watcher.faces(visit) if face] == [GREEN_STAR]

    await world.wait(5 * HOUR)
    await table.press_private(michal, "Star", "Blue")
    assert "Your vote is in" in visit.text
    await world.wait(5 * HOUR)
    assert (await table.press_private(michal, "Heart")).text == "Your vote: blue heart."
    await world.wait(14 * HOUR)
    assert "Michał: 4 (+2)" in await table.details()


@pytest.mark.slow
async def test_a_shorter_time_ten_hours_later_takes_the_tile(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await long_game(world)
    krysia, iwona, michal = table.players
    await table.flip()
    await table.visit(iwona, "B3", 4.2)
    assert "You found B3 in 4.20 s" in table.private(iwona).text
    await table.press_private(iwona, "Heart", "Red")
    await world.wait(10 * HOUR)
    log = Log(world)

    await table.visit(michal, "B3", 4.19, ("Star", "Red"))
    await world.wait(2)

    (reveal,) = [call.message for call in log.sends(table.group)]
    assert "Photo finish! Michał beats Iwona by 0.01 s." in reveal.text
    assert "Iwona: 3 (+1) · beaten to B3 by 0.01 s" in await table.details()
    assert "Michał: 4 (+2) · B3 4.19 s ✓" in await table.details()
    await table.press_private(iwona, "A1")
    await table.press_private(krysia, "Take my turn")
    assert "Under B3: blue heart" in (await table.press_private(krysia, "Details")).text
    await table.say(krysia, "/stop")
    (game,) = await world.export()
    assert game["rounds"][0]["pointed"] == [{"user_id": michal.id, "tile": "B3", "ms": 4190}]


async def test_the_slower_of_two_on_a_wrong_tile_counts_as_declining(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await long_game(world)
    await table.flip()

    await table.visit(table.players[1], "A1", 5, ("Star", "Red"))
    await table.visit(table.players[2], "A1", 3, ("Star", "Red"))
    await world.wait(2)

    assert await table.scores() == [2, 2, 1]


@pytest.mark.parametrize("steps", [["Take my turn"], ["Take my turn", "Ready"]])
async def test_the_group_waits_by_name_for_a_first_visitor_who_does_not_finish(world, steps):
    table = await long_game(world)
    await table.flip()

    await table.press_private(table.players[1], *steps)
    assert "Still to play: Michał." in table.screen.text
    await world.wait(120)

    assert "Still to play: Iwona and Michał." in table.screen.text


async def test_the_group_hears_of_a_visit_that_ends_during_the_first(world):
    table = await long_game(world)
    _, iwona, michal = table.players
    await table.flip()
    await table.press_private(iwona, "Take my turn")

    await table.visit(michal, "Pass", 1, ("Star", "Red"))

    assert "Still to play: Iwona." in table.screen.text


async def planned_round(world):
    """Iwona wins round 1 and chooses her flip, and round 2 begins without her."""
    table = await long_game(world)
    _, iwona, michal = table.players
    await table.flip()
    await table.visit(iwona, "B3", 2, ("Heart", "Blue"))
    await table.press_private(iwona, "Keep vote, choose flip")
    assert (await table.press_private(iwona, "D4")).text == "You will flip D4 in the next round."
    await table.visit(michal, "Pass", 2, ("Star", "Red"))
    await world.wait(2)
    return table


@pytest.mark.slow
async def test_a_flip_chosen_at_the_end_of_a_visit_saves_a_wait(world):
    table = await planned_round(world)
    krysia = table.players[0]

    assert "Iwona has flipped a tile" in table.private(krysia).text
    assert "Your round 1: B3" in world.last(world.tg.private(table.players[1])).text
    await table.visit(krysia, "D4", 2)
    assert "You found D4" in table.private(krysia).text


async def test_the_covered_board_still_says_how_the_last_round_went(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await planned_round(world)

    await table.press_private(table.players[0], "Take my turn")

    assert world.watcher.faces(table.screen) == ()
    assert "Iwona: 6 (+4)" in await table.details()
    assert "heart" not in table.screen.text + await table.details()


async def test_a_visit_begun_just_before_the_deadline_may_be_finished(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await long_game(world, 2)
    await table.flip()
    await world.wait(DAY - 1)

    await table.visit(table.players[1], "B3", 20, ("Heart", "Blue"))
    await world.wait(2)

    assert await table.scores() == [2, 6]


@pytest.mark.slow
async def test_a_missed_round_costs_nothing_and_two_make_the_player_away(world):
    table = await long_game(world)
    krysia, iwona, michal = table.players

    for visitor in (iwona, krysia):
        assert "away" not in table.screen.text
        await table.flip()
        await table.visit(visitor, "Pass", 1)
        await world.wait(DAY)

    assert "Michał: 2 (0) · missed the deadline · away" in await table.details()
    assert "Michał is away, but can return." in table.screen.text
    assert table.private(michal).labels[0] == "I'm back"
    assert "You are away" in (await world.whisper(michal, "/games")).text


@pytest.mark.slow
async def test_the_last_reveal_stays_beside_the_winner_for_those_who_were_asleep(
    world, monkeypatch
):
    lower_the_target(monkeypatch)
    table = await long_game(world, 2)
    await table.play_long_out(table.players[1])

    reveal, winner = world.posts(table.group)
    assert "Iwona gets the tile, shape and colour!" in reveal.text and reveal.picture
    assert "Iwona wins with 6 points" in winner.text

    await world.wait(DAY)
    assert world.posts(table.group) == [winner]
    await world.tap(table.players[1], winner, "Play again")
    assert saying(world, table.group, "Who's in for a long game")
