"""Whether there is room for another game."""

from bot.game.modes import MODES, mode_of
from bot.game.moves import Refusal, Refused
from bot.game.state import Game
from bot.service.runtime.unit_of_work import UnitOfWork
from db import games

_LIMITED_SLOTS = {mode.capacity.slot for mode in MODES.values() if mode.capacity.limited}


async def check_room(work: UnitOfWork, game: Game) -> None:
    """Raises `Refused` if the host's limit on games like this one has been reached."""
    if work.most_live_games is not None and mode_of(game).capacity.limited:
        await work.flush()
        if await games.count_being_played(work.connection, _LIMITED_SLOTS) >= work.most_live_games:
            raise Refused(Refusal.NO_ROOM)
