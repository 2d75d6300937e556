"""Who may be about to win a party."""

from bot.features.party.rules import state
from bot.game.ids import UserId
from bot.game.state import Game, Phase

LEADERS = 5
"""Anybody further behind must tap in this round to win, which shows that they are in the group."""


def possible_winners(game: Game) -> list[UserId]:
    party = game.mode_state
    # A tap loads only its own player, and so says nothing of who leads.
    if not isinstance(party, state.Party) or len(game.players) < party.entered:
        return []
    silent = game.round - party.heard_in >= state.SILENT_ROUNDS_TO_END
    if game.phase is not Phase.VOTE or not (game.round == state.ROUNDS or silent):
        return []
    placed = [(place, seat) for seat in game.playing if (place := party.progress[seat].place)]
    return [game.players[seat].user_id for _, seat in sorted(placed)[:LEADERS]]
