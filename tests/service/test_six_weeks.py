"""A group in Warsaw, with people in Los Angeles and Auckland, from 1 March to 11 April 2027.

The clocks change in Los Angeles on 14 March, in Warsaw on the 28th, and in Auckland on 4 April.
What should happen is worked out here from the calendar alone.
"""

import re
from datetime import date, datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from tests.features.daily.steps import go_to
from tests.features.nights.steps import ask_for_a_nudge, come_back_at, plan, said_at, take_up
from tests.features.scoreboards.quick import win
from tests.support.party import Party
from tests.support.puzzle import PLAY, solve

HOME = "Europe/Warsaw"
ZONES = {"Ola": HOME, "Lee": "America/Los_Angeles", "Kiri": "Pacific/Auckland"}
DAYS = [date(2027, 3, 1) + timedelta(days=n) for n in range(42)]
FRIDAYS = [day for day in DAYS if day.weekday() == 4]
PLAYS_AT = {"Ola": time(10), "Lee": time(23, 59), "Kiri": time(19)}
PLAYS_ON = {
    "Ola": DAYS,
    # Across a change of the clocks, each time finishing after midnight.
    "Lee": DAYS[11:16],
    "Kiri": [*DAYS[:2], *DAYS[6:41:6], *DAYS[33:36]],
}
MISTAKES = {"Ola": {1: "shape"}, "Lee": {}, "Kiri": {2: "pass"}}
SCORES = {"Ola": 19, "Lee": 20, "Kiri": 18}
DOWN_ALL_DAY = date(2027, 3, 19)
"""A Friday, from 08:00 to 23:00 in Warsaw: no card, no party, and Ola cannot play."""
WINS = {date(2027, 3, 3): "Lee", date(2027, 3, 10): "Ola", date(2027, 3, 31): "Lee"}
WINS |= {date(2027, 4, 1): "Kiri", date(2027, 4, 2): "Kiri", date(2027, 4, 3): "Kiri"}


def at(day, when, zone=HOME):
    return datetime.combine(day, when, ZoneInfo(zone))


def number(day):
    return (day - date(2025, 12, 31)).days


def streak(name, day):
    """Our own downtime is stepped over."""
    before = day - timedelta(days=1)
    if before == DOWN_ALL_DAY:
        before -= timedelta(days=1)
    return 1 + (streak(name, before) if before in PLAYS_ON[name] else 0)


def stamps(days, hour):
    return [f"{day:%m-%d} {hour}" for day in days]


@pytest.mark.slow
async def test_every_card_streak_game_night_and_crown(world):
    await come_back_at(world, "2027-02-28 20:00Z")
    party = await Party.gather(world, list(ZONES))
    people = dict(zip(ZONES, party.players, strict=True))
    for name, zone in ZONES.items():
        await world.whisper(people[name], f"/settings {zone}")
    await party.say(people["Ola"], f"/settings {HOME}")
    await plan(party, "Daily puzzle", "09:00", "Game night", "A party", "Friday", "20:00")
    await ask_for_a_nudge(world, people["Kiri"], "18:00")
    cards = {}

    async def see_the_card(day):
        cards[day] = world.showing(party.group, PLAY)
        assert f"Daily puzzle {number(day)} " in cards[day].text
        if day == DAYS[0]:
            for user in party.players:
                await world.follow(user, cards[day].button(PLAY).url)

    async def play(name, day):
        result = await solve(world, people[name], MISTAKES[name], seconds=8)
        assert f"Daily puzzle {number(day)} " in result.text, (name, day)
        assert f"Streak: {streak(name, day)} day" in result.text, (name, day)

    async def join_the_party():
        await take_up(party).play_round(finders=party.players)

    async def crash():
        # Skipped time has no heartbeat, and would count as downtime.
        await world.wait(2)
        await world.kill()
        await world.start()

    up = [day for day in DAYS if day != DOWN_ALL_DAY]
    events = [(at(day, time(9, 0, 30)), partial(see_the_card, day)) for day in up]
    events += [
        (at(day, PLAYS_AT[name], ZONES[name]), partial(play, name, day))
        for name, days in PLAYS_ON.items()
        for day in days
        if (name, day) != ("Ola", DOWN_ALL_DAY)
    ]
    events += [(at(day, time(20, 0, 5)), join_the_party) for day in FRIDAYS[::3]]
    events += [(at(d, time(15)), partial(win, party, people[n])) for d, n in WINS.items()]
    events += [(at(day, time(19, 50)), crash) for day in up[::2]]
    events += [(at(day, time(9, 0, 1)), world.restart) for day in up[1::5]]
    events.append((at(DOWN_ALL_DAY, time(8)), partial(world.restart, 15 * 3600)))
    for moment, happen in sorted(events, key=lambda event: event[0]):
        await go_to(world, moment.isoformat())
        await happen()
    await go_to(world, "2027-04-11 23:00+02:00")

    posted = partial(said_at, world, party.group, zone=HOME)
    assert posted("one attempt each") == stamps(up, "09:00")
    for day, card in cards.items():
        players = sorted((n for n in ZONES if day in PLAYS_ON[n]), key=SCORES.get, reverse=True)
        assert re.findall(r"(\w+): (\d+) ·", card.text) == [(n, str(SCORES[n])) for n in players]
    nights = [day for day in FRIDAYS if day != DOWN_ALL_DAY]
    assert posted("Game night!") == stamps(nights, "19:45")
    assert await world.sql("SELECT count(*) FROM games WHERE mode = 'party'") == [(len(nights),)]
    assert posted("Lee</b> takes the crown") == posted("the crown for") == ["04-01 12:00"]
    nudged = said_at(world, world.tg.private(people["Kiri"]), "is waiting for you", ZONES["Kiri"])
    assert nudged == stamps(DAYS, "18:00")
    assert not posted("💤")
