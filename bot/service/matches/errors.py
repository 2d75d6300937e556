"""Telling a fault in one game from a database failure, so that only that game is set aside."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.game.moves import Refused
from db.blame import is_trouble

log = logging.getLogger(__name__)


class BrokenGame(Exception):
    """The writer sets the game aside, and runs the use case again without it."""

    def __init__(self, game_id: str) -> None:
        super().__init__(f"game {game_id} is broken")
        self.game_id = game_id


@contextmanager
def attributed_to(game_id: str) -> Iterator[None]:
    """Turn an error into `BrokenGame`, unless it is a refused move or the database's own error."""
    try:
        yield
    except Exception as error:
        if isinstance(error, Refused | BrokenGame) or is_trouble(error):
            raise
        raise BrokenGame(game_id) from error


@contextmanager
def skipped_if_broken(game_id: str, output: str) -> Iterator[None]:
    """Turn a broken game's error into a warning. The database's own errors are still raised."""
    try:
        yield
    except Exception as error:
        if is_trouble(error):
            raise
        log.warning("game %s: left out of %s, as it is broken (%r)", game_id, output, error)
