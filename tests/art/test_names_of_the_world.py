"""Names in the scripts that the Noto fonts draw."""

import subprocess
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageFont

from bot.art import glyphs, noto, text
from bot.art.glyphs import drawable, drawable_name
from bot.art.paint import paint
from bot.art.runs import runs
from bot.graphemes import cut
from tests.art import samples
from tests.art.test_scripts import fonts_opened, ink, needs_fribidi
from tests.host.test_installed import LARGEST_WHEEL
from tests.scripts import font_coverage

ROOT = Path(__file__).parents[2]
# Each name is given as the pieces that a cut must leave whole.
UNSHAPED = {
    "Chinese": "王|小|明|陳|喆|堃|䶮|𠮷|髙|﨑",
    "Japanese": "佐|藤|さ|く|ら|ユ|ー|リ",
    "Korean": "김|민|준|똠",
    "Georgian": "გ|ი|ო|რ|გ|ი",
    "Armenian": "Ա|ր|և|ի|կ",
    "Ethiopic": "ኃ|ይ|ሌ",
}
SHAPED = {
    "Thai": "น้ำ|ผึ้|ง|แก้|ว",
    "Lao": "ສົ|ມ|ແກ້|ວ",
    "Bengali": "ল|ক্ষ্মী|কৌ|শি|ক",
    "Tamil": "ஸ்ரீ|ல|க்ஷ்|மி|கோ",
    "Telugu": "ల|క్ష్మీ|కృ|ష్ణ",
    "Kannada": "ಲ|ಕ್ಷ್ಮೀ|ಕೃ|ಷ್ಣ",
    "Malayalam": "ശ്രീ|ല|ക്ഷ്മി",
    "Gujarati": "દ્વિ|વે|દી",
    "Gurmukhi": "ਗੁ|ਰ|ਪ੍ਰੀ|ਤ",
    "Oriya": "ଲ|କ୍ଷ୍ମୀ",
    "Sinhala": "ශ්\u200dරි|යා|නි",
    "Myanmar": "ကျော်|စွာ|သ|င်္ကြ|န်",
    "Khmer": "ស្រី|ច|ន្ទ្រា",
}
NAMES = {script: pieces.replace("|", "") for script, pieces in (UNSHAPED | SHAPED).items()}
every_script = pytest.mark.parametrize(
    "script", [*UNSHAPED, *(pytest.param(script, marks=needs_fribidi) for script in SHAPED)]
)


@pytest.fixture
def without_fribidi(monkeypatch):
    monkeypatch.setattr(glyphs, "can_shape", lambda: False)
    monkeypatch.setattr(text, "can_shape", lambda: False)


def in_one_go(script, words, engine=None):
    """The words as the script's own font draws them, with room on every side."""
    (file,) = noto.FOLDER.glob(f"{script}.?tf")
    image, font = Image.new("L", (1000, 240)), ImageFont.truetype(file, 60, layout_engine=engine)
    ImageDraw.Draw(image).text((60, 140), words, 255, font, anchor="ls")
    return image.crop(image.getbbox())


@every_script
def test_a_name_is_drawn_whole_in_its_own_font_and_is_not_clipped(script):
    name = NAMES[script]

    assert drawable_name(name, "Player 2") == name
    assert ink(name) == in_one_go(script, name)


@needs_fribidi
@pytest.mark.parametrize(("script", "word"), [("Bengali", "ডৌঅূ"), ("Oriya", "ଜ୍ଞ଼"), ("Lao", "ໄ໊ກ")])
def test_a_sign_that_overhangs_the_end_of_a_name_is_not_clipped(script, word):
    assert ink(word) == in_one_go(script, word)


@needs_fribidi
@pytest.mark.parametrize("script", SHAPED)
def test_a_name_is_shaped(script):
    assert ink(NAMES[script]) != in_one_go(script, NAMES[script], ImageFont.Layout.BASIC)


@needs_fribidi
@pytest.mark.parametrize("conjunct", ["ক্ষ", "ક્ષ", "କ୍ଷ", "క్ష", "ಕ್ಷ", "ਪ੍ਰ", "ក្ក", "က္က"])
def test_two_consonants_join_or_stack(conjunct):
    first, _, second = conjunct
    assert ink(conjunct).width < 0.8 * ink(first + second).width


@pytest.mark.parametrize("script", NAMES)
def test_a_cut_never_parts_a_cluster(script):
    pieces, name = (UNSHAPED | SHAPED)[script].split("|"), NAMES[script]

    cuts = {cut(name, longest) for longest in range(len(name) + 1)}

    assert cuts == {"".join(pieces[:count]) for count in range(len(pieces) + 1)}


@every_script
def test_a_long_mixed_name_fits_on_two_lines(script):
    name = f"Anna {NAMES[script] * 2} 小明 {NAMES[script] * 4}"

    mask = text.lettering(name, 36, 260, 2, "left")

    _, top, _, bottom = mask.getbbox()
    assert mask.width <= 260 + 2 * text.MARGIN and top > 0 and bottom < mask.height


