"""The family game, whose rules give the weakest player a fair chance."""

from dataclasses import replace
from itertools import count

from bot.features.table.rules.state import table_of
from bot.game.board import Size
from bot.game.state import FEWEST_PLAYERS, RELAXED_PACE, Game, Player

ROUNDS = 8
"""The lap in which this round falls is finished, so that all flip equally often."""
YOUNGEST_STARTS_WITH = 4
DOUBLE_WHEN_BEHIND = 5


def set_up(game: Game) -> Game:
    """Called at the start, so that the lobby can still go back to the group's own rules."""
    rules = replace(
        game.rules, size=Size.SMALL, pace=RELAXED_PACE, every_finder=True, equal_turns=True
    )
    players = (replace(p, score=YOUNGEST_STARTS_WITH) if p.youngest else p for p in game.players)
    return replace(game, rules=rules, players=tuple(players))


def gains_double(game: Game, player: Player) -> bool:
    best = max((game.players[seat].score for seat in game.present), default=0)
    return game.rules.family and best - player.score >= DOUBLE_WHEN_BEHIND


def last_round(game: Game) -> int:
    """The round with which the game will end, if nobody comes or goes."""
    seats, first = game.present or game.playing, table_of(game).first_flipper
    turn = [(seat - first) % len(game.players) for seat in (game.flipper, *seats)]
    last = game.round + sum(later > turn[0] for later in turn) if game.round else 0
    return next(n for n in count(last, max(FEWEST_PLAYERS, len(seats))) if n >= ROUNDS)
