"""Redraw the images in `docs/images/`: `python -m tests.scripts.gallery`."""

from dataclasses import replace
from pathlib import Path

from PIL import Image

from bot.art.scenes import Badge
from bot.game.board import Size
from tests.art.looking import deuteranopia, greyscale, seen
from tests.art.samples import BOARD, SAMPLES, at_size

FOLDER = Path(__file__).parents[2] / "docs" / "images"
GAP = 12


def save_strip(name, pictures, height):
    pictures = [
        picture.resize((picture.width * height // picture.height, height)) for picture in pictures
    ]
    width = sum(picture.width + GAP for picture in pictures) - GAP
    strip, left = Image.new("RGB", (width, height), "white"), 0
    for picture in pictures:
        strip.paste(picture, (left, 0))
        left += picture.width + GAP
    strip.save(FOLDER / f"{name}.jpg", quality=82, optimize=True)


def main():
    def look(*names):
        return [seen(SAMPLES[name]) for name in names]

    save_strip("game", look("board", "cover", "marked", "reveal-4"), 420)
    save_strip(
        "other-pictures", look("welcome", "rules", "winner-4", "leaderboard-8", "profile-60"), 400
    )
    save_strip("occasions", look("party-reveal", "podium-8", "champion-1"), 450)
    duel = SAMPLES["duel"]
    rival = replace(duel.right, player=Badge(2, "さくら", ""), note="35.2 s")
    duel = seen(replace(duel, right=rival))
    scores = (9, 12, 11, 14, None, 10, 15, 13, 17, 12, 16, 18, 14, 13)
    puzzle = seen(replace(SAMPLES["puzzle"], fortnight=scores, fortnight_label="Last two weeks"))
    save_strip("alone", [puzzle, duel, *look("ladder")], 400)
    save_strip("sizes", [seen(at_size(SAMPLES["marked"], size)) for size in Size], 277)
    every = seen(replace(at_size(BOARD, Size.LARGE), faces=Size.LARGE.cookies))
    save_strip("patterns", [every, greyscale(every), deuteranopia(every)], 277)


if __name__ == "__main__":
    main()
