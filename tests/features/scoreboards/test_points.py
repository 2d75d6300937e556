"""The month's points race, and the order of the boards."""

import pytest

from bot.game.state import Level
from tests.features.scoreboards.quick import HALF, NOTHING, PERFECT, QuickGame, win
from tests.features.scoreboards.reading import board, crowned, leaders, my_result
from tests.scripts import seasons
from tests.support.table import Table
from tests.support.world import DAY


async def against_a_computer(table, user, wins):
    acts = (PERFECT, NOTHING) if wins else (NOTHING, PERFECT)
    await QuickGame(table, [user], computer=Level.EASY).repeat(*acts).store(announce=False)


async def test_the_closing_message_and_the_board_give_the_same_points_and_the_rule(world):
    table = await Table.gather(world, 4)

    closing = await QuickGame(table).repeat(NOTHING, PERFECT, HALF, NOTHING).store()

    for name, points in {"Iwona": "+5", "Michał": "+2", "Basia": "0"}.items():
        assert f"Points for this month: {points}." in await my_result(table, closing, name)
    month = await board(table, "This month")
    assert [row[:3] for row in leaders(month)] == [
        (1, "Iwona", "5"),
        (2, "Michał", "2"),
        (3, "Krysia", "0"),
        (3, "Basia", "0"),
    ]
    assert "a point for each person you beat" in month.text and "best 8 games" in month.text


async def test_a_stopped_game_earns_nothing(world):
    table = await Table.gather(world, 2)

    closing = await QuickGame(table).round(NOTHING, PERFECT).stop().store()

    assert "Points" not in await my_result(table, closing, "Iwona")
    assert leaders(await board(table, "This month")) == []


@pytest.mark.slow
@pytest.mark.both_databases
async def test_five_wins_in_eight_games_beat_one_win_at_eight_seats(world):
    table = await Table.gather(world, ["Regular", "Rival", "Newcomer", *"ABCDEFG"])
    regular, rival, newcomer, *others = table.players
    for game, winner in enumerate([regular, rival] * 3 + [regular] * 2):
        if game in (3, 6):
            await world.restart(down_for=DAY)
        await win(table, winner, [regular, rival])
    await win(table, newcomer, [newcomer, *others])

    all_time = await board(table, "All time")
    first, second, third = leaders(all_time)[:3]
    assert [first[1], second[1], third[1]] == ["Regular", "Rival", "Newcomer"]
    assert int(third[2].removesuffix("?")) > int(first[2])
    assert "Players with five rated games are listed first" in all_time.text
    assert leaders(await board(table, "This month"))[0] == (1, "Regular", "15", 5)
    await world.restart(down_for=31 * DAY)
    assert await crowned(table) == ["January 2027: 👑 Regular · 5 wins"]


async def test_only_the_best_eight_games_count(world):
    table = await Table.gather(world, 3)
    krysia = table.players[0]
    for _ in range(9):
        await win(table, krysia, table.players[:2])
    assert leaders(await board(table, "This month"))[0] == (1, "Krysia", "24", 9)

    await win(table, krysia)

    assert leaders(await board(table, "This month"))[0] == (1, "Krysia", "25", 10)


@pytest.mark.both_databases
@pytest.mark.slow
async def test_against_computers_losing_never_helps_and_there_is_a_champion(world):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    for user, wins in ((krysia, True), (krysia, False), (krysia, False), (iwona, True)):
        await against_a_computer(table, user, wins)

    month, all_time = await board(table, "This month"), await board(table, "All time")

    assert leaders(month) == [(1, "Iwona", "1", 1), (2, "Krysia", "1", 1)]
    assert leaders(all_time) == [(1, "Iwona", "–", 1), (2, "Krysia", "–", 1)]
    assert "– means no rated game yet" in all_time.text and "?" not in all_time.text
    await world.restart(down_for=31 * DAY)
    assert await crowned(table) == ["January 2027: 👑 Iwona · 1 win"]


async def test_nobody_is_crowned_for_losing_to_a_computer(world):
    table = await Table.gather(world, 2)
    await against_a_computer(table, table.players[0], wins=False)
    await world.restart(down_for=31 * DAY)

    assert await crowned(table) == []


def test_points_crown_the_best_regular_more_often_than_ratings_and_a_passer_by_seldom():
    tally = seasons.shares(seasons.GROUPS["20 games a month"], months=100, seed=1)

    assert tally["points", "best regular"] > tally["rating", "best regular"] + 0.1
    assert tally["points", "under five games"] < 0.05 < 0.2 < tally["rating", "under five games"]
