"""Telling each layer what the features have added to it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bot.chat.buttons import PLAY_AGAIN
from bot.chat.handlers import announcements, opening, replies, taps
from bot.chat.handlers.feature import INSTALLED, Feature
from bot.chat.handlers.routes import ROUTES, GameRoute, LinkRoute
from bot.chat.links import ANSWERS_PAYLOAD
from bot.chat.notices import CARDS, clear_away
from bot.chat.screens.mode import SCREENS
from bot.game.mode import MODES
from bot.service.hooks import HOOKS
from bot.service.people import played
from bot.service.records import passing
from bot.service.records.schedules import KINDS

_CORE = Feature(
    routes=[
        GameRoute(PLAY_AGAIN, opening.play_again, opens_a_game=True),
        GameRoute("join", taps.join),
        LinkRoute(ANSWERS_PAYLOAD + "([0-9]{1,18})", replies.fetch_answers, replies.group_asked_in),
    ],
    game_ended=played.game_ended,
    game_set_aside=partial(announcements.tell, "trouble-set-aside"),
    game_brought_back=partial(announcements.tell, "trouble-resumed"),
    message_abandoned=announcements.take_down,
    jobs={passing.JOB: clear_away},
    prune=passing.prune,
    forget_messages=passing.forget_all,
)


def install(features: Iterable[Feature]) -> None:
    """They replace any that were installed before."""
    HOOKS[:] = INSTALLED[:] = [_CORE, *features]
    for registry in (MODES, SCREENS, ROUTES, KINDS, CARDS):
        registry.clear()
    for feature in INSTALLED:
        for mode, screens in feature.modes.items():
            _add(MODES, mode.name, mode)
            SCREENS[mode.name] = screens
        for route in feature.routes:
            _add(ROUTES.setdefault(type(route), {}), route.name, route)
        for kind in feature.schedules:
            _add(KINDS, kind.name, kind)
        CARDS.extend(feature.cards)


def _add(registry: dict[str, Any], name: str, value: object) -> None:
    if registry.setdefault(name, value) is not value:
        raise ValueError(f"two features have a {type(value).__name__} called {name}")
