"""A party's own state, and what each screen and guest may learn of it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game.board import Size
from bot.game.guests import Progress
from bot.game.ids import SeatIndex, UserId
from bot.game.scoring import halves_right, places_by
from bot.game.state import (
    STARTING_SCORE,
    Basis,
    Game,
    Phase,
    Play,
    Pointing,
    Presence,
    Result,
    RoundResult,
)

ROUNDS = 7
MOST_GUESTS = 500
LOWEST_WINNING_SCORE = STARTING_SCORE + 1
SILENT_ROUNDS_TO_END = 2
FEWEST_FOR_A_WIN = 3
LEADERS = 3


class PartyRefusal(StrEnum):
    PARTY_FULL = "party-full"
    PARTY_GOES_ON = "party-goes-on"
    NOT_THE_OPENER = "not-the-opener"


class Award(StrEnum):
    QUICKEST = "quickest"
    EVERY_TILE = "every-tile"
    COOKIES = "cookies"
    TILES = "tiles"
    EVERY_ROUND = "every-round"


@dataclass(frozen=True, slots=True)
class Recap:
    """How the last scored round went for those who are in the ranking."""

    played: int
    found: int
    named: int
    first: SeatIndex | None
    leaders: tuple[SeatIndex, ...]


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
    awaited: int | None = None
    """How many guests this phase still waits for. With None it runs for its full time."""
    recap: Recap | None = None
    """It is stored so that a tap which asks for it need not load every guest."""
    quickest_ms: int | None = None
    offers: tuple[tuple[str, str], ...] = ()
    """The label and data of each button that another feature has added to the ending."""


@dataclass(frozen=True, slots=True)
class Shown:
    """What a reveal or the ending may show."""

    progress: tuple[Progress, ...]
    recap: Recap
    offers: tuple[tuple[str, str], ...]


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
    is_final: bool
    award: Award | None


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
    game = replace(game, mode_state=replace(party, progress=progress, placed=len(places)))
    return replace(game, mode_state=replace(of(game), recap=recap_of(game)))


def recap_of(game: Game) -> Recap:
    """Every guest must be loaded."""
    placed = sorted((own for own in of(game).progress if own.place), key=lambda o: o.place or 0)
    plays, result = [own.last for own in placed if own.last], game.last
    return Recap(
        played=len(plays),
        found=sum(play.pointing is Pointing.FOUND for play in plays),
        named=sum(halves_right(play, result.hidden) == 2 for play in plays) if result else 0,
        first=next((play.seat for play in plays if play.first), None),
        leaders=tuple(own.seat for own in placed if game.players[own.seat].playing)[:LEADERS],
    )


def took_part(play: Play | None) -> bool:
    """A pass or a late tap counts, because it shows that they are there."""
    if play is None:
        return False
    return play.pointing is not Pointing.SILENT or (play.shape, play.colour) != (None, None)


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
        game.phase is Phase.ENDED,
        _award(party, party.progress[seat], game.rounds_scored),
    )


def _award(party: Party, own: Progress, rounds: int) -> Award | None:
    """The best thing that is true of them."""
    earned = {
        Award.QUICKEST: own.quickest_ms is not None and own.quickest_ms == party.quickest_ms,
        Award.EVERY_TILE: own.finds == rounds > 1,
        Award.COOKIES: own.named > own.finds,
        Award.TILES: own.finds > 0,
        Award.EVERY_ROUND: own.rounds == rounds > 1,
    }
    return next((award for award, is_true in earned.items() if is_true), None)
