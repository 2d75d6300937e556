"""A whole small feature, to copy from. The bot flips one tile, and anybody may point at it."""

from dataclasses import replace

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.opening import opens
from bot.chat.handlers.routes import Menu
from tests.features.example.rules import SNAP
from tests.features.example.screens import SCREENS

FEATURE = Feature(
    modes={SNAP: SCREENS}, routes=[replace(opens("snap", 23, SNAP), listed_in=Menu.NONE)]
)
