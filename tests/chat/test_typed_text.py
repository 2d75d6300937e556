"""Commands and names as people type them, and long text as it is cut."""

import pytest

from bot.art import text
from bot.art.glyphs import can_shape
from bot.chat.spelling import loosely
from bot.graphemes import cut
from tests.support.table import Table

GRAPHEMES = ["🇵🇱", "🇺🇦", "👩\u200d🚀", "👍🏽", "1\ufe0f\u20e3", "e\u0301", "कि", "क्षि", "a"]


@pytest.mark.parametrize("typed", ["/play!", "/play,", "/play🍪", "/PLAY@{bot}?!"])
async def test_a_command_ends_where_telegram_says(world, typed):
    table = await Table.gather(world, 2)

    lobby = await table.say(table.players[0], typed.format(bot=world.tg.bot_username))

    assert any("Join" in label for label in lobby.labels)


async def test_punctuation_after_a_command_is_not_its_argument(world):
    anna = await world.person("Anna")

    assert "Time zone: UTC" in (await world.whisper(anna, "/settings.")).text
    assert "Time zone: Tokyo" in (await world.whisper(anna, "/settings:Osaka")).text
    assert "New York · 07:00" in (await world.whisper(anna, "/settings-5")).labels


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("michal", "Michał"),
        ("soren", "Søren"),
        ("duc", "Đức"),
        ("strauss", "Strauß"),
        ("алена", "Алёна"),
        ("علي", "عَلی"),
        ("anna", "𝓐𝓷𝓷𝓪"),
        ("@jean_luc", "Jean-Luc"),
    ],
)
def test_a_name_is_matched_without_its_accents(typed, name):
    assert loosely(typed) == loosely(name)


async def test_kick_finds_a_name_or_says_that_nobody_has_it(world):
    table = await (await Table.gather(world, 3)).start()
    krysia = table.players[0]

    for typed in ("michal", "@Michal"):
        menu = await table.say(krysia, f"/kick {typed}")
        assert menu.labels == ["Michał", "Cancel", "Back to Kitchen"] and "Nobody" not in menu.text

    menu = await table.say(krysia, "/kick @nobody<b>")
    assert menu.text.startswith("Nobody else in the game has") and "nobody<b>" in menu.text
    assert menu.labels == ["Iwona", "Michał", "Cancel", "Back to Kitchen"]


async def test_kick_searches_the_part_of_a_name_that_is_cut_off(world):
    names = ["Krysia", "Iwona", "Aleksandra Konstancja Żółtowska"]
    table = await (await Table.gather(world, names)).start()

    menu = await table.say(table.players[0], "/kick zoltowska")

    assert menu.labels == ["Aleksandra Konstancja Ż…", "Cancel", "Back to Kitchen"]


def test_a_cut_keeps_every_whole_grapheme_that_fits():
    whole = "".join(GRAPHEMES)
    starts = ["".join(GRAPHEMES[:count]) for count in range(len(GRAPHEMES) + 1)]

    for longest in range(len(whole) + 2):
        assert cut(whole, longest) == max((it for it in starts if len(it) <= longest), key=len)


@pytest.mark.parametrize("emoji", ["🇵🇱", "👩\u200d🚀", "👍🏽"], ids=["flag", "joined", "tone"])
async def test_a_long_name_is_not_cut_inside_an_emoji(world, emoji):
    table = await Table.gather(world, [f"Aleksandra Konstancja {emoji} Ola"])

    lobby = await table.say(table.players[0], "/play")

    assert "Aleksandra Konstancja…" in lobby.text


@pytest.mark.skipif(not can_shape(), reason="Devanagari is drawn only where FriBiDi is installed")
def test_a_picture_does_not_part_a_letter_from_its_vowel_sign():
    letter = "की"

    def drawn(name, width):
        return text.lettering(name, 22, width, 1, "left").tobytes()

    whole_letters = {drawn(f"{letter * count}…", 999) for count in range(12)}
    assert all(drawn(letter * 30, width) in whole_letters for width in range(60, 100, 3))
