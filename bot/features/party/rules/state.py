"""A party's own state, and what each screen and guest may learn of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game.board import Size
from bot.game.guests import Progress
from bot.game.ids import UserId
from bot.game.scoring import places_by
from bot.game.state import STARTING_SCORE, Basis, Game, Presence, Result, RoundResult

ROUNDS = 7
MOST_GUESTS = 500
LOWEST_WINNING_SCORE = STARTING_SCORE + 1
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
    placed: int = 0
    """How many are in the ranking, which includes those who left."""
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
    settled: Result | None
    """Their result, if a removal has settled the party and the rest is for fun."""


def of(game: Game) -> Party:
    assert isinstance(game.mode_state, Party)
    return game.mode_state


def ranked(game: Game, *, with_newcomers: bool) -> Game:
    """Rank by score, finds, then time. Those who left come last, and the removed get no place."""
    party = of(game)
    assert len(game.players) == party.entered, "places need everyone"
    merits = {
        own.seat: (1, player.score, own.finds, -own.find_ms) if player.playing else (0,)
        for player, own in zip(game.players, party.progress, strict=True)
        if player.presence is not Presence.REMOVED and (own.place or with_newcomers)
    }
    places = dict(zip(merits, places_by([*merits.values()]), strict=True))
    progress = tuple(replace(own, place=places.get(own.seat)) for own in party.progress)
    return replace(game, mode_state=replace(party, progress=progress, placed=len(places)))


def own_score(game: Game, user_id: UserId) -> OwnScore | None:
    """Return their score at the last reveal, to hide this round. None if they did not play."""
    party, seat = game.mode_state, game.seat_of(user_id)
    if not isinstance(party, Party) or seat is None:
        return None
    player = game.players[seat]
    if game.outcome is not None and player.playing and party.progress[seat].place is None:
        return None
    for_fun = game.verdict is not None and game.verdict.basis is Basis.REMOVAL
    return OwnScore(
        player.score,
        party.progress[seat],
        party.placed,
        player.presence,
        game.last,
        game.size,
        player.result if for_fun else None,
    )
