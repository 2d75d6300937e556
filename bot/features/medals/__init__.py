"""The page of /me that shows every feature's achievements, and how to earn them."""

from bot.chat.handlers.feature import Feature
from bot.features.medals.handlers import MedalsPage

FEATURE = Feature(records=[MedalsPage()])
