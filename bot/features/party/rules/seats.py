"""Who is at a party: entering, leaving, being removed, and calling it off."""

from dataclasses import replace

from bot.features.party.rules import state
from bot.features.party.rules.state import PartyRefusal
from bot.game import majority, rounds
from bot.game.guests import Progress
from bot.game.ids import SeatIndex, UserId
from bot.game.moves import Refusal, Refused, Remove
from bot.game.state import Game, Phase, Player, Presence, Termination, Turn
from bot.game.waits import Moment


def admit(game: Game, user_id: UserId, name: str) -> Game:
    """Every tap comes through here, and shows that somebody is still playing."""
    party = replace(state.of(game), heard_in=game.round)
    if (seat := game.seat_of(user_id)) is not None:
        if not game.players[seat].playing:
            raise Refused(Refusal.NO_REJOINING)
        return replace(game, mode_state=party)
    if party.entered >= state.MOST_GUESTS:
        raise Refused(PartyRefusal.PARTY_FULL, no_room=True)
    player = Player(user_id, name, first_round=game.round + (game.phase is Phase.REVEAL))
    progress = (*party.progress, Progress(SeatIndex(party.entered)))
    return replace(
        game,
        players=(*game.players, player),
        turns=(*game.turns, Turn()),
        mode_state=replace(party, entered=party.entered + 1, progress=progress),
    )


def seat_of(game: Game, user_id: UserId) -> SeatIndex:
    seat = game.seat_of(user_id)
    if seat is None or not game.players[seat].playing:
        raise Refused(Refusal.NOT_PLAYING)
    return seat


def unseat(game: Game, seat: SeatIndex, presence: Presence) -> Game:
    game, party = rounds.unseat(game, seat, presence), state.of(game)
    # Those behind move up at once. A newcomer still waits for the next reveal to be placed.
    progress = tuple(
        new if old.place else old
        for old, new in zip(party.progress, state.ranked(game), strict=True)
    )
    return replace(game, mode_state=replace(party, gone=party.gone + 1, progress=progress))


def remove(game: Game, asker: UserId, move: Remove) -> Game:
    target = majority.target_of(game, asker, move)
    if not move.by_admin:
        game = majority.ask_to_remove(game, seat_of(game, asker), target)
        if majority.removal_requests_missing(game, target):
            return game
    return unseat(game, target, Presence.REMOVED)


def stop(game: Game, user_id: UserId, now: Moment) -> Game:
    seat = game.seat_of(user_id)
    removed = seat is not None and game.players[seat].presence is Presence.REMOVED
    if user_id != state.of(game).opener or removed:
        raise Refused(PartyRefusal.NOT_THE_OPENER)
    return rounds.end(game, Termination.STOPPED, now)