def test_scripts_stand_side_by_side_on_the_latin_baseline():
    def box(words):
        return text.lettering(words, 60, 999, 1, "left").getbbox()

    assert box("Ա")[3] == pytest.approx(box("H")[3], abs=1)
    assert ink("H明민").width > ink("H").width + ink("明").width + ink("민").width
    assert ink("明민").crop((0, 0, 20, 60)) != ink("민明").crop((0, 0, 20, 60))


@needs_fribidi
@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("Amy 小明 محمد", ["Amy", "小明", "محمد"]),
        ("محمد 小明 Amy", ["小明", "Amy", "محمد"]),
        ("محمد 小明 (2)", ["小明", "(2)", "محمد"]),
        ("\u200fفوز \u2068Amy 小明\u2069!", ["!", "Amy", "小明", "فوز"]),
        ("\u200f\u2068小明\u2069 برد!", ["برد!", "小明"]),
        ("\u2068محمد 小明\u2069 wins!", ["小明", "محمد", "wins!"]),
    ],
)
def test_a_name_keeps_its_place_among_right_to_left_words(line, from_the_left):
    inked = (run.strip(" \u200e\u200f") for _, run in runs(drawable(line)))

    assert list(filter(None, inked)) == from_the_left


def test_kana_give_a_name_its_japanese_forms():
    assert runs("直子") == [(noto.CHINESE, "直子")]
    assert runs("直こ喆") == [(noto.JAPANESE, "直こ"), (noto.CHINESE, "喆")]


@pytest.mark.parametrize(
    "name", ["王𪚥明", "山田 𪚥", "王\ue123明", "さくら𪚥", "김ᄒᆞᆫ별", "Ἀννα", "ေမာင်"]
)
def test_a_missing_letter_never_makes_somebody_elses_name(name):
    assert drawable_name(name, "Player 2") == "Player 2"


def test_a_title_shows_where_a_letter_is_missing():
    assert drawable("王𪚥𪚥家 🏠") == "王…家"


@pytest.mark.parametrize("script", NAMES)
def test_without_fribidi_a_name_is_drawn_only_if_it_needs_no_shaping(without_fribidi, script):
    name = NAMES[script]

    if script in SHAPED:
        assert drawable_name(name, "Player 2") == "Player 2" and drawable(name) == ""
    else:
        drawn = text.lettering.__wrapped__(drawable_name(name, "Player 2"), 60, 999, 1, "left")
        assert drawn.crop(drawn.getbbox()) == in_one_go(script, name, ImageFont.Layout.BASIC)


@pytest.mark.parametrize(
    "make",
    [
        samples.reveal,
        samples.winner,
        samples.leaderboard,
        samples.podium,
        samples.party_reveal,
        samples.champion,
        lambda names: replace(samples.profile(), name=names[0]),
        lambda names: replace(samples.leaderboard(()), subtitle=names[0]),
    ],
)
def test_pictures_tell_such_names_apart(make):
    assert paint(make(("小明", "Anna"))) != paint(make(("小朋", "Anna")))


def test_only_the_font_that_a_name_needs_is_opened_and_it_is_closed_again(monkeypatch):
    opened = fonts_opened(monkeypatch)

    text.lettering.__wrapped__("Ana 🍪 민준", 30, 500, 1, "left")

    assert opened == {glyphs.FONT_FILE, noto.FOLDER / "Korean.otf"}
    assert text._font.cache_info().currsize == 0


@pytest.mark.slow
def test_nothing_about_the_fonts_is_read_at_start_or_for_other_names():
    program = """
import sys
from PIL import ImageFont
sys.addaudithook(lambda event, values: event == "open" and print(values[0]))
truetype = ImageFont.truetype
ImageFont.truetype = lambda file, *rest, **named: print(file) or truetype(file, *rest, **named)
import bot.cli
from bot.art.paint import paint, warm_up
from tests.art.samples import reveal
warm_up()
paint(reveal(("Żaneta", "Наталья", "محمد", "राम")))
print("AND NOW")
paint(reveal(("小明", "Anna")))
"""
    out = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)

    before, after = out.split("AND NOW")
    assert str(noto.FOLDER) not in before and str(noto.CHINESE) in after


@pytest.mark.slow
def test_the_list_of_characters_is_the_fonts_own():
    assert noto.COVERAGE_FILE.read_text() == font_coverage.of_noto()


def test_the_wheel_has_room_for_the_fonts():
    """An estimate from the quickest compression, which is larger than the real wheel."""
    files = [
        path
        for package in ("bot", "db", "migrations")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    ]
    zip_entry = 300
    size = sum(len(zlib.compress(path.read_bytes(), 1)) + zip_entry for path in files)
    assert size < LARGEST_WHEEL
