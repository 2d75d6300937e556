"""A sheet of every picture for each language: `python -m tests.scripts.sheet FOLDER [CODE ...]`."""

import argparse
import logging
from pathlib import Path

from PIL import Image

from bot.chat.wording import LANGUAGES
from tests.art.looking import seen
from tests.chat.wording.pictures import pictures_of

WIDTH, GAP, COLUMNS = 400, 8, 6


def sheet(scenes):
    pictures = [seen(scene) for scene in scenes]
    pictures = [p.resize((WIDTH, p.height * WIDTH // p.width), Image.LANCZOS) for p in pictures]
    bottoms, placed = [0] * COLUMNS, []
    for picture in sorted(pictures, key=lambda picture: -picture.height):
        column = bottoms.index(min(bottoms))
        placed.append((picture, (column * (WIDTH + GAP), bottoms[column])))
        bottoms[column] += picture.height + GAP
    whole = Image.new("RGB", (COLUMNS * (WIDTH + GAP) - GAP, max(bottoms) - GAP), "white")
    for picture, corner in placed:
        whole.paste(picture, corner)
    return whole


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("codes", nargs="*", help="all languages, unless some are named")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - set(LANGUAGES):
        parser.error(f"no such language: {', '.join(unknown)}. There are {', '.join(LANGUAGES)}.")
    logging.disable(logging.WARNING)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for language in arguments.codes or LANGUAGES:
        path = arguments.folder / f"{language}.png"
        sheet(pictures_of(language)).save(path, compress_level=1)
        print(path)


if __name__ == "__main__":
    main()
