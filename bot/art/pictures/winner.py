"""The end of a game: a crown, and everyone's place."""

from PIL import Image

from bot.art import jpeg
from bot.art.backdrop import LARGEST, MARGIN, WIDTH, card, fill, heading, wood
from bot.art.glyphs import drawable_name
from bot.art.icons import progress_bar, scatter_sprinkles, seat_badge
from bot.art.palette import CARAMEL, PALE_GOLD, SOFT_INK, STRIPE
from bot.art.scenes import Placing, WinnerScene
from bot.art.sprites import cookie_sprite, place, sprite
from bot.art.text import write
from bot.game.board import Colour, Cookie, Shape

LIST_TOP = 532
PADDING = 12
GARNISH = (
    (Cookie(Shape.HEART, Colour.RED), (96, 420)),
    (Cookie(Shape.STAR, Colour.BLUE), (206, 270)),
    (Cookie(Shape.STAR, Colour.GREEN), (754, 270)),
    (Cookie(Shape.CIRCLE, Colour.YELLOW), (864, 420)),
)


def paint(scene: WinnerScene) -> bytes:
    room = LARGEST[1] - LIST_TOP - 2 * PADDING - MARGIN - 4
    pitch = min(124, room // max(1, len(scene.placings)))
    bottom = LIST_TOP + 2 * PADDING + pitch * max(2, len(scene.placings)) - 6
    canvas = wood(WIDTH, bottom + MARGIN + 10)
    scatter_sprinkles(canvas, (10, 170, WIDTH, LIST_TOP), 72)
    heading(canvas, scene.title, scene.subtitle)
    for cookie, centre in GARNISH:
        place(canvas, cookie_sprite(cookie, 164), centre)
    has_winner = any(placing.place == 1 for placing in scene.placings)
    place(canvas, sprite("plate", 390), (WIDTH // 2, 338))
    place(canvas, sprite("crown" if has_winner else "sleeper", 290), (WIDTH // 2, 328))
    card(canvas, (MARGIN, LIST_TOP, WIDTH - MARGIN, bottom))
    best = max((placing.score for placing in scene.placings), default=0)
    for index, placing in enumerate(scene.placings):
        _row(canvas, placing, LIST_TOP + PADDING + index * pitch, pitch - 6, best)
    return jpeg.encode(canvas)


def _row(canvas: Image.Image, placing: Placing, top: int, height: int, best: int) -> None:
    has_won, y = placing.place == 1, top + height // 2
    box = (MARGIN + PADDING, top, WIDTH - MARGIN - PADDING, top + height)
    fill(canvas, box, PALE_GOLD if has_won else STRIPE, 18)
    if has_won:
        place(canvas, sprite("crown", min(height, 88)), (90, y))
    else:
        write(canvas, f"{placing.place}.", (92, y), 44, 80, SOFT_INK)
    place(canvas, seat_badge(placing.player.number, min(72, height - 10)), (180, y))
    name = drawable_name(placing.player.name, placing.player.fallback)
    size = 52 if height > 90 else 42
    bar_top = y + height * 3 // 10
    bar = (230, bar_top, 630, bar_top + height // 9)
    progress_bar(canvas, bar, placing.score / max(1, best), CARAMEL)
    write(canvas, name, (230, y - height // 8), size, 400, align="left")
    write(canvas, placing.note, (722, y), 32, 160, SOFT_INK, lines=2 if height > 80 else 1)
    write(canvas, str(placing.score), (900, y), size + 14, 90, align="right")
