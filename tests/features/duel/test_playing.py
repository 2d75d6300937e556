"""A duel from /duel to its result, and its rematches."""

import pytest

from bot.chat.wording import words_in
from bot.features.duel.rules import MOST_OPEN
from tests.features.duel.steps import Duellist, copy_duel, duellists, link_in
from tests.support.puzzle import COVER, GRACE
from tests.support.table import labels_of
from tests.support.world import DAY

slow = pytest.mark.slow


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("size", "tiles"),
    [("Small", 9), pytest.param("Classic", 16, marks=slow), pytest.param("Large", 25, marks=slow)],
)
async def test_a_whole_duel_is_told_to_both(world, size, tiles):
    anna, ben = await duellists(world, "Anna <b>", "Ben")
    link = await anna.link({1: "shape", 2: "tile"}, size)
    assert "You scored 16 out of 20" in anna.screen.text

    assert "Anna <b> challenges you!" in (await ben.follow(link)).text
    await ben.press("Accept")
    assert len(ben.faces) == tiles
    await ben.play_round()
    assert "Anna <b>: +3, making 3." in ben.screen.text
    result = await ben.play_out({5: "pass"}, rounds=range(2, 6))

    assert (
        "You win! You scored 18, and Anna <b> scored 16." in result.text and "Touché" in result.text
    )
    assert "Ben wins with 18 to your 16." in anna.screen.text and "En garde" in anna.screen.text
    scene = world.watcher.scene(anna.screen)
    assert (scene.left.gains, scene.right.gains) == ((3, 1, 4, 4, 4), (4, 4, 4, 4, 2))
    assert (scene.left.won, scene.right.won) == (False, True)
    assert result.button("Rematch") and anna.screen.button("Rematch")
    assert result.button("Play today's puzzle")
    exported = [(g["mode"], g["size"] ** 2, g["winners"]) for g in await world.export(True)]
    assert exported == [("duel", tiles, []), ("duel", tiles, [ben.user.id])]
    assert await world.export() == []


@slow
async def test_a_stranger_is_two_taps_from_a_board_in_their_own_language(world):
    (anna,) = await duellists(world, "Anna")
    link, polish = await anna.link(), words_in("pl")
    stranger = Duellist(world, world.tg.add_user("Basia", "pl"))

    await stranger.follow(link)
    await stranger.press(polish.text("button-accept"))

    assert len(stranger.faces) == 16 and stranger.screen.labels == [polish.text("button-ready")]


@slow
@pytest.mark.parametrize(("listens", "told"), [(False, "shorter time"), (True, "A draw!")])
async def test_time_decides_a_tie_unless_somebody_listens(world, listens, told):
    anna, ben = await duellists(world, "Anna", "Ben")
    if listens:
        await world.tap_data(ben.user, await ben.say("/settings"), "m:own:words:on")

    result = await ben.answer(await anna.link(), seconds=40 if listens else 2)

    assert told in result.text and told in anna.screen.text
    scene = world.watcher.scene(anna.screen)
    assert (scene.left.won, scene.right.note == "in words") == (not listens, listens)


@slow
@pytest.mark.parametrize("how", ["stops", "walks away"])
async def test_a_sore_loser_still_loses_and_gets_no_second_attempt(world, how):
    anna, ben = await duellists(world, "Anna", "Ben")
    link = await anna.link()
    await (await ben.accept(link)).play_round("tile")

    await (ben.say("/stop") if how == "stops" else world.jump(DAY + 600))

    assert (
        "You win! You scored 20, and Ben scored 2." in anna.screen.text
        and "as it stood" in anna.screen.text
    )
    assert "played that duel already" in (await ben.follow(link)).text


