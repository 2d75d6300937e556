"""A result goes to whoever earned it, and every ending says whether it counts."""

import pytest

from tests.features.scoreboards.quick import NOTHING, PERFECT, QuickGame
from tests.features.table.live.steps import live_game, lower_the_target, saying
from tests.features.table.long.steps import long_game
from tests.features.table.people.steps import ratings, round_without
from tests.support.polyglot import choose
from tests.support.table import Table
from tests.support.world import DAY, MINUTE


async def led_by_the_last_seat(world, players):
    """After two rounds. The first seat is the admin's."""
    table = await live_game(world, players)
    for _ in range(2):
        await table.play_round(table.players[-1])
    return table


async def end_it(table, how, by, target):
    world = table.world
    if how == "stop":
        await table.say(by, "/stop")
    elif how == "kick":
        await world.tap(by, await table.say(by, "/kick"), target.first_name)
    elif how == "ban":
        world.tg.ban(target, table.group)
    elif how == "mute the bot":
        world.tg.mute(table.group, True, by=by)
    elif how == "remove the bot":
        world.tg.remove_bot(table.group, by=by)
    await world.settle()


async def results(world):
    return await world.sql(
        "SELECT name, place, score FROM results JOIN people USING (user_id) ORDER BY place, name"
    )


@pytest.mark.parametrize("how", ["kick", "ban"])
@pytest.mark.slow
async def test_removing_the_leader_settles_the_game_and_the_rest_is_for_fun(
    world, monkeypatch, how
):
    lower_the_target(monkeypatch, 11)
    table = await led_by_the_last_seat(world, 3)
    krysia, _, michal = table.players

    await end_it(table, how, krysia, michal)
    assert "Play on for fun" in table.screen.text
    assert "counts as it stood after round 2" in world.last(world.tg.private(michal)).text
    await table.play_out(krysia)

    assert await results(world) == [("Michał", 1, 10), ("Iwona", 2, 2), ("Krysia", 2, 2)]
    assert (await ratings(world))["Krysia"] < 1000
    end = table.screen.text
    assert "Just for fun, the top score: Krysia, 14." in end and "wins" not in end
    assert "counts as it stood after round 2, when a player was removed" in end
    assert "1. Michał: 10 · removed" in end and "2. Krysia: 2" in end
    (game,) = await world.export()
    assert (game["winners"], game["verdict"]["basis"]) == ([krysia.id], "removal")
    assert [own["user_id"] for own in game["verdict"]["results"] if own["won"]] == [michal.id]


@pytest.mark.parametrize("how", ["stop", "kick", "ban", "mute the bot"])
@pytest.mark.slow
async def test_a_losing_admin_cannot_void_a_game(world, how):
    table = await led_by_the_last_seat(world, 2)
    krysia, iwona = table.players

    await end_it(table, how, krysia, iwona)
    await world.jump(30 * MINUTE)
    await world.jump(30 * MINUTE)

    assert await results(world) == [("Iwona", 1, 6), ("Krysia", 2, 2)]
    assert await world.sql("SELECT user_id FROM careers WHERE wins > 0") == [(iwona.id,)]
    chat = world.tg.private(iwona) if how == "mute the bot" else table.group
    assert "It counts as it stood after round" in world.last(chat).text


@pytest.mark.parametrize("how", ["stop", "kick", "remove the bot"])
async def test_a_leading_admin_cannot_bank_a_win(world, how):
    table = await live_game(world, 2)
    krysia, iwona = table.players
    for _ in range(2):
        await table.play_round(krysia)

    await end_it(table, how, krysia, iwona)

    assert await results(world) == []
    chat = world.tg.private(krysia) if how == "remove the bot" else table.group
    assert "It does not count: the leader chose to end it." in world.last(chat).text


async def test_a_game_stopped_before_its_second_round_is_scored_does_not_count(world):
    table = await live_game(world, 2)
    await table.play_round(table.players[1])

    await table.say(table.players[0], "/stop")

    assert await results(world) == []
    assert "It does not count: it ended before round 2 was over." in table.screen.text


async def test_a_game_played_to_its_end_says_that_it_counts(world):
    table = await Table.gather(world, 2)

    end = await QuickGame(table).repeat(NOTHING, PERFECT).store()

    assert "This game counts." in end.text


@pytest.mark.slow
async def test_a_game_that_nobody_played_does_not_count(world):
    table = await long_game(world)
    await table.say(table.players[2], "/leave")

    while (await table.game()).outcome is None:
        await world.jump(DAY + MINUTE)

    assert await results(world) == []
    assert "It does not count: nobody played." in table.screen.text


async def test_play_again_takes_the_groups_rules_as_they_are_now(world):
    table = await live_game(world, 2)
    krysia = table.players[0]
    end = await table.say(krysia, "/stop")
    await choose(table, "Relaxed")

    await world.tap(krysia, end, "Play again")

    (lobby,) = saying(world, table.group, "Seats taken")
    assert "relaxed" in lobby.text
    assert "First to 16 points!" in lobby.text


async def test_banning_a_bystander_does_not_return_an_away_admin_to_the_game(world):
    table = await live_game(world)
    admin, bystander = table.players[0], world.tg.add_user("Olek")
    world.tg.join(bystander, table.group)
    for _ in range(2):
        await round_without(table, admin)

    world.tg.ban(bystander, table.group)
    await world.settle()

    assert (await table.game()).players[0].away
