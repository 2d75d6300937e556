"""Stamps decide a race, and its clock starts with its picture."""

import asyncio

import pytest

from tests.features.table.live.steps import live_game
from tests.features.table.long.steps import long_game
from tests.promises.holding import acknowledged, hold_handling
from tests.support.party import Party
from tests.support.table import Table


@pytest.mark.usefixtures("every_size")
async def test_a_tap_stored_before_the_deadline_counts_though_handled_after_it(world, monkeypatch):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.to_race()
    await world.wait(19.9)
    go_on = hold_handling(monkeypatch)

    in_time = world.tg.tap(iwona, table.screen, "B3")
    await acknowledged(world)
    world.clock.skip(200)
    too_late = world.tg.tap(michal, table.screen, "A1")
    await acknowledged(world)
    world.clock.skip(5000)
    go_on.set()
    await world.settle()

    assert in_time.text == "You have B3, in 19.90 s."
    assert too_late.text == "The race is over. You lose nothing."
    assert "✅ Iwona" in table.screen.text and "Michał" not in table.screen.text


@pytest.mark.usefixtures("every_size")
async def test_equal_stamps_go_to_the_lower_update_id_whatever_the_seats(world):
    table = await live_game(world, 4)
    _, iwona, michal, basia = table.players
    await table.to_race()
    await world.wait(1)

    first, *others = [world.tg.tap(racer, table.screen, "B3") for racer in (michal, basia, iwona)]
    await world.settle()

    assert first.text == "You have B3, in 1.00 s."
    beaten = "Michał has B3, a split second before you. You lose nothing."
    assert [tap.text for tap in others] == [
        f"{beaten} Pass, or point again if you doubt it.",
        beaten,
    ]
    await world.wait(25)
    assert await table.scores() == [2, 2, 4, 2]


async def test_the_clock_starts_when_a_slow_picture_is_confirmed(world):
    table = await live_game(world)
    await table.all_ready()
    await table.flip()
    arrives = asyncio.Event()
    slow = world.tg.fail("editMessageMedia", chat_id=table.group.id, status=200, hold=arrives)

    world.clock.skip(3000)
    await world.until(lambda: slow.hits)
    world.clock.skip(25_000)
    arrives.set()
    await world.wait(19)

    assert (await table.press(table.players[1], "B3")).text == "You have B3, in 19.00 s."


async def test_a_tap_that_beats_a_hung_confirmation_is_timed_from_the_call(world):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.all_ready()
    await table.flip()
    gives_up = asyncio.Event()
    world.tg.fail("editMessageMedia", chat_id=table.group.id, apply=True, hold=gives_up)

    world.clock.skip(3000)
    await world.until(lambda: "B3" in table.screen.labels)
    world.clock.skip(1500)
    tap = await world.tg.tap(iwona, table.screen, "B3").wait()
    gives_up.set()
    await world.wait(1)

    assert tap.text == "You have B3, in 1.50 s."
    assert (await table.press(michal, "A1")).text == "You have A1, in 2.50 s."


@pytest.mark.usefixtures("every_size")
async def test_a_visitor_s_stopwatch_is_not_charged_for_a_picture_that_was_refused(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    await table.flip()
    await table.press_private(iwona, "Take my turn", "Ready")
    world.tg.fail("editMessageMedia", chat_id=iwona.id, retry_after=7)

    await world.wait(3 + 7 + 2)

    assert (await table.press_private(iwona, "B3")).text == "You pointed at B3, in 2.00 s."


async def test_equal_times_in_a_long_game_go_to_the_earlier_visit(world):
    table = await long_game(world)
    _, iwona, michal = table.players
    await table.flip()

    for visitor in (michal, iwona):
        await table.visit(visitor, "B3", 2, ("Heart", "Blue"))
    await world.wait(2)

    assert [play.beaten for play in (await table.game()).last.plays] == [True, False]


async def test_a_party_goes_by_stamps_though_its_taps_are_handled_late(world, monkeypatch):
    party = await (await Party.gather(world, ["Ada", "Ben", "Cleo"])).start()
    ada, ben, cleo = party.players
    await party.play_round(guessers=party.players)
    right, _, _ = await party.to_race()
    await world.wait(11.8)
    go_on, taps = hold_handling(monkeypatch), []

    for guest in (cleo, ben, ada):
        taps.append(world.tg.tap(guest, party.screen, right))
        await acknowledged(world)
        world.clock.skip(150)
    world.clock.skip(3000)
    go_on.set()
    await world.wait(13)

    assert taps[2].text == "The race is over. You lose nothing."
    assert "First: Cleo, in 11.80 s" in await party.details()
    assert await party.scores() == [2, 4, 5]


async def test_a_party_s_clock_waits_for_a_slow_picture(world):
    party = await (await Party.gather(world)).start()
    await world.wait(21)
    world.tg.fail("editMessageMedia", chat_id=party.group.id, status=200, hold=9)

    await world.wait(2 + 9 + 11)

    told = await party.press(party.players[0], "B3")
    assert told.text.splitlines()[0] == "You pointed at B3, in 11.00 s."


@pytest.mark.parametrize("is_party", [True, False], ids=["party", "every finder scores"])
async def test_a_crash_does_not_make_a_later_finder_the_quicker(world, is_party):
    """An outage is counted from the last heartbeat, which may be before the last tap."""
    if is_party:
        table = await (await Party.gather(world, 3)).start()
        right, _, _ = await table.to_race()
    else:
        table, right = await Table.gather(world), "B3"
        await table.say(table.players[0], "/settings")
        await world.tap(table.players[0], world.last(table.group), "Every finder scores")
        await (await table.start()).to_race()
    _, later, earlier = table.players
    await world.wait(1.9)
    await table.press(earlier, right)

    await world.kill()
    await world.wait(5)
    world.tg.tap(later, table.screen, right)
    await world.start()
    await world.wait(26)

    scores = {player.user_id: player.score for player in (await table.game()).players}
    assert (scores[earlier.id], scores[later.id]) == (5, 4)
