"""One folder for each feature. This is the only list of them."""

from importlib import import_module

from bot.chat.handlers.feature import Feature

# Their boards, settings and first steps are shown in this order.
NAMES = [
    "table",
    "party",
    "nights",
    "daily",
    "duel",
    "ladder",
    "controls",
    "scoreboards",
    "medals",
    "settings",
    "privacy",
    "guides",
]


def all_features() -> list[Feature]:
    return [import_module(f"{__name__}.{name}").FEATURE for name in NAMES]
