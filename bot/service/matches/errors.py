"""Telling a fault in one game from the database's trouble, so that only that game is set aside."""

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


def raise_if_game_is_at_fault(game_id: str, error: Exception) -> None:
    """Raises `BrokenGame` unless the error, met while working on this game, is not its fault."""
    if not (isinstance(error, Refused | BrokenGame) or is_trouble(error)):
        raise BrokenGame(game_id) from error


async def attributed_to(game_id: str, working: Awaitable[T]) -> T:
    try:
        return await working
    except Exception as error:
        raise_if_game_is_at_fault(game_id, error)
        raise
