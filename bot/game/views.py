"""The one gate for secrets: captions, keyboards and pictures are made from a View alone."""

from dataclasses import dataclass

from bot.game.board import Colour, Cookie, Shape
from bot.game.ids import SeatIndex, UserId, by_seat
from bot.game.modes import mode_of
from bot.game.race import Raced, entrants, race_among
from bot.game.scoring import places
from bot.game.screens import Cue, Screen
from bot.game.seats import has_a_free_seat
from bot.game.state import Flipping, Game, Level, Mode, Outcome, Phase, Presence, RoundResult, Rules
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


@dataclass(frozen=True, slots=True)
class Claim:
    seat: SeatIndex
    tile: int
    ms: int


@dataclass(frozen=True, slots=True)
class View:
    screen: Screen
    viewer: SeatIndex | None
    mode: Mode
    rules: Rules
    practice: bool
    started: bool
    round: int
    seats: tuple[Seat, ...]
    flipper: SeatIndex
    next_flipper: SeatIndex | None
    flip_made: bool
    flipped_by_bot: bool
    target_reached: bool
    awaited: tuple[SeatIndex, ...]
    deadline: Moment | None
    reminded: bool
    voted: bool
    faces: tuple[Cookie | None, ...]
    marked: int | None
    claims: tuple[Claim, ...]
    last: RoundResult | None
    outcome: Outcome | None
    mode_name: str = ""
    mode_view: object = None
    """Its mode's own state, as far as this screen may show it."""
    time_allowed: int = 0
    """For when `deadline` is None, as the clock starts only once this screen is shown."""
    flipping: Flipping = Flipping.UNRECORDED
    race: tuple[Raced, ...] = ()
    vote: tuple[Shape | None, Colour | None] = (None, None)
    """The viewer's own."""
    seat_is_free: bool = False
    deserted: bool = False
    invited: tuple[tuple[UserId, str], ...] = ()


_SHOW_THE_TILE = (Screen.VOTE, Screen.BALLOT, Screen.PLAN)
_HIDE_THE_LAST_ROUND = (*_SHOW_THE_TILE, Screen.RACE, Screen.COVER)


def view_of(game: Game, viewer: SeatIndex | None, cue: Cue) -> View:
    own = game.turns[viewer] if viewer is not None and game.turns else None
    running = game.phase not in (Phase.LOBBY, Phase.ENDED) and game.outcome is None
    marked = game.flipped if cue.screen in _SHOW_THE_TILE else None
    mode = mode_of(game)
    wait = (None if viewer is None else mode.private_clock(game, viewer)) or game.wait
    seen = [] if marked is None else [s for s in entrants(game) if mode.sees_claim(viewer, s)]
    return View(
        screen=cue.screen,
        viewer=viewer,
        mode=game.mode,
        rules=game.rules,
        practice=game.practice,
        started=game.board is not None,
        round=game.round,
        seats=seats_of(game),
        flipper=game.flipper,
        next_flipper=game.next_flipper if running and game.playing else None,
        flip_made=game.flipped is not None,
        flipped_by_bot=game.flipping in (Flipping.TIMED_OUT, Flipping.FLIPPER_GONE),
        target_reached=game.target_reached,
        awaited=tuple(mode.awaited(game)) if running else (),
        deadline=None if wait is None or wait.started is None else wait.deadline,
        reminded=own is not None and own.visit.reminded,
        voted=own is not None and own.voted,
        faces=_faces(game, cue),
        marked=marked,
        claims=_claims(game, viewer) if marked is not None else (),
        last=None if cue.screen in _HIDE_THE_LAST_ROUND else game.last,
        outcome=game.outcome,
        mode_name=mode.name,
        mode_view=mode.mode_view(game, viewer, cue),
        time_allowed=0 if wait is None else wait.length,
        flipping=game.flipping,
        race=tuple(race_among(game, seen)),
        vote=(None, None) if own is None else (own.shape, own.colour),
        seat_is_free=has_a_free_seat(game),
        deserted=game.deserted,
        invited=tuple(guest for guest in game.door.invited if game.seat_of(guest[0]) is None),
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


def _claims(game: Game, viewer: SeatIndex | None) -> tuple[Claim, ...]:
    return tuple(
        Claim(seat, turn.tile, turn.ms)
        for seat, turn in sorted(by_seat(game.turns), key=lambda pair: pair[1].stamp)
        if turn.tile is not None and mode_of(game).sees_claim(viewer, seat)
    )
