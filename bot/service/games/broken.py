"""Laying the blame on a game, when it cannot be read or its own rules fail."""

from collections.abc import Awaitable
from typing import TypeVar

from bot.game.moves import Refused
from db.blame import is_trouble

T = TypeVar("T")


class BrokenGame(Exception):
    """The writer sets the game aside, and runs the use case again without it."""

    def __init__(self, game_id: str) -> None:
        super().__init__(f"game {game_id} is broken")
        self.game_id = game_id


def blame(game_id: str, error: Exception) -> None:
    """Raises `BrokenGame` unless the error, met while working on this game, is not its fault."""
    if not (isinstance(error, Refused | BrokenGame) or is_trouble(error)):
        raise BrokenGame(game_id) from error


async def blaming(game_id: str, working: Awaitable[T]) -> T:
    try:
        return await working
    except Exception as error:
        blame(game_id, error)
        raise
