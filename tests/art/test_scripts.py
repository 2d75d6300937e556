"""Arabic, Persian and Devanagari are joined and in order, and fonts are opened only when needed."""

import pytest

from bot.art import glyphs, text
from bot.art.glyphs import DEVANAGARI_FONT_FILE, FONT_FILE, drawable
from bot.chat.wording import words_in
from tests.scripts import font_coverage

needs_fribidi = pytest.mark.skipif(not glyphs.can_shape(), reason="FriBiDi is not installed")


def ink(words):
    mask = text.lettering(words, 60, 2000, 1, "left")
    return mask.crop(mask.getbbox())


def pieces(words, below=0):
    """The widths of the ink from left to right, split wherever a column has none."""
    mask = ink(words).point(lambda value: 255 * (value > 100))
    mask = mask.crop((0, round(below * mask.height), *mask.size))
    columns = "".join(" #"[inked] for inked in mask.getprojection()[0])
    return [len(piece) for piece in columns.split()]


@needs_fribidi
@pytest.mark.parametrize("word", ["محمد", "کلیپ", "مستطيل"])
def test_arabic_and_persian_letters_join(word):
    assert len(pieces(word)) == 1
    assert len(pieces("\u200c".join(word))) > 1


@needs_fribidi
def test_devanagari_forms_its_conjuncts_and_puts_a_short_i_first():
    conjunct, apart = ink("क्ष"), ink("क्\u200cष")
    assert conjunct.width < 0.7 * apart.width

    stem, consonant = pieces("कि", below=0.5)
    assert 3 * stem < consonant


@needs_fribidi
@pytest.mark.parametrize("language", ["ar", "fa"])
def test_a_tiles_name_reads_from_the_left_at_the_end_of_a_right_to_left_label(language):
    label, tile = pieces(words_in(language).text("picture-under", tile="B1")), pieces("B1")

    assert label[:2] == pytest.approx(tile, abs=1) and abs(tile[0] - tile[1]) > 2


def test_turkish_and_ukrainian_keep_their_own_letters():
    for letters in ("İı Iiş Ğğ Şç", "Ґґ Єє Її Іі п’ять"):
        assert drawable(letters) == letters


def fonts_opened(monkeypatch):
    opened, truetype = set(), text.ImageFont.truetype

    def spy(file, *arguments, **options):
        opened.add(file)
        return truetype(file, *arguments, **options)

    text._font.cache_clear()
    monkeypatch.setattr(text.ImageFont, "truetype", spy)
    return opened


def test_the_devanagari_font_is_opened_only_for_devanagari(monkeypatch):
    opened = fonts_opened(monkeypatch)
    monkeypatch.setattr(glyphs, "can_shape", lambda: True)

    text.lettering.__wrapped__("Ana Аня آنا", 30, 500, 1, "left")
    assert opened == {FONT_FILE}
    text.lettering.__wrapped__("Ana आना", 30, 500, 1, "left")
    assert opened == {FONT_FILE, DEVANAGARI_FONT_FILE}


def test_the_devanagari_font_has_all_of_the_other():
    assert set(font_coverage.code_points(FONT_FILE)) < set(font_coverage.code_points())


def test_points_are_never_left_alone_on_a_line():
    room = round(text._length("Shape +1, colour", 28))

    assert text._wrap("Shape +1, colour +1.", 28, room, 2) == ["Shape +1,", "colour +1."]
