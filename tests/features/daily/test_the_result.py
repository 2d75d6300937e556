"""What a finished puzzle shows and leads to, and how one with boards in words is ranked."""

from urllib.parse import unquote

import pytest

from bot.chat.screens.mode import SCREENS
from bot.chat.wording import words_in
from tests.features.daily.steps import go_to, living_in
from tests.features.nights.steps import ask_for_a_nudge, said_at
from tests.support.puzzle import Solver, solve
from tests.support.table import Table
from tests.support.world import DAY

REMIND = "🔔 Remind me daily"


async def listen(world, user, choice="on"):
    await world.tap_data(user, await world.whisper(user, "/settings"), f"m:own:words:{choice}")


@pytest.mark.slow
async def test_the_nudge_is_offered_once_and_set_by_one_tap(world):
    anna = await living_in(world, "Europe/Warsaw")
    await go_to(world, "2027-01-11 19:40+01:00")
    result = await solve(world, anna)

    told = [(await world.tap(anna, result, REMIND)).text for _ in range(2)]
    await world.jump(DAY)

    assert all("each day at 19:00 (Warsaw)" in text for text in told)
    assert said_at(world, result.chat, "is waiting for you", "Europe/Warsaw") == ["01-12 19:00"]
    await world.tap(anna, world.last(result.chat), "No more nudges")
    assert REMIND not in (await solve(world, anna)).labels


async def test_somebody_with_a_nudge_is_offered_only_the_other_games(world):
    anna = await world.person("Anna")
    await ask_for_a_nudge(world, anna, "08:00")

    result = await solve(world, anna)

    steps = [it.first_step for name, it in SCREENS.items() if it.first_step and name != "daily"]
    assert result.labels == ["Share", *(step(words_in("en")).text for step in steps)]
    assert len(result.text.split()) <= 35
    assert "08:00 (UTC)" in (await world.tap_data(anna, result, "m:remind")).text


@pytest.mark.slow
@pytest.mark.both_databases
async def test_the_chart_has_two_weeks_and_achievements_come_once(world):
    anna, news = await world.person("Anna"), []
    await solve(world, anna, {1: "pass"})
    await world.jump(2 * DAY)

    for day in range(8):
        result = await solve(world, anna, {1: "shape"} if day < 2 else None)
        news.append([line.partition(": ")[2] for line in result.text.split("\n") if "🏅" in line])
        await world.jump(DAY)

    assert news == [[], [], ["Perfect puzzle"], [], [], [], ["Full week"], []]
    scores = (18, None, 19, 19, *[20] * 6)
    assert world.watcher.scene(result).fortnight == (*[None] * 4, *scores)
    assert world.watcher.scene(await world.whisper(anna, "/me")).fortnight[-11:] == (*scores, None)


@pytest.mark.slow
async def test_the_thirtieth_puzzle_is_an_achievement(world):
    anna, news = await world.person("Anna"), []
    for number in range(1, 57, 2):
        await world.sql(
            "INSERT INTO puzzle_attempts (user_id, number, score, ms) VALUES (:id, :number, 5, 9)",
            id=anna.id,
            number=number,
        )

    for _ in range(2):
        news.append("Puzzle lover" in (await solve(world, anna, {1: "pass"})).text)
        await world.jump(DAY)

    assert news == [False, True]


@pytest.mark.slow
@pytest.mark.both_databases
async def test_a_result_in_words_is_marked_and_listed_but_takes_nobody_s_place(world):
    table = await Table.gather(world, ["Anna", "Ben"])
    anna, ben = table.players
    for user in table.players:
        await table.say(user, "/daily")
    await listen(world, anna)
    assert "listed apart" in (await world.whisper(anna, "/daily")).text

    solver = await Solver(world, anna).begin()
    # Turning it off after the long look must not get the attempt ranked.
    await listen(world, anna, "off")
    await solver.say("/daily")
    await solver.play_out()
    hers, his = await solver.say("/daily"), await solve(world, ben, {1: "pass"})

    assert "20 out of 20\n🔊 Played with boards in words.\n🔥 Streak: 1 day" in hers.text
    assert "🔊 · 🔥 1" in unquote(hers.button("Share").url)
    assert [figure.label for figure in world.watcher.scene(hers).figures] == ["Streak"]
    assert world.watcher.scene(his).figures[-1].value == "1 of 1"
    assert "🥇 Ben: 18 · 24.0 s\n🔊 Anna: 20\n" in (await table.say(ben, "/daily")).text
    await world.jump(22 * DAY)
    assert await world.sql("SELECT user_id FROM crowns") == [(ben.id,)]
