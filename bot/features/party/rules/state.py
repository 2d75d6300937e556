"""A party's own state, and what each screen and guest may learn of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game.board import Size
from bot.game.guests import Progress
from bot.game.ids import UserId
from bot.game.scoring import places_by
from bot.game.state import Game, Presence, RoundResult

ROUNDS = 7
MOST_GUESTS = 500
SILENT_ROUNDS_TO_END = 2
FEWEST_FOR_A_WIN = 3


class PartyRefusal(StrEnum):
    PARTY_FULL = "party-full"
    PARTY_GOES_ON = "party-goes-on"
    NOT_THE_OPENER = "not-the-opener"


@dataclass(frozen=True, slots=True)
class Party:
    opener: UserId | None = None
    entered: int = 0
    gone: int = 0
    claims: int = 0
    """How many have pointed in this round."""
    latest_ms: int = 0
    """The time of the last claim."""
    heard_in: int = 0
    """The last round in which anybody tapped."""
    progress: tuple[Progress, ...] = ()
    """One for each of `Game.players`."""


@dataclass(frozen=True, slots=True)
class OwnScore:
    score: int
    progress: Progress
    out_of: int
    presence: Presence
    result: RoundResult | None
    size: Size


def of(game: Game) -> Party:
    assert isinstance(game.mode_state, Party)
    return game.mode_state


def ranked(game: Game) -> tuple[Progress, ...]:
    """Rank by score, finds, then time. Those who left come last, and the removed get no place."""
    assert len(game.players) == of(game).entered, "places need everyone"
    pairs = list(zip(game.players, of(game).progress, strict=True))
    places = places_by(
        [
            (1, player.score, own.finds, -own.find_ms) if player.playing else (0,)
            for player, own in pairs
        ]
    )
    return tuple(
        replace(own, place=None if player.presence is Presence.REMOVED else place)
        for (player, own), place in zip(pairs, places, strict=True)
    )


def own_score(game: Game, user_id: UserId) -> OwnScore | None:
    """Return their score at the last reveal, to hide this round. None if they did not play."""
    party, seat = game.mode_state, game.seat_of(user_id)
    if not isinstance(party, Party) or seat is None:
        return None
    player = game.players[seat]
    if game.outcome is not None and player.playing and party.progress[seat].place is None:
        return None
    out_of = party.entered - party.gone
    return OwnScore(
        player.score, party.progress[seat], out_of, player.presence, game.last, game.size
    )
