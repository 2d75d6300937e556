"""Who may be about to win at a table."""

from bot.features.table.rules import family
from bot.features.table.rules.state import Table
from bot.game.ids import UserId
from bot.game.race import FIRST_FINDER, RIGHT_TILE
from bot.game.scoring import RIGHT_HALF
from bot.game.state import Game, Phase

MOST_IN_A_ROUND = RIGHT_TILE + FIRST_FINDER + 2 * RIGHT_HALF


def possible_winners(game: Game) -> list[UserId]:
    if not isinstance(game.mode_state, Table):
        return []
    if game.phase is Phase.DESERTED:
        return [game.players[seat].user_id for seat in game.attending]
    if game.phase not in (Phase.POINT, Phase.VOTE, Phase.VISITS):
        return []
    if game.rules.family:
        return [game.players[seat].user_id for seat in game.people if game.round >= family.ROUNDS]
    players = [game.players[seat] for seat in game.people]
    return [p.user_id for p in players if p.score + MOST_IN_A_ROUND >= game.rules.target]
