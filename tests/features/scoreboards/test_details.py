"""/top and /me leave the figures to their pictures, and have them as text one tap away."""

from bot.chat.handlers.feature import Feature
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import figures, leaders
from tests.features.scoreboards.test_menus import Snacks
from tests.support.table import Table


async def after_a_game(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1])
    return table, table.players[0]


async def test_top_has_a_heading_and_one_row_until_details_are_asked_for(world):
    table, krysia = await after_a_game(world)

    top = await table.say(krysia, "/top")
    assert top.text == "🏆 Kitchen\nAll time · live games"
    assert top.labels == ["This month", "✓ All time", "Details"]

    for label in ("Details", "This month"):
        await world.tap(krysia, top, label)
        assert [name for _, name, _, _ in leaders(top)] == ["Iwona", "Krysia"]
    await world.tap(krysia, top, "‹ Back")
    assert leaders(top) == [] and "✓ This month" in top.labels


async def test_me_has_its_figures_one_tap_away(world):
    table, krysia = await after_a_game(world)

    me = await table.say(krysia, "/me")
    assert me.text == "🍪 Krysia · Kitchen"

    await world.tap(krysia, me, "Details")
    assert figures(me)["Games"] == "1"


async def test_whoever_cannot_see_the_picture_gets_the_text_at_once(world):
    table, krysia = await after_a_game(world)
    world.tg.allow_photos(table.group, False)
    await world.sql("UPDATE people SET boards_in_words = TRUE")

    assert len(leaders(await table.say(krysia, "/top"))) == 2
    assert len(leaders(await world.whisper(krysia, "/top"))) == 2


async def test_a_board_with_one_span_and_no_crown_offers_neither(world, add_feature):
    class Bests(Snacks):
        spans, earlier_spans, crowned = ("week",), (), False

    add_feature(Feature(boards=[Bests()]))
    table = await Table.gather(world, 1)
    (krysia,) = table.players

    top = await table.say(krysia, "/top")
    assert top.labels == ["Details"]
    await world.tap(krysia, top, "Details")
    assert top.labels[:2] == ["Strike", "Live"]
    assert (await world.tap_data(krysia, top, "m:top:here:snacks:champions:0")).show_alert
