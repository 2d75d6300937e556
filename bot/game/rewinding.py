"""Moving a game back in time, after it was played under a clock that was ahead."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from bot.game.state import Game
from bot.game.waits import LONG_AGO, Moment


def set_back(game: Game, by: int, now: Moment) -> Game:
    earlier: Game = _earlier(game, by)
    if game.outcome is not None and game.outcome.at <= now:
        # It ended before the clock went wrong, so its date is true.
        return replace(earlier, outcome=game.outcome)
    return earlier


def _earlier(value: Any, by: int) -> Any:
    """Return a copy in which every field of type `Moment`, however deep, is earlier by `by`."""
    if isinstance(value, tuple):
        return tuple(_earlier(item, by) for item in value)
    if not is_dataclass(value) or isinstance(value, type):
        return value
    changes = {}
    for field in fields(value):
        content = getattr(value, field.name)
        is_set_moment = field.type in (Moment, Moment | None) and content not in (None, LONG_AGO)
        changes[field.name] = content - by if is_set_moment else _earlier(content, by)
    return replace(value, **changes)
