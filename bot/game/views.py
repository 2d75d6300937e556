"""What a viewer may know. Screens are made from a `View` alone, so they cannot leak secrets."""

from dataclasses import dataclass

from bot.game import verdicts
from bot.game.board import Colour, Cookie, Shape
from bot.game.ids import SeatIndex, UserId
from bot.game.mode import mode_of
from bot.game.race import Raced, entrants, race_among
from bot.game.scoring import places
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Level, Outcome, Presence, Result, RoundResult, Rules, Verdict
from bot.game.waits import Moment


@dataclass(frozen=True, slots=True)
class Seat:
    user_id: UserId
    name: str
    score: int
    place: int
    presence: Presence
    youngest: bool
    level: Level | None
    away: bool = False
    idle: bool = False
    """They did nothing in the last round, and have not tapped since."""
    late: bool = False
    newcomer: bool = False
    listens: bool = False


@dataclass(frozen=True, slots=True)
class View:
    mode: str
    screen: Screen
    viewer: SeatIndex | None
    rules: Rules
    round: int
    seats: tuple[Seat, ...]
    flipper: SeatIndex
    deadline: Moment | None
    time_allowed: int
    """The phase's length. It is shown while `deadline` is None, before the clock starts."""
    faces: tuple[Cookie | None, ...]
    marked: int | None
    """The tile that was flipped, once the race is over."""
    race: tuple[Raced, ...]
    vote: tuple[Shape | None, Colour | None]
    """The viewer's own vote."""
    last: RoundResult | None
    outcome: Outcome | None
    verdict: Verdict | None
    results: dict[SeatIndex, Result]
    mode_view: object
    """Its mode's own state, as far as this screen may show it."""


_SHOW_THE_TILE = (Screen.VOTE, Screen.BALLOT, Screen.PLAN)
_HIDE_THE_LAST_ROUND = (*_SHOW_THE_TILE, Screen.RACE, Screen.COVER)


def view_of(game: Game, viewer: SeatIndex | None, cue: Cue) -> View:
    mode = mode_of(game)
    own = game.turns[viewer] if viewer is not None and game.turns else None
    wait = (None if viewer is None else mode.private_clock(game, viewer)) or game.wait
    marked = game.flipped if cue.screen in _SHOW_THE_TILE else None
    racers = [] if marked is None else entrants(game)
    return View(
        mode=game.mode,
        screen=cue.screen,
        viewer=viewer,
        rules=game.rules,
        round=game.round,
        seats=seats_of(game),
        flipper=game.flipper,
        deadline=None if wait is None or wait.started is None else wait.deadline,
        time_allowed=0 if wait is None else wait.length,
        faces=_faces(game, cue),
        marked=marked,
        race=tuple(race_among(game, (s for s in racers if mode.claims_are_public or s == viewer))),
        vote=(None, None) if own is None else (own.shape, own.colour),
        last=None if cue.screen in _HIDE_THE_LAST_ROUND else game.last,
        outcome=game.outcome,
        verdict=game.verdict,
        results=verdicts.results(game),
        mode_view=mode.mode_view(game, viewer, cue),
    )


def seats_of(game: Game) -> tuple[Seat, ...]:
    return tuple(
        Seat(
            p.user_id,
            p.name,
            p.score,
            place,
            p.presence,
            p.youngest,
            p.level,
            p.playing and p.away,
            p.idle_rounds > 0,
            p.late,
            p.newcomer,
            p.listens,
        )
        for p, place in zip(game.players, places(game.players), strict=True)
    )


def _faces(game: Game, cue: Cue) -> tuple[Cookie | None, ...]:
    if cue.board is None:
        return ()
    board = game.tiles
    if game.flipped is not None and cue.board < game.round:
        board = board.flipped(game.flipped)
    uncovered = mode_of(game).uncovered(game, cue)
    return tuple(face if tile in uncovered else None for tile, face in enumerate(board.up))
