"""If a deadline falls before we have delivered its screen, that is our fault and it is extended."""

from dataclasses import replace

from bot.game import rounds
from bot.game.mode import mode_of
from bot.game.state import Game, Phase, Termination
from bot.game.waits import DAY, PUBLIC_DELIVERY, Moment
from bot.service.matches.match import PUBLIC, Match, in_private, is_private
from bot.service.matches.planner import next_call

MOST_EXTENSIONS = DAY // PUBLIC_DELIVERY


def instead_of_timing_out(match: Match, due: Moment, now: Moment) -> Game | None:
    """Return the extended game, or None if the screen has arrived or the chat refuses it."""
    game = match.game
    if game.phase is Phase.ENDED or due != game.clock.deadline:
        return None
    if game.clock.started is None:
        display = match.display(PUBLIC)
        if display.refusing:
            return None
        if display.extensions >= MOST_EXTENSIONS:
            return rounds.end(game, Termination.STOPPED, now)
        display.extensions += 1
        return replace(game, wait=replace(game.clock, deadline=now + PUBLIC_DELIVERY))
    mode = mode_of(game)
    for seat in mode.awaited(game):
        player = in_private(game.players[seat].user_id)
        if is_private(player) and next_call(match, player) and not match.display(player).refusing:
            game = mode.delayed(game, seat, due)
    return None if game == match.game else game
