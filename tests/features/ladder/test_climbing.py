"""/ladder, from its offer to its result."""

from urllib.parse import unquote

import pytest

from bot.game.mode import Urgency, mode_of
from tests.features.ladder.steps import MISS, Climber, reach
from tests.support.listening import listener
from tests.support.puzzle import COVER
from tests.support.table import Table, labels_of
from tests.support.watcher import by_name, tiles_in_words
from tests.support.world import DAY, HOUR


@pytest.fixture
async def anna(world):
    return await Climber(world, await world.person("Anna")).begin()


async def test_three_misses_end_a_climb_with_its_level_and_what_to_do_next(world, anna):
    assert "Level 1 ❤️❤️❤️" in anna.screen.text
    assert mode_of(await anna.game()).urgency is Urgency.CROWDED
    assert "Level 2 ❤️❤️❤️" in (await anna.play("")).text
    missed = anna.faces
    assert "Level 2 ❤️❤️🤍" in (await anna.play(MISS)).text and anna.faces != missed

    result = await anna.play("pass colour", MISS)

    assert result.text == "🪜 You reached level 2!\n🏆 That is your new personal best."
    scene = world.watcher.scene(result)
    assert (scene.level, scene.crowned) == (2, True) and world.watcher.boards_in(anna.chat) == []
    shared = unquote(result.button("Share").url)
    assert "I reached level 2" in shared and "start=ladder" in shared
    await anna.press("Climb again")
    assert "Level 1 ❤️❤️❤️" in anna.screen.text
    worse = await anna.play(MISS, MISS, MISS)
    assert worse.text == "🪜 You reached level 1!\n🏆 Your personal best is level 2."
    assert [figure.value for figure in world.watcher.scene(worse).figures] == ["2", "2"]


@pytest.mark.slow
async def test_a_life_won_back_is_announced_and_earns_an_achievement_once(world, anna):
    await anna.play("tile", "")
    await anna.play_round()

    assert "win back a life!" in anna.screen.text and world.watcher.scene(anna.screen).lives == 3
    assert "New achievement: Second helping" in (await anna.say("/stop")).text
    await (await anna.begin()).play("tile", "", "")
    assert "achievement" not in (await anna.say("/stop")).text


async def test_somebody_who_walks_away_loses_one_life_and_is_waited_for_a_day(world, anna):
    await world.wait(DAY - HOUR)
    assert "Level 1 ❤️❤️🤍" in anna.screen.text
    await anna.press("Ready")
    await anna.play_round()
    await world.wait(DAY - HOUR)
    assert "Level 1 passed" in anna.screen.text

    await world.wait(2 * HOUR)

    assert "after a day without a move" in anna.screen.text and "level 2!" in anna.screen.text
    assert world.watcher.boards_in(anna.chat) == []


async def test_a_climb_that_is_stopped_before_its_first_round_leaves_no_record(world, anna):
    assert "does not count" in (await anna.say("/stop")).text
    assert await world.sql("SELECT * FROM ladder_bests") == []


async def test_asking_again_shows_the_same_climb_and_gives_no_more_time(world, anna):
    board = anna.faces
    await world.wait(40)

    await anna.say("/ladder")
    assert (await anna.press("Climb")).text == "A game is already on here."

    assert anna.faces == board
    await world.wait(20)
    assert "Eyes closed" in anna.screen.text


async def test_a_pause_throws_the_board_away(world, anna):
    await anna.play("", "", "", "")
    studied = anna.faces
    await anna.say("/pause")
    assert world.watcher.boards_in(anna.chat) == []

    await anna.press("I'm back")

    assert sum(a != b for a, b in zip(studied, anna.faces, strict=True)) > 1
    assert "Level 6 ❤️❤️❤️" in (await anna.play("")).text


async def test_blocking_the_bot_to_keep_a_board_on_show_is_no_help(world, anna):
    studied = anna.faces
    world.tg.block(anna.user)
    await world.wait(HOUR)
    world.tg.unblock(anna.user)
    await anna.say("/ladder")

    await anna.press("I'm back")

    assert anna.faces != studied and "Level 1 ❤️❤️❤️" in anna.screen.text


async def test_a_pause_does_not_escape_a_race(world, anna):
    await anna.to_race()

    assert "cannot be paused" in (await anna.say("/pause")).text


@pytest.mark.slow
async def test_a_kill_in_every_phase_loses_nothing(world, anna):
    async def kill():
        await world.kill()
        await world.start()

    for found in (True, False, False, False):
        before = anna.faces
        await kill()
        await anna.press("Ready")
        await kill()
        await world.wait(COVER)
        right, wrong, hidden = anna.spot(before)
        for label in (right, *labels_of(hidden)) if found else (wrong, "Heart"):
            await kill()
            await anna.press(label)
        await kill()
        await world.wait(COVER if found else 25)
        await kill()
        if found:
            await anna.say("/pause")
            await kill()
        await anna.press("I'm back" if found else "Ready")
    await kill()

    assert "You reached level 2!" in anna.screen.text
    assert await world.sql("SELECT level, climbs FROM ladder_bests") == [(2, 1)]


@pytest.mark.slow
async def test_the_boards_grow_and_the_export_names_each_tile_on_its_own_board(world, anna):
    tiles, sizes = [], []
    for _ in range(13):
        sizes.append(len(anna.faces))
        before = anna.faces
        await anna.play_round()
        tiles.append(anna.spot(before)[0])
        await anna.press("Ready")

    assert "Head for heights" in (await anna.say("/stop")).text

    assert sizes == [9] * 7 + [16] * 5 + [25] and await world.export() == []
    (game,) = await world.export(every_mode=True)
    assert (game["mode"], game["players"][0]["score"]) == ("ladder", 14)
    assert [played["tile"] for played in game["rounds"]] == tiles
    assert [played["pointed"][0]["tile"] for played in game["rounds"]] == tiles
    assert [race["players"][0]["tile"] for race in game["races"]] == tiles


async def test_a_group_gets_a_link_that_leads_to_the_climb(world):
    table = await Table.gather(world, 1)
    stranger = Climber(world, world.tg.add_user("Olek"))
    offer = await table.say(table.players[0], "/ladder")

    await world.follow(stranger.user, offer.button("Climb").url)
    await stranger.press("Climb")

    assert len(stranger.faces) == 9
    assert (await world.tap_data(table.players[0], offer, "m:ladder")).text
    assert await world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_listener_hears_each_board_and_has_a_marked_best_of_their_own(world):
    table = await Table.gather(world, [await listener(world)])
    iwona = await Climber(world, table.players[0]).begin()
    assert tiles_in_words(iwona.screen) == by_name(iwona.faces)
    assert (await iwona.game()).clock.length == 240_000
    await iwona.play("", "")

    assert "Played with boards in words" in (await iwona.say("/stop")).text

    await table.say(iwona.user, "/help")
    assert "Iwona" not in (await table.say(iwona.user, "/top text")).text
    assert "Played with boards in words" in (await iwona.say("/me")).text
    await world.tap(iwona.user, await iwona.say("/settings"), "Boards in words")
    assert "new personal best" in (await reach(world, iwona.user, 2)).text
    marks = [game["players"][0].get("boards_in_words") for game in await world.export(True)]
    assert marks == [True, None]
