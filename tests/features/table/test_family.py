"""The family game: one tap in the lobby, and rules that keep the weakest player in it."""

import pytest

from bot.features.table.rules import family
from bot.game import moves
from bot.game.board import Size
from bot.game.state import Phase, Rules
from tests.features.scoreboards.quick import NOTHING, PERFECT, QuickGame
from tests.features.scoreboards.reading import rebuilt, rows
from tests.game.support import Bare
from tests.scripts.family import LINE_UPS, shares_of_wins
from tests.support.polyglot import choose
from tests.support.table import Table, labels_of


async def family_game(world, players=3, command="/play"):
    table = await Table.gather(world, players)
    await table.open(command)
    await table.press(table.players[1], "Family", "Start")
    return table


async def test_one_tap_gives_a_small_slow_game_in_which_every_finder_scores_alike(world):
    table = await family_game(world)
    _, iwona, michal = table.players
    assert len(world.watcher.faces(table.screen)) == 9 and "in 270 s" in table.screen.text
    assert await table.details() == (
        "The highest score after round 9 wins.\nKrysia: 4\nIwona: 2\nMichał: 2"
    )

    await table.to_race()
    for racer in (iwona, michal):
        await table.press(racer, "B3")
    await world.wait(75)

    assert await table.scores() == [4, 4, 4]
    assert world.watcher.scene(table.screen).title.startswith("Round 1/9")


async def test_two_taps_together_do_not_undo_each_other_and_the_groups_rules_come_back(world):
    table = await Table.gather(world, 3)
    await choose(table, "Large")
    lobby = await table.open()
    on = lobby.button("Family").data
    for player in table.players[:2]:
        await world.tap_data(player, lobby, on)
    assert "A family game!" in lobby.text and "large" not in lobby.text

    await table.press(table.players[0], "✓ 🧸 Family", "Start")

    assert (await table.game()).rules == Rules(size=Size.LARGE)
    assert await table.scores() == [2, 2, 2]


async def test_whoever_is_five_behind_is_told_that_they_gain_double(world):
    table = await family_game(world)
    krysia, _, michal = table.players
    for best in (None, krysia):
        hidden = await table.to_vote(finder=best)
        if best:
            await table.press(best, *labels_of(hidden))
        else:
            await table.press(michal, labels_of(hidden)[0])
        await world.wait(75)
    assert await table.scores() == [8, 2, 3]

    await table.all_ready()
    assert "Double points: Iwona\n" in table.screen.text + "\n"
    await table.flip()
    await world.wait(3)
    assert "Double points: Iwona\n" in table.screen.text + "\n"
    await table.press(table.players[1], "B3")
    await table.to_reveal()
    rows = world.watcher.scene(table.screen).rows
    assert [(row.gain, row.doubled) for row in rows] == [(0, False), (4, True), (0, False)]


@pytest.mark.parametrize(("behind", "gain"), [(4, 4), (5, 8)])
def test_a_gain_is_doubled_from_five_behind(behind, gain):
    table = Bare(3, family=True)
    table.set_scores(2 + behind, 2, 2)

    table.play_round(perfect=[1], tile=0)

    assert table.scores[1] == 2 + gain


def test_a_loss_is_never_doubled():
    table = Bare(3, family=True)
    table.set_scores(10, 2, 2)
    table.to_race(tile=0)

    table.do(1, moves.Point(1))
    table.wait(3 * 45_000)

    assert table.scores == [10, 1, 2]


@pytest.mark.parametrize(("players", "rounds"), [(2, 8), (3, 9), (4, 8), (5, 10), (7, 14), (8, 8)])
def test_it_lasts_eight_rounds_rounded_up_however_high_the_scores(players, rounds):
    table = Bare(players, family=True, seats=8)

    while table.game.outcome is None:
        assert family.last_round(table.game) == rounds
        table.play_round(perfect=[1], tile=0)

    assert table.game.round == rounds and table.game.outcome.winners == (1,)


def test_when_somebody_leaves_the_lap_is_still_finished():
    table = Bare(4, family=True)
    table.play_round(tile=0)
    table.do(3, moves.Leave())

    foretold = family.last_round(table.game)
    while table.game.outcome is None:
        table.play_round(tile=0)

    assert table.game.round == foretold == 9


@pytest.mark.both_databases
async def test_it_is_unrated_earns_no_points_and_play_again_keeps_it(world):
    table = await Table.gather(world, 2)
    quick = QuickGame(table, rules=Rules(family=True), mode="long")

    closing = await quick.repeat(NOTHING, PERFECT).store()

    assert "Iwona wins" in closing.text and "A family game is unrated." in closing.text
    assert "Points" not in await table.result_of(table.players[1])
    assert await world.sql("SELECT period, rated_games FROM standings") == [("all", 0)] * 2
    assert await rows(world) == await rebuilt(world, table.group)
    assert [(game["size"], game["family"]) for game in await world.export()] == [(3, True)]
    await table.press(table.players[0], "Play again")
    assert "A long family game!" in world.last(table.group).text


@pytest.mark.slow
async def test_a_long_family_game_is_played_to_its_end(world):
    table = await family_game(world, 2, "/longgame")

    while (await table.game()).outcome is None:
        await table.play_long_round(table.players[1])
        await world.wait(6)
    await world.wait(30)

    game = await table.game()
    assert (game.phase, game.round, await table.scores()) == (Phase.ENDED, 8, [4, 18])


@pytest.mark.slow
def test_among_unequal_computers_nobody_nearly_always_wins():
    shares = shares_of_wins(LINE_UPS[0], 300, family=True)

    assert max(shares) <= 0.45 and min(shares) >= 0.10, shares
