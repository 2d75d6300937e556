"""What a round costs each chat, with Telegram's flood limits and the bot's pacing both on."""

import pytest

from tests.bench.calls import Cost, cost_of, long_round
from tests.features.table.live.steps import Log, live_game
from tests.features.table.long.steps import long_game
from tests.support.party import Party
from tests.support.table import Table

COSTLY = ("send", "edit")


async def wait_for(table, words):
    """Pacing may hold a screen back. Returns how many seconds it did."""
    for seconds in range(70):
        if table.screen is not None and words in table.screen.text:
            return seconds
        await table.world.wait(1)
    raise AssertionError(f"the group never saw {words!r}")


async def hasty_round(table):
    """As fast as the rules allow. Returns how long the race, vote and reveal were held back."""
    await table.all_ready()
    await wait_for(table, "eyes closed")
    await table.flip()
    await table.world.wait(3)
    held = await wait_for(table, "which tile changed?")
    racers = await table.users("racers")
    for racer in racers:
        await table.press(racer, "Pass")
    held += await wait_for(table, "It was B3")
    for racer in racers:
        await table.press(racer, "Heart", "Blue", "Star")
    await table.world.wait(2)
    return held + await wait_for(table, "Study again")


async def paced(world, table):
    await world.pace()
    # The stand-in may have counted the lobby.
    await world.wait(60)
    return table


@pytest.mark.usefixtures("every_size")
async def test_a_round_costs_the_group_four_calls_and_a_private_chat_two(world):
    table = await paced(world, await live_game(world, 4))

    for _ in range(2):
        log, last_round = Log(world), table.screen
        await hasty_round(table)

        assert len(log.to(table.group, COSTLY)) == 4
        assert max(len(log.to(player, COSTLY)) for player in table.players) == 2
        (cover,) = log.sends(table.group)
        assert cover.message.silent
        assert last_round.deleted
        assert world.posts(table.group) == [cover.message]
    assert all(tap.text and tap.answers == 1 for tap in world.tg.taps.values())


async def test_a_live_round_of_four_costs_six_calls_once_they_all_vote_in_the_group(world):
    table = await live_game(world, 4)

    costs = [await cost_of(table, table.play_round()) for _ in range(3)]

    # Each gets a ballot in their first vote, and the first flipper's is in the second round.
    assert [cost.calls for cost in costs] == [9, 7, 6]
    assert costs[-1] == Cost(in_the_group=4, in_private=2, deletes=2)


@pytest.mark.slow
async def test_a_long_round_of_four_costs_twenty_four_calls(world):
    table = await long_game(world, 4)

    costs = [await cost_of(table, long_round(table, plans)) for plans in (False, True, False)]

    assert costs[0] == Cost(in_the_group=5, in_private=19, deletes=9)
    # Choosing a tile early moves calls from the next round into this one.
    assert [cost.calls for cost in costs[1:]] == [28, 20]


@pytest.mark.slow
async def test_hasty_players_wait_before_eyes_close_and_never_meet_a_flood_limit(world):
    table = await paced(world, await live_game(world, 2))
    began = world.clock.now()

    held_back = [await hasty_round(table) for _ in range(6)]

    assert world.clock.now() - began > 60_000
    assert max(held_back) <= 1
    assert [call.method for call in world.tg.calls if call.status == 429] == []


async def test_a_flurry_in_the_lobby_is_merged_into_a_few_edits(world):
    table = await Table.gather(world, 4)
    lobby = await table.open()
    await paced(world, table)
    log = Log(world)

    for player in table.players * 6:
        assert (await world.tap(player, lobby, "I'm the youngest")).text == "You will flip first."
    await world.wait(6)

    assert "Basia👶" in lobby.text
    assert len(log.to(table.group)) <= 6
    assert {call.status for call in log.to()} == {200}


@pytest.mark.usefixtures("every_size")
async def test_a_long_round_rings_once_in_the_group_and_once_for_each_visitor(world):
    table = await long_game(world)
    _, _, michal = table.players
    log = Log(world)

    await table.play_long_round(michal)

    assert len(log.rings(table.group)) == len(log.rings(michal)) == 1
    # Each board that is deleted during the visit has a silent successor.
    assert (len(log.sends(table.group)), len(log.sends(michal))) == (2, 2)
    assert world.posts(table.group) == [table.screen]


async def test_choosing_between_two_games_is_answered_by_toast_too(world):
    table = await long_game(world, 2)
    await Table(world, table.group, table.players).start()
    krysia = table.players[0]

    for command in ("/board", "/stop"):
        assert (await world.tap(krysia, await table.say(krysia, command), "Long game")).text


async def test_a_crowd_leafing_through_the_ranking_does_not_hold_up_the_next_party(world):
    party = await Party.gather(world, 40)
    await paced(world, party)
    await party.start()
    await party.play_round(finders=party.players)
    podium = await party.say(party.players[0], "/stop")
    await world.wait(60)
    await party.press(party.players[0], "Play again")
    log, began, shown = Log(world), world.clock.now(), {}

    for guest in party.players * 3:
        world.tg.tap(guest, podium, "Full ranking")
        await world.wait(0.5)
        for words in ("which tile changed?", "It was", "Round 1: under"):
            if words in world.last(party.group).text:
                shown.setdefault(words, (world.clock.now() - began) / 1000)

    assert list(shown.values()) == pytest.approx([23, 35, 47], abs=2)
    assert 429 not in {call.status for call in log.to()}
    assert {call.chat_id for call in log.to()} == {party.group.id}
    assert all(tap.answers == 1 for tap in world.tg.taps.values())
