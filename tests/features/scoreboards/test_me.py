"""/me."""

import pytest

from tests.features.scoreboards.quick import BOTH, NOTHING, Act, QuickGame, win
from tests.features.scoreboards.reading import figures
from tests.support.table import Table, labels_of, other_than


async def test_somebody_who_has_not_played_is_told_how_to_start(world):
    table = await Table.gather(world, 2)

    assert "/play" in (await table.say(table.players[0], "/me text")).text
    assert "/play" in (await world.whisper(table.players[0], "/me text")).text
    assert "/play" in (await world.whisper(table.players[0], "/top text")).text


async def test_real_taps_become_accuracy_and_a_fastest_find(world):
    table = await (await Table.gather(world, 2)).start()
    krysia, iwona = table.players
    for pointed, seconds in (("B3", 4.25), (None, 0), ("A1", 0.5)):
        if pointed is None:
            await table.play_round()
            continue
        hidden = await table.to_race()
        await world.wait(seconds)
        await table.press(iwona, pointed)
        shape, colour = labels_of(hidden)
        await table.press(iwona, shape, colour if pointed == "B3" else other_than(hidden)[1])
        await world.wait(2)
    await table.say(krysia, "/leave")

    me = figures(await table.say(iwona, "/me text"))

    assert (me["Right tiles"], me["Right votes"], me["Fastest find"]) == ("50%", "75%", "4.25 s")


async def test_passing_and_an_unchosen_half_are_not_misses(world):
    table = await Table.gather(world, 2)
    await QuickGame(table).repeat(Act(right=1, chosen=1), BOTH).store(announce=False)

    me = figures(await table.say(table.players[0], "/me text"))

    assert (me["Right tiles"], me["Right votes"], me["Fastest find"]) == ("–", "100%", "–")


async def test_a_defeat_ends_a_streak_but_not_the_best_one(world):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    for winner in (krysia, krysia, iwona, krysia):
        await win(table, winner)

    me = figures(await table.say(krysia, "/me text"))

    assert (me["Games"], me["Wins"], me["Win streak"]) == ("4", "3", "1 (best 2)")
    assert me["Iwona"] == "3–0–1"


@pytest.mark.real_pictures
async def test_the_picture_repeats_the_figures_and_plots_each_mode(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[0])
    await QuickGame(table, mode="long").repeat(NOTHING, BOTH).store(announce=False)

    me = await table.say(table.players[0], "/me text")

    scene = world.watcher.scene(me)
    assert {(figure.label, figure.value) for figure in scene.figures} <= figures(me).items()
    assert [(line.label, line.ratings) for line in scene.lines] == [
        ("Live 1053?", (1000, 1053)),
        ("Long 947?", (1000, 947)),
    ]
    assert "Live rating 1053?\nLong rating 947?" in me.text
    won = sum(medal.earned for medal in scene.medals)
    assert f"Achievements: {won} of {len(scene.medals)}" in me.text and won > 0


async def test_in_private_the_latest_group_comes_first_with_buttons_for_the_rest(world):
    kitchen = await Table.gather(world, 2)
    krysia = kitchen.players[0]
    office = await Table.gather(world, [krysia, "Olek"], "Office")
    await win(kitchen, krysia)
    await win(office, office.players[1])

    me = await world.whisper(krysia, "/me text")
    assert ("Office" in me.text, figures(me)["Wins"]) == (True, "0")
    await world.tap(krysia, me, "Kitchen")

    assert ("Kitchen" in me.text, figures(me)["Wins"]) == (True, "1")


async def test_a_button_explains_every_achievement(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[0])
    me = await table.say(table.players[0], "/me text")

    await world.tap(table.players[0], me, "Achievements")

    guide = me.text
    for part in [label for label in me.labels if label.isdigit()]:
        await world.tap(table.players[0], me, part)
        guide += me.text
    assert all(guide.count(f"{medal.name}: ") == 1 for medal in world.watcher.scene(me).medals)
