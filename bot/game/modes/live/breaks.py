"""A live game's own state: its pauses, and the times that it has stood still."""

from dataclasses import dataclass, replace

from bot.game.ids import SeatIndex
from bot.game.moves import Refusal, Refused
from bot.game.state import Game, Phase

MOST_PAUSES = 2


@dataclass(frozen=True, slots=True)
class Breaks:
    pauses: int = 0
    asked_by: SeatIndex | None = None
    """Set from when a pause is asked for until it is over."""
    ended: int = 0
    """How many breaks are over. Each is followed by a new message."""

    @property
    def pauses_left(self) -> int:
        return MOST_PAUSES - self.pauses


def of(game: Game) -> Breaks:
    return game.mode_state if isinstance(game.mode_state, Breaks) else Breaks()


def ask_to_pause(game: Game, seat: SeatIndex) -> Game:
    breaks = of(game)
    if breaks.asked_by is not None or game.phase is Phase.DESERTED:
        standing = game.phase in (Phase.PAUSED, Phase.DESERTED)
        raise Refused(Refusal.ALREADY_PAUSED if standing else Refusal.ABOUT_TO_PAUSE)
    if not breaks.pauses_left:
        raise Refused(Refusal.NO_PAUSES_LEFT)
    return replace(game, mode_state=replace(breaks, pauses=breaks.pauses + 1, asked_by=seat))


def call_off_pause(game: Game) -> Game:
    """One that has not begun is not used up."""
    breaks = of(game)
    if breaks.asked_by is None:
        raise Refused(Refusal.NOT_PAUSED)
    return replace(game, mode_state=replace(breaks, pauses=breaks.pauses - 1, asked_by=None))


def over(game: Game) -> Game:
    return replace(game, mode_state=replace(of(game), asked_by=None, ended=of(game).ended + 1))
