"""The medals that stand for achievements."""

from dataclasses import dataclass

from PIL import Image

from bot.art.backdrop import fill
from bot.art.cache import cached
from bot.art.palette import PAPER, STRIPE, TRACK
from bot.art.sprites import cookie_sprite, place, sprite
from bot.game.board import Colour, Cookie, Shape


@dataclass(frozen=True, slots=True)
class Medal:
    name: str
    earned: bool


@cached
def emblem(index: int, earned: bool, side: int) -> Image.Image:
    """Each medal has its own cookie. One that is not yet earned shows only a faint shape."""
    image, middle = Image.new("RGB", (side, side), PAPER), (side // 2, side // 2)
    lap, shape = divmod(index, len(Shape))
    cookie = Cookie(list(Shape)[shape], list(Colour)[(shape + lap) % len(Colour)])
    if earned:
        place(image, sprite("medal", side), middle)
        place(image, cookie_sprite(cookie, side * 7 // 11), middle)
    else:
        for inset, colour in ((side // 12, TRACK), (side // 8, STRIPE)):
            fill(image, (inset, inset, side - inset, side - inset), colour, side)
        outline = sprite(cookie.shape, side * 3 // 5).getchannel("A")
        image.paste(TRACK, ((side - outline.width) // 2, (side - outline.height) // 2), outline)
    return image
