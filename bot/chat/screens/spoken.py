"""Boards in words, for people who play with a screen reader.

The words are made from the picture's scene and go into its caption. So they tell no more than the
picture does, and they come and go with it.
"""

from dataclasses import replace

from bot.art.scenes import BoardScene, RevealedScene
from bot.chat.content import Content, fits_caption, in_rows
from bot.chat.wording import Html, Words, join, lines, paragraphs
from bot.game.board import Size

MARK = "🔊"


def mark(words: Words) -> Html:
    """The sentence that marks a result."""
    return words.html("words-played")


def with_board(content: Content, words: Words) -> Content:
    """If the caption has no room for the board, its longest paragraphs give way."""
    if not isinstance(content.picture, BoardScene | RevealedScene):
        return content
    board, kept = _describe(content.picture, words), list(map(Html, content.text.split("\n\n")))
    while kept and not fits_caption(paragraphs(*kept, board)):
        kept.remove(max(kept, key=len))
    return replace(content, text=paragraphs(*kept, board))


def _describe(scene: BoardScene | RevealedScene, words: Words) -> Html:
    size, under = Size.of(scene.faces), None
    if isinstance(scene, RevealedScene):
        tile, hidden = size.tile_name(scene.tile), scene.hidden
        under = words.html("words-under", tile=tile, shape=hidden.shape, colour=hidden.colour)
    tiles = [
        words.html("words-tile", tile=size.tile_name(tile), shape=face.shape, colour=face.colour)
        if face is not None
        else None
        for tile, face in enumerate(scene.faces)
    ]
    return lines(
        under,
        words.html("words-board"),
        *(join(words.comma, *row) for row in in_rows(tiles, size)),
        None if all(tiles) else words.html("words-napkins"),
    )
