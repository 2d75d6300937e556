"""Pausing a live game."""

from dataclasses import replace

from bot.features.table.rules.state import table_of, with_table
from bot.game.ids import SeatIndex
from bot.game.moves import Refusal, Refused
from bot.game.state import Game, Phase


def ask_to_pause(game: Game, seat: SeatIndex) -> Game:
    breaks = table_of(game).breaks
    if breaks.asked_by is not None or game.phase is Phase.DESERTED:
        standing = game.phase in (Phase.PAUSED, Phase.DESERTED)
        raise Refused(Refusal.ALREADY_PAUSED if standing else Refusal.ABOUT_TO_PAUSE)
    if not breaks.pauses_left:
        raise Refused(Refusal.NO_PAUSES_LEFT)
    return with_table(game, breaks=replace(breaks, pauses=breaks.pauses + 1, asked_by=seat))


def call_off_pause(game: Game) -> Game:
    """A pause that has not begun is not used up."""
    breaks = table_of(game).breaks
    if breaks.asked_by is None:
        raise Refused(Refusal.NOT_PAUSED)
    return with_table(game, breaks=replace(breaks, pauses=breaks.pauses - 1, asked_by=None))


def over(game: Game) -> Game:
    return with_table(
        game,
        breaks=replace(table_of(game).breaks, asked_by=None, ended=table_of(game).breaks.ended + 1),
    )
