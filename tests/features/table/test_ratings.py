"""Which games are rated, and what the closing message says of it."""

import pytest

from bot.cli.broken_games import retry
from bot.game.state import Level
from db import scores
from db.address import parse_address
from tests.features.scoreboards.quick import BOTH, HALF, IDLE, NOTHING, PERFECT, QuickGame, win
from tests.features.scoreboards.reading import changes, figures, leaders, my_result, rebuilt, rows
from tests.support.polyglot import choose
from tests.support.table import Table
from tests.support.world import DAY


async def test_each_change_is_behind_a_button_of_the_closing_message(world):
    table = await Table.gather(world, 3)

    closing = await QuickGame(table).repeat(NOTHING, PERFECT, HALF).store()

    assert await changes(table, closing) == {
        "Iwona": (1105, 105),
        "Michał": (1000, 0),
        "Krysia": (895, -105),
    }
    assert await table.details() == "🥇 Iwona: 10\n🥈 Michał: 4\n🥉 Krysia: 2"
    assert "1105" not in closing.text + repr(world.watcher.scene(closing))


async def test_a_rating_is_provisional_until_the_fifth_rated_game(world):
    table, closings = await Table.gather(world, 2), []
    for game in range(5):
        if game == 3:
            await world.restart(down_for=DAY)
        closings.append(await win(table, table.players[0], announce=True))

    shown = [(await changes(table, closing))["Krysia"] for closing in closings]
    told = [await my_result(table, closing, "Krysia") for closing in closings]
    assert ["It settles after five games." in text for text in told] == [True] * 4 + [False]
    assert shown[-1][0] == 1000 + sum(change for _, change in shown)


async def test_equal_scores_get_equal_changes(world):
    table = await Table.gather(world, 4)

    closing = await QuickGame(table).repeat(HALF, HALF, NOTHING, PERFECT).store()

    change = {name: change for name, (_, change) in (await changes(table, closing)).items()}
    assert change["Basia"] > change["Krysia"] == change["Iwona"] > change["Michał"]


async def test_a_shared_win_is_a_win_for_both_and_a_draw_between_them(world):
    table = await Table.gather(world, 3)

    closing = await QuickGame(table).shared_by_the_second_and_third().store()

    assert "Iwona and Michał share the win with 10 points" in closing.text
    changed = await changes(table, closing)
    assert changed["Iwona"] == changed["Michał"]
    me = figures(await table.say(table.players[1], "/me text"))
    assert (me["Wins"], me["Michał"], me["Krysia"]) == ("1", "0–1–0", "1–0–0")


async def test_a_leader_who_leaves_after_the_first_round_comes_last(world):
    table = await Table.gather(world, 3)
    quick = QuickGame(table).round(NOTHING, PERFECT).leave(1)

    closing = await quick.won_by(table.players[2]).store()

    assert (await table.details()).endswith("3. Iwona: 6 · left")
    assert (await changes(table, closing))["Iwona"] == (895, -105)


async def test_a_leader_who_goes_away_is_placed_by_score(world):
    table = await Table.gather(world, 3)
    quick = QuickGame(table).round(NOTHING, NOTHING, PERFECT).round().round()

    closing = await quick.repeat(BOTH, NOTHING, IDLE).store()

    assert "🥈 Michał: 6 · away" in await table.details()
    assert (await changes(table, closing))["Michał"] == (1000, 0)


async def test_leaving_during_the_first_round_costs_nothing(world):
    table = await Table.gather(world, 3)

    closing = await QuickGame(table).leave(2).won_by(table.players[1]).store()

    assert set(await changes(table, closing)) == {"Krysia", "Iwona"}
    assert "no record in this group" in (await table.say(table.players[2], "/me text")).text


async def test_walking_out_of_a_duel_does_not_escape_the_defeat(world):
    table = await (await Table.gather(world, 2)).start()
    await table.play_round(table.players[1])

    await table.say(table.players[0], "/leave")

    assert await changes(table, table.screen) == {"Iwona": (1053, 53), "Krysia": (947, -53)}


async def test_a_game_with_a_computer_counts_but_is_unrated(world):
    table = await Table.gather(world, 2)

    closing = await QuickGame(table, computer=Level.EASY).won_by(table.players[1]).store()

    assert "Unrated: a computer played." in await my_result(table, closing, "Iwona")
    assert await changes(table, closing) == {}
    top = await table.say(table.players[0], "/top text")
    assert [row[1:] for row in leaders(top)] == [("Iwona", "–", 1), ("Krysia", "–", 0)]


@pytest.mark.both_databases
async def test_a_line_up_has_three_rated_games_a_day_in_any_order_or_mode(world):
    table = await Table.gather(world, 3)
    pair = table.players[:2]
    await win(table, pair[0], pair)
    await win(table, pair[0], pair[::-1])
    await win(table, pair[0], pair, "long")

    fourth = await win(table, pair[0], pair, announce=True)
    with_a_third = await win(table, pair[0], announce=True)
    await world.restart(down_for=DAY)
    tomorrow = await win(table, pair[0], pair, announce=True)

    assert "have had three rated games today" in await my_result(table, fourth, "Iwona")
    rated = [len(await changes(table, closing)) for closing in (fourth, with_a_third, tomorrow)]
    assert rated == [0, 3, 2]


async def test_a_stopped_game_changes_no_rating_and_breaks_no_streak(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[0])
    before = await rows(world, ["standings", "rivals"])

    closing = await QuickGame(table).round(NOTHING, PERFECT).stop().store()

    assert await changes(table, closing) == {}
    assert await rows(world, ["standings", "rivals"]) == before
    me = figures(await table.say(table.players[0], "/me text"))
    assert (me["Games"], me["Win streak"]) == ("1", "1 (best 1)")


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_a_game_ends_with_its_results_or_not_at_all(world, monkeypatch):
    table = await (await Table.gather(world, 2)).start()
    await table.play_round(table.players[1])

    async def fail(*_):
        raise RuntimeError("the last of the results cannot be written")

    with monkeypatch.context() as patch:
        patch.setattr(scores, "add_results", fail)
        await table.say(table.players[0], "/leave")
    assert (await table.game()).outcome is None
    assert not any((await rows(world)).values())

    await retry(parse_address(world.database_url), ())
    await world.wait(10)
    await table.say(table.players[0], "/leave")
    written = await rows(world)
    assert [len(held) for held in written.values()] == [2, 4, 2, 2]
    assert written == await rebuilt(world, table.group)


@pytest.mark.slow
async def test_a_win_is_on_the_board_with_its_last_round_and_counts_once(world):
    table = await Table.gather(world, 2)
    await choose(table, "10 points")
    await table.start()
    while (await table.game()).outcome is None:
        await table.play_round(table.players[1])
    during_the_reveal = await rows(world)

    await world.restart(down_for=60)
    await table.all_ready()

    assert await changes(table, table.screen) == {"Iwona": (1053, 53), "Krysia": (947, -53)}
    assert await rows(world) == during_the_reveal == await rebuilt(world, table.group)
