"""Any name can play, and no empty box is ever drawn."""

from dataclasses import replace

import pytest
from hypothesis import given, settings, strategies
from PIL import ImageFont

from bot.art import glyphs, text
from bot.art.glyphs import (
    DEVANAGARI_FONT_FILE,
    FONT_FILE,
    drawable,
    drawable_characters,
    drawable_name,
    font_file_for,
)
from bot.art.icons import seat_badge
from bot.art.paint import paint
from tests.art import samples
from tests.art.looking import changed_box, seen
from tests.scripts import font_coverage


@pytest.mark.parametrize(
    "name", ["Zażółć gęślą jaźń", "Наталья", "Ελένη", "Nguyễn", "a_b*[", "<b>&", "{0}", "J"]
)
def test_a_name_that_the_font_has_is_drawn_as_it_is(name):
    assert drawable_name(name, "Player 2") == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("Ａｎｎａ", "Anna"),
        ("🍪 Anna 👩‍👩‍👧 K", "Anna K"),
        ("Anna ᏣᎳᎩ", "Anna"),
        ("𓆩小明𓆪", "小明"),
        ("ｶﾞｸ\u3164", "ガク"),
        ("葛\U000e0100城", "葛城"),
        ("Anna\u0e49\u093f", "Anna"),
        ("\u202eAn\u200bna\nK", "Anna K"),
        ("Z\u0307aneta", "Żaneta"),
        ("X" + "\u0301" * 40 + "y", "X\u0301\u0301y"),
    ],
)
def test_a_decorated_name_is_tamed(name, drawn):
    assert drawable_name(name, "Player 2") == drawn


@pytest.mark.parametrize(
    "name", ["ᏣᎳᎩ", "ᏣᎳᎩ 7", "🍪🍪", "(🍪)", "\u3164", "\u2800\u200b", " ", ""]
)
def test_too_little_of_a_name_gives_the_fallback(name):
    assert drawable_name(name, "Player 2") == "Player 2"
    assert paint(samples.reveal(("Anna", name))) == paint(samples.reveal(("Anna", "Player 2")))


@pytest.mark.parametrize("name", ["محمد", "שרה"])
@pytest.mark.parametrize("can_shape", [True, False])
def test_right_to_left_names_need_shaping(monkeypatch, name, can_shape):
    monkeypatch.setattr(glyphs, "can_shape", lambda: can_shape)
    assert drawable_name(name, "Player 2") == (name if can_shape else "Player 2")


def test_the_list_of_characters_is_the_fonts_own():
    assert sorted(map(ord, glyphs.font_characters())) == font_coverage.code_points()


@pytest.mark.parametrize("file", [FONT_FILE, DEVANAGARI_FONT_FILE], ids=lambda file: file.stem)
def test_no_allowed_character_is_an_empty_box(file):
    font = ImageFont.truetype(file, 24, layout_engine=ImageFont.Layout.BASIC)
    box = bytes(font.getmask("李"))
    its_own = [
        c for c in drawable_characters(True) if file != FONT_FILE or font_file_for(c) == file
    ]
    assert any(box)
    assert [c for c in its_own if bytes(font.getmask(c)) == box] == []


@pytest.mark.slow
@settings(deadline=None, database=None)
@given(strategies.text(max_size=200), strategies.integers(1, 3))
def test_any_text_is_drawable_and_fits(words, lines):
    drawn = set(drawable(words)) - set(glyphs._LAYOUT_CONTROLS)
    assert all(map(glyphs.noto_font_for, drawn - drawable_characters(True)))
    assert text.lettering(words, 36, 200, lines, "left").width <= 200 + 2 * text.MARGIN


def test_a_group_title_is_guarded_like_a_name():
    scene = samples.SAMPLES["leaderboard-2"]
    assert paint(replace(scene, subtitle="Dom 🏠 Ꮳ")) == paint(replace(scene, subtitle="Dom"))


def test_a_64_character_name_is_shortened_with_an_ellipsis():
    assert len(samples.LONG_NAME) == 64
    drawn = text.lettering(samples.LONG_NAME, 40, 300, 1, "left").tobytes()
    shortened = (f"{samples.LONG_NAME[:length]}…" for length in range(10, 30))
    assert drawn in {text.lettering(name, 32, 999, 1, "left").tobytes() for name in shortened}


@pytest.mark.parametrize("make", [samples.reveal, samples.winner, samples.leaderboard])
def test_a_long_name_keeps_to_its_column(make):
    short, long = (seen(make(("Anna", "Ewa", name))) for name in ("Ola", "W" * 64))
    assert changed_box(short, long)[2] < short.width * 0.68


def test_two_annas_differ_by_their_badges():
    scene = samples.reveal(("Anna", "Anna"))
    swapped = [
        replace(a, player=b.player) for a, b in zip(scene.rows, scene.rows[::-1], strict=True)
    ]
    assert paint(scene) != paint(replace(scene, rows=tuple(swapped)))
    assert len({seat_badge(seat, 48).convert("L").tobytes() for seat in range(1, 9)}) == 8
