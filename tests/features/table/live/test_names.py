"""Awkward names and titles. The stand-in parses every caption as Telegram would."""

from bot.art.glyphs import drawable_name
from tests.features.table.live.steps import live_game, lower_the_target

MARKUP = ["a_b*[", "<b>&", "{0}", "{ $name } &amp;"]


async def test_names_and_titles_that_look_like_markup_are_shown_literally(world):
    title = "<i>{0} & a_b*["
    table = await live_game(world, MARKUP, title=title)
    told = await table.details()
    assert all(f"{name}: 2" in told for name in MARKUP)

    await table.to_race()
    await table.press(table.players[1], "B3")
    assert (await table.press(table.players[2], "B3")).text.startswith("<b>& has B3")
    await table.press(table.players[3], "A1")
    ballot = table.private(table.players[1])
    assert f"Go back to {title}." in ballot.text
    assert f"Back to {title}" in ballot.labels
    await world.wait(25)
    assert "<b>& flips next" in table.screen.text and "<b>&: 4" in await table.details()

    assert "{0} wants to stop" in (await table.say(table.players[2], "/stop")).text
    assert "{0} has left" in (await table.say(table.players[2], "/leave")).text
    assert title in (await world.whisper(table.players[1], "/games")).text
    await table.say(table.players[0], "/stop")
    assert [player["name"] for player in (await world.export())[0]["players"]] == MARKUP
    assert [call.description for call in world.tg.calls if call.status == 400] == []


async def test_namesakes_an_invisible_name_and_a_very_long_one_are_told_apart(world):
    table = await live_game(world, ["Anna", "Anna", "\u3164\u200b", "W" * 64])
    await table.all_ready()
    assert "① Anna flips" in table.screen.text
    await table.flip()
    await world.wait(3)

    await table.press(table.players[1], "B3")
    assert (await table.press(table.players[2], "B3")).text.startswith("② Anna has B3")
    await world.wait(20 + 25)

    told = await table.details()
    assert "① Anna: 2 · flipped\n② Anna: 4 (+2)" in told
    assert "Player 3: 2" in told and f"{'W' * 23}…: 2" in told
    assert [row.player.number for row in world.watcher.scene(table.screen).rows] == [1, 2, 3, 4]


async def test_names_in_other_scripts_are_kept_in_captions_and_never_drawn_as_boxes(
    world, monkeypatch
):
    lower_the_target(monkeypatch)
    names = ["محمد", "王小明", "🦊🍩", "Żaneta"]
    table = await live_game(world, names)

    await table.play_round(table.players[1])

    told = await table.details()
    assert all(name in told for name in names) and "③ 🦊🍩" in told and "②" not in told
    assert "\u2068محمد\u2069: 2" in told
    badges = [row.player for row in world.watcher.scene(table.screen).rows]
    drawn = [drawable_name(badge.name, badge.fallback) for badge in badges]
    # Arabic is drawn only where Pillow can join its letters.
    assert drawn[0] in ("محمد", "Player 1")
    assert drawn[1:] == ["王小明", "Player 3", "Żaneta"]
    await world.wait(10)
    assert "王小明 wins" in table.screen.text
    assert world.watcher.scene(table.screen).title == "王小明 wins!"
