"""The bot's profile photo. Telegram crops it to a circle, and often shows it 40 px wide."""

from functools import cache

from bot.art import jpeg
from bot.art.backdrop import wood
from bot.art.sprites import asset_name, load, place
from bot.game.board import Colour, Cookie, Shape

EDITION = "1"
"""Raise it with any change here, and running bots will replace the photo that they set."""
SIDE = 512


@cache
def paint() -> bytes:
    canvas, middle = wood(SIDE, SIDE), (SIDE // 2, SIDE // 2)
    place(canvas, load("plate", 490), middle)
    place(canvas, load(asset_name(Cookie(Shape.HEART, Colour.RED)), 384), middle)
    return jpeg.encode_for_game(canvas)
