"""Games, rounds and guests as JSON.

The dataclasses are the format, and a field that has its default value is left out. So changing a
name or a default changes what stored data means; `tests/releases/schema.json` catches that. A new
field needs only a default. Any other change needs a new `VERSION` and a step in `UPGRADES`.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from typing import Any, Final, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.game.mode import MODES, mode_of
from bot.service.matches.match import Match
from migrations.game_formats import UPGRADES

T = TypeVar("T")
VERSION: Final = 3
_CURRENT = f'{{"version":{VERSION},'


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def load(stored_type: type[T], stored: str) -> T:
    """Read a value that has no version, and so may only gain fields. Raises ValueError."""
    with _without_quoting():
        loaded: T = adapter(stored_type).validate_json(stored)
    return loaded


def dump(value: object) -> str:
    return adapter(type(value)).dump_json(value, exclude_defaults=True, warnings="error").decode()


def is_current(stored: str) -> bool:
    return stored.startswith(_CURRENT)


def load_match(stored: str) -> Match:
    """Raises ValueError unless it is a game of an installed mode, in a format that we know."""
    match = load(Match, stored if is_current(stored) else _upgraded(stored))
    if (mode := MODES.get(match.game.mode)) is None:
        raise ValueError("the stored game cannot be read, as its mode is not installed")
    with _without_quoting():
        state = adapter(mode.state_type).validate_python(match.game.mode_state)
    return replace(match, game=replace(match.game, mode_state=state))


def dump_match(match: Match) -> str:
    game = match.game
    state = adapter(mode_of(game).state_type).dump_python(
        game.mode_state, exclude_defaults=True, warnings="error"
    )
    return dump(replace(match, game=replace(game, mode_state=state)))


def _upgraded(stored: str) -> str:
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        data = json.loads(stored)
        while data["version"] in UPGRADES:
            UPGRADES[data["version"]](data)
            data["version"] += 1
        if data["version"] == VERSION:
            return json.dumps(data)
    raise ValueError("the stored game cannot be read as any version that we know")


@contextmanager
def _without_quoting() -> Iterator[None]:
    """Pydantic's own message would quote the state, with its hidden faces."""
    try:
        yield
    except ValidationError as error:
        places = [problem["loc"] for problem in error.errors()]
        raise ValueError(f"the stored game cannot be read at {places}") from None
