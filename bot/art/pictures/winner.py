"""The end of a game: a crown, and everyone's place."""

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import BOARD_SIZE, card, fill, wood, write_on_wood
from bot.art.glyphs import drawable_name
from bot.art.icons import progress_bar, scatter_sprinkles, seat_badge
from bot.art.palette import CARAMEL, PALE_GOLD, SOFT_INK, STRIPE
from bot.art.scenes import Placing, WinnerScene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.game.board import Colour, Cookie, Shape

WIDTH, TALLEST = BOARD_SIZE[0], 900
MIDDLE = WIDTH // 2
LIST_TOP = 392
QUALITY = 66
MARGIN, PADDING = 16, 10
GARNISH = (
    (Cookie(Shape.HEART, Colour.RED), (72, 312)),
    (Cookie(Shape.STAR, Colour.BLUE), (154, 200)),
    (Cookie(Shape.STAR, Colour.GREEN), (566, 200)),
    (Cookie(Shape.CIRCLE, Colour.YELLOW), (648, 312)),
)


def paint(scene: WinnerScene) -> bytes:
    room = TALLEST - LIST_TOP - 2 * PADDING - MARGIN
    pitch = min(92, room // max(1, len(scene.placings)))
    bottom = LIST_TOP + 2 * PADDING + pitch * max(2, len(scene.placings)) - 5
    canvas = wood(WIDTH, bottom + MARGIN + 5)
    scatter_sprinkles(canvas, (10, 130, WIDTH, LIST_TOP), 64)
    write_on_wood(canvas, scene.title, (MIDDLE, 44 if scene.subtitle else 62), 50)
    write_on_wood(canvas, scene.subtitle, (MIDDLE, 94), 28, PALE_GOLD)
    for cookie, centre in GARNISH:
        place(canvas, cookie_sprite(cookie, 124), centre)
    has_winner = any(map(_has_won, scene.placings))
    place(canvas, sprite("plate", 284), (MIDDLE, 252))
    place(canvas, sprite("crown" if has_winner else "sleeper", 212), (MIDDLE, 245))
    card(canvas, (MARGIN, LIST_TOP, WIDTH - MARGIN, bottom), radius=20, thickness=5)
    best = max((placing.score for placing in scene.placings), default=0)
    for index, placing in enumerate(scene.placings):
        _row(canvas, placing, LIST_TOP + PADDING + index * pitch, pitch - 5, best)
    return jpeg.encode_for_game(canvas, QUALITY)


def _has_won(placing: Placing) -> bool:
    return placing.place == 1 if placing.won is None else placing.won


def _row(canvas: Image.Image, placing: Placing, top: int, height: int, best: int) -> None:
    has_won, y = _has_won(placing), top + height // 2
    box = (MARGIN + PADDING, top, WIDTH - MARGIN - PADDING, top + height)
    fill(canvas, box, PALE_GOLD if has_won else STRIPE, 14)
    if has_won:
        place(canvas, sprite("crown", min(height, 66)), (66, y))
    else:
        write(canvas, f"{placing.place}.", (68, y), 34, 60, SOFT_INK)
    place(canvas, seat_badge(placing.player.number, min(54, height - 8)), (134, y))
    name = drawable_name(placing.player.name, placing.player.fallback)
    size = 39 if height > 68 else 32
    bar_top = y + height * 3 // 10
    bar = (172, bar_top, 466, bar_top + height // 9)
    progress_bar(canvas, bar, placing.score / max(1, best), CARAMEL)
    write(canvas, name, (172, y - height // 8), size, 294, align="left")
    write(canvas, placing.note, (542, y), 26, 136, SOFT_INK, lines=2)
    write(canvas, str(placing.score), (678, y), size + 10, 66, align="right")
