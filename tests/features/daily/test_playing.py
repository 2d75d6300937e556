"""One person's puzzle, from the offer to the result."""

from urllib.parse import parse_qs, urlsplit

import pytest

from bot.game.solo.state import Mark
from tests.support.puzzle import COVER, LOOK, PLAY, RACE, VOTE, Solver, solve
from tests.support.world import DAY, HOUR


def figures(world, message):
    return {figure.label: figure.value for figure in world.watcher.scene(message).figures}


@pytest.mark.both_databases
async def test_a_perfect_puzzle_from_the_offer_to_the_result(world):
    anna = await world.person("Anna")
    offer = await world.whisper(anna, "/daily")
    assert "Daily puzzle 376 · January 11" in offer.text and offer.labels == [PLAY]

    result = await solve(world, anna, seconds=1.5)

    assert "20 out of 20, in 7.5 s" in result.text
    assert "Next puzzle: Tue, Jan 12, 00:00 (UTC)" in result.text
    assert figures(world, result) == {"Time": "7.5 s", "Streak": "1 day", "Place so far": "1 of 1"}
    assert world.watcher.boards_in(world.tg.private(anna)) == []
    assert not result.protected


async def test_mistakes_are_scored_by_the_rulebook_and_cost_twenty_seconds(world):
    mistakes = {1: "tile shape colour", 2: "pass", 3: "shape", 4: "tile colour"}

    result = await solve(world, await world.person("Anna"), mistakes, seconds=2)

    # The first wrong tile costs nothing, as there is nothing to lose: 0, 2, 5, 5, 9.
    assert "9 out of 20, in 64.0 s" in result.text
    assert world.watcher.scene(result).rounds == (
        Mark(False, False, False),
        Mark(None, True, True),
        Mark(True, False, True),
        Mark(False, True, False),
        Mark(True, True, True),
    )


async def test_a_reveal_has_one_row_as_nobody_flipped(world):
    anna = await Solver(world, await world.person("Anna")).begin()

    await anna.play_round("pass colour")

    (row,) = world.watcher.scene(anna.screen).rows
    assert (row.pointing_note, row.score) == ("passed", 1)
    assert "This round: +1. Your score: 1." in anna.screen.text


@pytest.mark.slow
async def test_what_is_shared_is_a_grid_and_a_link_to_the_puzzle(world):
    result = await solve(world, await world.person("Anna"), {2: "pass", 5: "tile colour"})

    shared = parse_qs(urlsplit(result.button("Share").url).query)

    assert shared["text"][0].splitlines() == [
        "Cookieflip puzzle 376: 14/20",
        "🎯🟩⬜🟩🟩🟥",
        "🍪🟩🟩🟩🟩🟩",
        "🎨🟩🟩🟩🟩🟥",
        "⏱ 43.0 s · 🔥 1",
    ]
    friend = world.tg.add_user("Friend")
    await world.follow(friend, shared["url"][0])
    assert world.last(world.tg.private(friend)).labels == [PLAY]


@pytest.mark.slow
async def test_there_is_one_attempt_and_asking_again_gives_the_place_as_it_now_is(world):
    anna, basia, olek = [await world.person(name) for name in ("Anna", "Basia", "Olek")]
    await solve(world, anna, seconds=2)
    await solve(world, basia, seconds=1)
    await solve(world, olek, {1: "shape"}, seconds=0.5)

    assert figures(world, await world.whisper(anna, "/daily"))["Place so far"] == "2 of 3"
    tap = await Solver(world, anna).press(PLAY)

    assert tap.text == "You have already played this puzzle."
    assert len(await world.sql("SELECT id FROM games")) == 3


@pytest.mark.slow
async def test_somebody_who_goes_quiet_loses_one_round_and_is_waited_for_covered(world):
    anna = await Solver(world, await world.person("Anna")).begin()
    await anna.play_round()

    await world.wait(LOOK + COVER + RACE + VOTE)
    await world.wait(20 * HOUR)

    assert "Round 3 of 5 is next, and your score is 4" in anna.screen.text
    assert world.watcher.boards_in(anna.chat) == []
    await anna.say("/daily")
    await anna.press("I'm back")
    result = await anna.play_out(rounds=[3, 4, 5])
    assert "puzzle 376" in result.text and "16 out of 20, in 24.0 s" in result.text
    assert "A new puzzle is waiting already" in result.text


async def test_it_closes_when_its_date_is_over_everywhere(world):
    anna = await Solver(world, await world.person("Anna")).begin()

    await world.wait(DAY - 1)
    assert anna.screen.labels == ["I'm back"]
    await world.wait(2)

    assert "closed before you finished" in anna.screen.text
    assert "puzzle 377" in (await anna.say("/daily")).text


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_giving_up_uses_the_attempt(world, command):
    anna = await Solver(world, await world.person("Anna")).begin()
    await anna.to_race()

    assert "was stopped" in (await anna.say(command)).text

    assert "one attempt a day" in (await anna.say("/daily")).text
    await anna.press(PLAY)
    assert world.watcher.boards_in(anna.chat) == []


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_stopping_before_the_first_flip_keeps_the_attempt(world, command):
    anna = await Solver(world, await world.person("Anna")).begin()
    studied = anna.faces

    assert "you have not used your attempt" in (await anna.say(command)).text

    await anna.begin()
    assert anna.faces != studied, "or starting again would buy time to study"
    assert "20 out of 20" in (await anna.play_out()).text


async def test_an_old_offer_opens_todays_puzzle_and_is_taken_down_once_that_is_over(world):
    anna = await world.person("Anna")
    offer = await world.whisper(anna, "/daily")
    await world.jump(DAY)

    await world.tap(anna, offer, PLAY)

    assert "puzzle 377" in (await Solver(world, anna).play_out()).text
    assert offer.deleted


@pytest.mark.slow
async def test_it_leaves_no_mark_on_the_practice_record_and_runs_beside_practice(world):
    anna = Solver(world, await world.person("Anna"))
    await anna.press("Practise now")

    await solve(world, anna.user)

    assert await world.sql("SELECT * FROM careers") == []
    assert "Study the board" in (await anna.say("/board")).text


async def test_only_the_full_export_has_it(world):
    anna = await world.person("Anna")
    await solve(world, anna, {2: "pass"})

    (game,) = await world.export(every_mode=True)

    assert (game["mode"], game["players"][0]["score"]) == ("daily", 18)
    assert [(r["flipper"], len(r["pointed"])) for r in game["rounds"]] == [
        (None, pointed) for pointed in (1, 0, 1, 1, 1)
    ]
    assert await world.export() == []


async def test_play_in_private_is_practice_at_a_chosen_level(world):
    anna = Solver(world, await world.person("Anna"))
    assert anna.screen.labels[:2] == ["Practise now", PLAY]

    assert (await anna.say("/play")).labels[:3] == ["Easy", "Normal", "Hard"]
    await anna.press("Hard")

    assert "Computer (hard)" in anna.screen.text
    assert "Computer (hard)" in (await anna.say("/play")).text


@pytest.mark.parametrize("seed", range(4))
async def test_pause_means_the_puzzle_while_practice_is_on_too(world, seed):
    world.rng.seed(seed)
    anna = Solver(world, await world.person("Anna"))
    await anna.press("Practise now")
    await anna.begin()

    await anna.say("/pause")

    assert any("is waiting for you" in post.text for post in world.posts(anna.chat))
