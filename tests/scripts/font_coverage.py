"""List the fonts' characters for the painter: `python -m tests.scripts.font_coverage`."""

from itertools import groupby

from fontTools.ttLib import TTFont

from bot.art import noto
from bot.art.glyphs import COVERAGE_FILE, DEVANAGARI_FONT_FILE

# The Noto fonts have these only for the shaper's own use.
FOR_SHAPING = {0x20, 0x200C, 0x200D, 0x25CC}


def code_points(file=DEVANAGARI_FONT_FILE):
    with TTFont(file) as font:
        return sorted(font.getBestCmap())


def ranges(codes):
    for _, pairs in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in pairs]
        yield f"{run[0]:04X}-{run[-1]:04X}"


def of_noto():
    """A line for each font, with its name and then its ranges."""
    return "".join(
        " ".join([file.name, *ranges(sorted(set(code_points(file)) - FOR_SHAPING))]) + "\n"
        for file in sorted(noto.FOLDER.glob("*.?tf"))
    )


def main():
    COVERAGE_FILE.write_text("\n".join(ranges(code_points())) + "\n", encoding="ascii")
    noto.COVERAGE_FILE.write_text(of_noto(), encoding="ascii")


if __name__ == "__main__":
    main()
