"""Running totals, rebuilt totals and the export agree, over a season of every kind of game."""

from random import Random

import pytest

from bot.game.state import Level
from tests.features.scoreboards.oracle import Oracle
from tests.features.scoreboards.quick import Act, QuickGame, win
from tests.features.scoreboards.reading import figures, rebuilt, rows
from tests.support.table import Table
from tests.support.world import DAY


def some_game(table, rng):
    players = rng.sample(table.players, rng.choice([2, 2, 3, 4, 5]))
    computer = rng.choice([None] * 6 + [Level.HARD])
    quick = QuickGame(table, players, rng.choice(["live", "long"]), computer=computer)
    while quick.game.outcome is None:
        luck = rng.random()
        if luck < 0.06:
            # The export cannot tell whether a first flipper left before or after their round.
            quick.leave(rng.choice(quick.game.people[not quick.game.rounds_scored :]))
        elif luck < 0.08:
            quick.stop()
        else:
            quick.round(*(some_act(rng) for _ in quick.game.players))
    return quick


def some_act(rng):
    chosen = rng.choice([1, 2, 2, 2])
    finds = rng.choice([True, True, False, None])
    return Act(finds, rng.randint(0, chosen), chosen, ms=10 * rng.randint(90, 900))


@pytest.fixture
async def season(world):
    """Two months, each with a day on which one pair plays past its three rated games."""
    table, rng = await Table.gather(world, 5), Random(7)
    for month in range(2):
        await world.restart(down_for=31 * DAY * month)
        for _ in range(12):
            await some_game(table, rng).store(announce=False)
        await QuickGame(table, table.players[2:]).shared_by_the_second_and_third().store()
        for _ in range(4):
            await win(table, rng.choice(table.players[:2]), table.players[:2])
    return table


async def assert_the_chat_shows_what_the_export_implies(world, table, users):
    oracle = Oracle(await world.export())
    names = {user.id: user.first_name for user in users}
    for user in users:
        me = await table.say(user, "/me text")
        met = {names.get(r, "A former player"): v for r, v in oracle.head_to_head(user.id).items()}
        assert (oracle.record(user.id) | met).items() <= figures(me).items()
        plotted = [list(line.ratings) for line in world.watcher.scene(me).lines]
        histories = [oracle.histories[mode, "all", user.id] for mode in ("live", "long")]
        assert plotted == [history for history in histories if len(history) > 1]

    top = await table.say(users[0], "/top text")
    for mode in ("live", "long"):
        await world.tap(users[0], top, mode.title())
        for label, period in (("This month", "2027-02"), ("All time", "all")):
            await world.tap(users[0], top, label)
            shown = world.watcher.scene(top).rows
            expected = {names[user]: row for user, row in oracle.board(mode, period).items()}
            assert {row.player.name: row.figures for row in shown} == expected
            firsts = [row.figures[0] for row in shown if row.figures[0] != "–"]
            merits = [("?" not in figure, int(figure.rstrip("?"))) for figure in firsts]
            assert merits == sorted(merits, reverse=True)


@pytest.mark.slow
@pytest.mark.both_databases
async def test_every_figure_is_the_same_when_rebuilt_or_worked_out_from_the_export(world, season):
    games = await world.export()
    assert {game["termination"] for game in games} == {"won", "stopped", "too_few_players"}
    assert any(len(game["winners"]) > 1 for game in games)
    assert any(player["computer"] for game in games for player in game["players"])

    await assert_the_chat_shows_what_the_export_implies(world, season, season.players)
    assert await rows(world) == await rebuilt(world, season.group)


@pytest.mark.slow
@pytest.mark.both_databases
async def test_the_figures_still_agree_after_an_erasure_and_further_games(world, season):
    erased, *others = season.players
    await world.tap(erased, await world.whisper(erased, "/forgetme"), "Yes, erase me")
    await win(season, others[1], others)

    await assert_the_chat_shows_what_the_export_implies(world, season, others)
    assert await rows(world) == await rebuilt(world, season.group)
