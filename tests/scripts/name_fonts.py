"""Cuts the fonts for names out of Noto: `python -m tests.scripts.name_fonts [FOLDER]`.

FOLDER is where Debian's packages put their files. The same packages always give the same bytes.
"""

import bz2
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

from bot.art.noto import FOLDER
from tests.scripts import font_coverage

ALPHABETS = {
    "Armenian": "531-58A",
    "Bengali": "980-9FF",
    "Ethiopic": "1200-139F,2D80-2DDF",
    "Georgian": "10A0-10FF,1C90-1CBF",
    "Gujarati": "A80-AFF",
    "Gurmukhi": "A00-A7F",
    "Kannada": "C80-CFF",
    "Khmer": "1780-17FF",
    "Lao": "E80-EFF",
    "Malayalam": "D00-D7F",
    "Myanmar": "1000-109F",
    "Oriya": "B00-B7F",
    "Sinhala": "D80-DFF",
    "Tamil": "B80-BFF",
    "Telugu": "C00-C7F",
    "Thai": "E00-E7F",
}
# The shaper needs the space, the joiners and the dotted circle in each font.
FOR_SHAPING = "20,200C,200D,25CC"
HAN = "3001-3003,3005-3011,301C,3105-312F,4E00-9FFF,FA0E-FA29,20BB7"
KANA = "3041-3096,309D-309E,30A1-30FE"
# U+3164 is left out, because it is the blank that people use to have no name.
HANGUL = "3131-3163,AC00-D7A3"
# Unihan's fields for the official lists of characters in everyday use and in names.
JAPANESE_LISTS = {"kJoyoKanji", "kJinmeiyoKanji"}
ALL_LISTS = {*JAPANESE_LISTS, "kTGH", "kKoreanName", "kBigFive", "kHKGlyph", "kJis0"}
# The places of the regional fonts in Noto's collection.
JAPAN, KOREA, CHINA = range(3)


def listed(unihan, lists):
    with bz2.open(unihan, "rt", encoding="utf-8") as lines:
        rows = (line.split("\t") for line in lines if line.startswith("U+"))
        return [int(code[2:], 16) for code, field, _ in rows if field in lists]


def cut(source, code_points, name, number=-1, **options):
    font = TTFont(source, fontNumber=number, recalcTimestamp=False, recalcBBoxes=False)
    # Name 13 is the licence, which must stay with the font.
    options = subset.Options(
        hinting=False, notdef_outline=True, name_IDs=[*range(7), 13, 14], **options
    )
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    if "glyf" in font:
        # This program does nothing, but without one FreeType runs its slow auto-hinter.
        font["prep"] = newTable("prep")
        font["prep"].program = Program()
        font["prep"].program.fromBytecode(b"\xb0\x00\x21" * 3)
        font["maxp"].maxStackElements = 1
    font.save(FOLDER / name)


def main(folder="/usr/share"):
    codes = subset.parse_unicodes
    for script, ranges in ALPHABETS.items():
        source = Path(folder, f"fonts/truetype/noto/NotoSans{script}-Bold.ttf")
        cut(source, codes(f"{ranges},{FOR_SHAPING}"), f"{script}.ttf", layout_features=["*"])

    collection = Path(folder, "fonts/opentype/noto/NotoSansCJK-Bold.ttc")
    unihan = Path(folder, "unicode/Unihan_OtherMappings.txt.bz2")
    for name, region, code_points in (
        ("Chinese", CHINA, codes(HAN) + listed(unihan, ALL_LISTS)),
        ("Japanese", JAPAN, codes(KANA) + listed(unihan, JAPANESE_LISTS)),
        ("Korean", KOREA, codes(HANGUL)),
    ):
        cut(collection, code_points, f"{name}.otf", region, layout_features=[])
    font_coverage.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
