"""Reminders, time zones and quiet hours."""

import pytest

from tests.features.table.live.steps import Log
from tests.features.table.long.steps import jump_to, long_game, night_owl, reminders_in, set_hours
from tests.support.world import DAY, HOUR

pytestmark = pytest.mark.slow


async def test_a_time_zone_and_quiet_hours_take_a_few_taps(world):
    krysia = await world.person("Krysia")
    menu = await world.whisper(krysia, "/settings")

    for label in ("Time zone", "Asia", "Kathmandu · 17:45", "Quiet hours", "23:00", "07:00"):
        await world.tap(krysia, menu, label)

    assert "Time zone: Kathmandu · 17:45\nQuiet hours: 23:00–07:00" in menu.text
    assert "I don't know" in (await world.whisper(krysia, "/settings Qwxyz")).text
    table = await long_game(world, [krysia, "Iwona"])
    assert "Until Tue, Jan 12, 17:45 (Kathmandu)" in table.private(krysia).text


async def test_one_reminder_comes_at_four_fifths_and_only_to_those_still_awaited(world):
    table = await long_game(world, 4)
    krysia, iwona, michal, basia = table.players
    await table.flip()
    log = Log(world)
    await table.visit(iwona, "B3", 2, ("Heart", "Blue"))
    await table.visit(michal, "B3", 2)

    await world.wait(DAY - HOUR)

    assert log.sends(krysia) == log.rings(iwona) == []
    assert reminders_in(log, basia) == [("2027-01-12 07:12", False)]
    assert world.posts(world.tg.private(basia))[1:] == [table.private(basia)]
    assert "Take my turn" in table.private(basia).labels
    assert len(log.rings(michal)) == 1
    assert (len(log.sends(iwona)), len(log.sends(michal))) == (1, 2)
    assert "Reminder" in table.private(michal).text
    assert (await table.press_private(michal, "Heart")).text.startswith("Your vote: heart")


async def test_a_reminder_with_the_ballot_still_open_says_so_in_its_notification(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    await table.flip()
    await table.visit(iwona, "B3", 2)
    log = Log(world)

    await world.wait(DAY - HOUR)

    assert reminders_in(log, iwona) == [("2027-01-12 07:12", False)]


async def test_a_three_day_turn_across_a_restart_is_reminded_once_before_the_night(world):
    # Four fifths of the turn is 21:36 UTC on Wednesday, which is 03:06 in Kolkata.
    iwona = await night_owl(world, "Iwona", "Asia/Kolkata")
    table = await long_game(world, ["Krysia", iwona], "3 days")
    await table.flip()
    log = Log(world)

    await world.wait(1.5 * DAY)
    await world.restart()
    await world.wait(1.5 * DAY - 1)
    assert reminders_in(log, iwona) == [("2027-01-13 16:15", False)]
    assert log.sends(table.group) == []
    await world.wait(1)

    assert "Under B3" in await table.details()


@pytest.mark.parametrize(
    ("begins", "reminded"),
    [
        # Warsaw's 22:00 moves between 21:00 and 20:00 UTC during each of these turns.
        ("2027-03-26 16:00", "2027-03-28 19:45"),
        ("2027-10-29 16:00", "2027-10-31 20:45"),
    ],
)
async def test_quiet_hours_follow_daylight_saving_within_one_turn(world, begins, reminded):
    await jump_to(world, begins)
    krysia = await night_owl(world, "Krysia", "Europe/Warsaw")
    await long_game(world, [krysia, "Iwona"], "3 days")
    log = Log(world)

    await world.wait(3 * DAY - 1)

    assert reminders_in(log, krysia) == [(reminded, False)]


async def test_a_turn_that_lies_wholly_in_quiet_hours_never_makes_a_sound(world):
    # It is 23:00 in Sydney, and the turn ends at 07:00.
    iwona = await night_owl(world, "Iwona", "Australia/Sydney")
    table = await long_game(world, ["Krysia", iwona, "Michał"], "8 h")
    log = Log(world)

    await table.flip()
    await world.wait(8 * HOUR - 1)

    assert [call.message.silent for call in log.sends(iwona)] == [True, True]
    assert [call.message.silent for call in log.sends(table.players[2])] == [False, False]


async def test_setting_quiet_hours_during_a_turn_moves_its_reminder(world):
    table = await long_game(world, 2)
    krysia = table.players[0]
    log = Log(world)

    await set_hours(world, krysia, "Europe/London")
    await world.wait(DAY - 1)

    # Before quiet hours would be in the first half of the wait.
    assert reminders_in(log, krysia) == [("2027-01-12 08:00", False)]