@slow
async def test_neither_stopping_nor_erasure_shows_the_same_board_twice(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    boards = [(await anna.challenge()).faces]
    link = link_in(await anna.play_out())
    boards.append((await ben.accept(link)).faces)
    assert "not used your attempt" in (await ben.say("/stop")).text
    boards.append((await ben.accept(link)).faces)
    await ben.play_round()
    await ben.erase()
    boards.append((await ben.accept(link)).faces)

    assert len(set(boards)) == 4


async def test_a_challenge_that_is_stopped_gives_no_link(world):
    (anna,) = await duellists(world, "Anna")
    await (await anna.challenge()).play_round()
    assert (await anna.press("Large")).text.startswith("You have a duel under way")

    assert "nobody is challenged" in (await anna.say("/stop")).text
    assert await world.sql("SELECT id FROM duels") == []


async def test_a_duel_pauses_a_puzzle_that_would_go_on_unwatched(world):
    (anna,) = await duellists(world, "Anna")
    await anna.begin()

    await anna.challenge()

    assert "is waiting for you" in world.showing(anna.chat, "I'm back").text


@slow
@pytest.mark.both_databases
async def test_a_rematch_has_new_changes_keeps_the_tally_and_can_be_refused_for_good(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    link = await anna.link(size="Small")
    result = await ben.give_up(link)

    await ben.press("Rematch")
    assert len(ben.faces) == 9 and "up to Anna" in (await ben.play_out()).text
    assert "Ben wants a rematch!" in anna.screen.text
    assert "already" in (await world.tap(ben.user, result, "Rematch")).text
    await anna.press("Rematch")
    assert "Wins: you 1, Ben 1." in (await anna.play_out({1: "pass"})).text
    assert "Wins: you 1, Anna 1." in (await ben.say("/me")).text
    assert len(await world.sql("SELECT DISTINCT seed FROM duels")) == 2

    await ben.press("Rematch")
    await ben.play_out()
    await anna.press("No more rematches")
    await world.restart(down_for=400 * DAY)
    assert "not taking rematches" in (await world.tap(ben.user, result, "Rematch")).text


@slow
async def test_a_rematch_that_is_going_badly_cannot_be_stopped_and_begun_again(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    result = await ben.give_up(await anna.link(size="Small"))
    await ben.press("Rematch")
    await ben.play_round()
    await ben.play_round("pass shape")

    assert "as it stood" in (await ben.say("/stop")).text

    assert "already" in (await world.tap(ben.user, result, "Rematch")).text
    await anna.press("Accept")
    for _ in range(3):
        await anna.play_round()
    assert "Ben: 0, making 5." in anna.screen.text
    assert "Wins: you 2, Ben 0." in (await anna.play_out(rounds=range(2))).text


@slow
async def test_nobody_can_send_a_rematch_to_a_stranger_or_take_somebody_elses(world):
    anna, ben, cleo = await duellists(world, "Anna", "Ben", "Cleo")
    await ben.give_up(await anna.link())
    await anna.press("Rematch")
    await anna.play_out()

    async def tap(data):
        return (await world.tap_data(cleo.user, cleo.screen, data)).text

    assert "no record of a duel" in await tap(f"m:rematch:{anna.user.id}:4")
    assert "for somebody else" in await tap(ben.screen.button("Accept").data)
    for data in ("m:rematch:x:4", "m:rematch:1:9", "m:challenge:9", "m:norematch:-1"):
        assert await tap(data) == words_in("en").text("toast-unknown-button")


@slow
async def test_a_rematch_that_is_refused_while_it_is_played_becomes_a_link(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    ending = await ben.give_up(await anna.link())
    await anna.press("Rematch")
    await world.tap_data(ben.user, ending, f"m:norematch:{anna.user.id}")

    result = await anna.play_out()

    assert "not taking rematches" in result.text and link_in(result)
    assert world.posts(ben.chat)[-1] is ending


@slow
@pytest.mark.both_databases
async def test_open_links_and_rematches_each_have_a_limit(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    await ben.give_up(link := await anna.link())
    await copy_duel(world, link, [None] * (MOST_OPEN - 1) + list(range(1, MOST_OPEN + 1)))

    assert "20 open duel links" in (await anna.press("Small")).text
    assert "20 unanswered rematches" in (await anna.press("Rematch")).text
    await world.restart(down_for=7 * DAY)
    await anna.press("Small")
    assert len(anna.faces) == 9


@slow
@pytest.mark.both_databases
async def test_it_survives_a_kill_in_every_phase(world):
    async def crash():
        await world.kill()
        await world.start()

    async def play_through_kills(player):
        await crash()
        await player.say("/pause")
        await crash()
        await player.press("I'm back")
        for _ in range(5):
            before = player.faces
            await player.press("Ready")
            await crash()
            await world.jump(COVER)
            right, _, hidden = player.spot(before)
            await crash()
            await player.press(right)
            await crash()
            await player.press(*labels_of(hidden))
            await world.jump(GRACE)
            await crash()
        await player.press("Ready")
        await crash()
        return player.screen

    anna, ben = await duellists(world, "Anna", "Ben")
    link = link_in(await play_through_kills(await anna.challenge()))
    await play_through_kills(await ben.accept(link))

    assert [game["players"][0]["score"] for game in await world.export(True)] == [20, 20]
    assert await world.sql("SELECT wins + losses + draws FROM duel_tallies") == [(1,), (1,)]
    assert sum("🔁 Rematch" in post.labels for post in world.posts(anna.chat)) == 1
