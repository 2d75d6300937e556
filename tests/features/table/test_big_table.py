"""Eight players with the longest names, through every screen. The stand-in checks each length."""

import re

import pytest

from bot.game.board import Size
from bot.game.state import Phase, Rules
from bot.playground.formatting import parse_html
from tests.features.scoreboards.quick import IDLE, NOTHING, PERFECT, Act, QuickGame
from tests.support.polyglot import PolyglotTable, choose
from tests.support.table import labels_of

# The emoji take two UTF-16 units each, and the Arabic gains two marks of direction.
LETTERS = ("W", "Ż", "Щ", "漢", "ش", "🍪", "&", "🐢")
# These are slow, and the length of a caption is the same on either database.
pytestmark = pytest.mark.parametrize("cluster", ["sqlite"], indirect=True)
both_languages = pytest.mark.parametrize("language", ["en", "pl"])


async def big_table(world, language, letters=LETTERS):
    users = [await world.person(letter * 64, language_code=language) for letter in letters]
    table = await PolyglotTable.gather(world, users, "🍪<" * 64)
    text = table.words.text
    await choose(table, text("button-big-table", seats=8), text("button-equal-turns"))
    return table


def lists_everyone(message):
    return all(letter * 8 in message.text for letter in LETTERS)


async def details_list_everyone(table):
    (data,) = [b.data for row in table.screen.buttons for b in row if ":details" in str(b.data)]
    told = (await table.world.tap_data(table.players[0], table.screen, data)).text
    return all(re.search(rf"{mark}.*: \d", told) for mark in "①②③④⑤⑥⑦⑧")


def refused(world):
    return [(call.method, call.status) for call in world.tg.calls if call.status == 400]


@pytest.mark.slow
@both_languages
@pytest.mark.real_pictures
async def test_a_live_round_shows_all_eight(world, language):
    table = await big_table(world, language)
    lobby = await table.open()
    full, _ = parse_html(table.words.html("lobby-full"), lambda _: None)
    assert lists_everyone(lobby) and full in lobby.text
    await table.press(table.players[0], "Start")

    hidden = await table.to_race()
    for seat, racer in enumerate(table.players[1:], 6):
        await table.press(racer, Size.CLASSIC.tile_name(seat))
    assert "✅ ⑤  ❌ ② ③ ④ ⑥ ⑦ ⑧" in table.screen.text
    assert len(world.watcher.scene(table.screen).pointers) == 7
    for racer in table.players[1:]:
        await table.press(racer, "Star", "Blue")
    await world.wait(2)

    reveal = world.watcher.scene(table.screen)
    assert await details_list_everyone(table) and len(reveal.rows) == 8
    cookie = table.words.text("cookie", shape=hidden.shape, colour=hidden.colour)
    assert cookie in await table.details()
    assert refused(world) == []


async def test_the_toast_for_ready_is_not_cut_off_in_a_name(world):
    table = await (await big_table(world, "pl")).start()

    tap = await table.press(table.players[0], "Ready")

    assert tap.text.endswith(".")


@pytest.mark.slow
@both_languages
async def test_a_long_round_and_six_going_away_show_all_eight(world, language):
    table = await (await big_table(world, language)).start("/longgame")
    first, second = table.players[:2]

    for visitor in (second, first):
        hidden = await table.flip()
        assert await details_list_everyone(table) and lists_everyone(table.private(visitor))
        await table.visit(visitor, "B3", 12.34, labels_of(hidden))
        assert await details_list_everyone(table)
        await world.wait(24 * 3600 - 15)

    game = await table.game()
    assert (game.round, game.phase, len(game.present)) == (3, Phase.FLIP, 2)
    assert await details_list_everyone(table)
    await table.flip()
    await table.press_private(second, "Take my turn")
    assert "⑧" in (await table.press_private(second, "Details")).text
    assert refused(world) == []


@both_languages
@pytest.mark.parametrize("letters", [LETTERS, "🍪🐢🦊🐙🐝🦉🐳🦔"], ids=["scripts", "emoji"])
@pytest.mark.real_pictures
async def test_the_fullest_closing_message_and_scoreboards_fit(world, language, letters):
    table = await big_table(world, language, letters)
    quick = QuickGame(table, mode="long", rules=Rules(24, 8))
    quick.round(*[Act(right=2)] * 8)
    while quick.game.outcome is None:
        finder = quick.game.round % 3 + 5
        acts = [IDLE, IDLE, NOTHING, *[Act(right=2)] * 5]
        acts[finder] = PERFECT if quick.game.round % 2 else Act(True, 2, ms=900)
        quick.round(*acts)

    closing = await quick.store()
    top, me = [await table.say(table.players[0], command) for command in ("/top text", "/me text")]

    assert await details_list_everyone(table) and "🏅" in closing.text
    assert [len(world.watcher.scene(closing).placings), len(world.watcher.scene(top).rows)] == [
        8,
        8,
    ]
    for mark, letter in zip("①②③④⑤⑥⑦⑧", letters, strict=True):
        assert mark not in closing.text or re.search(f"{mark} .?{letter}", closing.text)
    assert me.photo and letters[0] * 8 in me.text
    assert refused(world) == []
