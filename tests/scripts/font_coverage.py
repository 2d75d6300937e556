"""List the fonts' characters for the painter: `python -m tests.scripts.font_coverage`."""

from itertools import groupby

from fontTools.ttLib import TTFont

from bot.art.glyphs import COVERAGE_FILE, DEVANAGARI_FONT_FILE


def code_points(file=DEVANAGARI_FONT_FILE):
    with TTFont(file) as font:
        return sorted(font.getBestCmap())


def main():
    lines = []
    for _, pairs in groupby(enumerate(code_points()), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in pairs]
        lines.append(f"{run[0]:04X}-{run[-1]:04X}\n")
    COVERAGE_FILE.write_text("".join(lines), encoding="ascii")


if __name__ == "__main__":
    main()
