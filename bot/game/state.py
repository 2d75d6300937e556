"""A game as one immutable value. People are named once, in `players`; the rest refers to seats."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game.board import Board, Colour, Cookie, Shape
from bot.game.ids import FIRST_SEAT, SeatIndex, UserId, by_seat
from bot.game.waits import HOUR, LONG_AGO, Moment, Wait

STARTING_SCORE = 2
FEWEST_PLAYERS = 2
SEATS, BIG_TABLE_SEATS = 4, 8
TARGETS = (10, 16, 24)
WAIT_HOURS = (8, 24, 72)
RELAXED_PACE = 3


class Mode(StrEnum):
    LIVE = "live"
    LONG = "long"


class Phase(StrEnum):
    LOBBY = "lobby"
    STUDY = "study"
    FLIP = "flip"
    POINT = "point"
    VOTE = "vote"
    VISITS = "visits"
    REVEAL = "reveal"
    ENDED = "ended"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Presence(StrEnum):
    PLAYING = "playing"
    LEFT = "left"
    DROPPED = "dropped"


class Termination(StrEnum):
    WON = "won"
    TOO_FEW_PLAYERS = "too_few_players"
    STOPPED = "stopped"
    LOBBY_CLOSED = "lobby_closed"
    CHAT_UNREACHABLE = "chat_unreachable"


class Stage(StrEnum):
    """How far a player is in a long game's private visit."""

    INVITED = "invited"
    LOOK = "look"
    EYES_CLOSED = "eyes_closed"
    RACE = "race"
    BALLOT = "ballot"


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 16
    seats: int = SEATS
    equal_turns: bool = False
    pace: int = 1
    wait_hours: int = 24

    @property
    def long_wait(self) -> int:
        return self.wait_hours * HOUR


Memory = tuple[Cookie | None, ...]


@dataclass(frozen=True, slots=True)
class Player:
    user_id: UserId
    name: str
    score: int = STARTING_SCORE
    presence: Presence = Presence.PLAYING
    youngest: bool = False
    idle_rounds: int = 0
    rounds_before_going: int | None = None
    asked_to_stop_in: int | None = None
    level: Level | None = None
    """Set for computers alone, as is `memory`."""
    memory: Memory = ()

    @property
    def playing(self) -> bool:
        return self.presence is Presence.PLAYING


@dataclass(frozen=True, slots=True)
class Intent:
    """What a computer has decided to do, once its reaction time has passed."""

    at: Moment
    tile: int | None = None
    cookie: Cookie | None = None


@dataclass(frozen=True, slots=True)
class Visit:
    stage: Stage = Stage.INVITED
    wait: Wait | None = None
    begun_at: Moment | None = None
    attempt: int = 0
    remind_at: Moment | None = None
    reminded: bool = False
    next_flip: int | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """What one seat has done in this round."""

    acted: bool = False
    ready: bool = False
    prompted: bool = False
    tile: int | None = None
    ms: int = 0
    stamp: Moment = LONG_AGO
    estimated: bool = False
    shape: Shape | None = None
    colour: Colour | None = None
    intent: Intent | None = None
    visit: Visit = Visit()

    @property
    def voted(self) -> bool:
        return self.shape is not None and self.colour is not None


@dataclass(frozen=True, slots=True)
class Play:
    """One player's part in a scored round. `tile` is set only for a claim that took a tile."""

    seat: SeatIndex
    tile: int | None
    ms: int
    estimated: bool
    beaten: bool
    shape: Shape | None
    colour: Colour | None
    gain: int
    score: int


@dataclass(frozen=True, slots=True)
class RoundResult:
    number: int
    flipper: SeatIndex
    tile: int
    hidden: Cookie
    plays: tuple[Play, ...]
    dropped: tuple[SeatIndex, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    termination: Termination
    at: Moment
    winners: tuple[SeatIndex, ...] = ()


@dataclass(frozen=True, slots=True)
class Game:
    mode: Mode
    rules: Rules
    players: tuple[Player, ...]
    phase: Phase
    wait: Wait | None
    practice: bool = False
    """Played in one person's private chat. Only `modes.mode_of` should ask."""
    lobby_revision: int = 0
    board: Board | None = None
    round: int = 0
    first_flipper: SeatIndex = FIRST_SEAT
    flipper: SeatIndex = FIRST_SEAT
    flipped: int | None = None
    turns: tuple[Turn, ...] = ()
    covered: bool = False
    """A long game's first visit of the round has begun, so the group must not see the board."""
    target_reached: bool = False
    last: RoundResult | None = None
    outcome: Outcome | None = None
    mode_state: object = None
    """Whatever else its mode keeps, as one immutable value. Only that mode looks inside."""

    @property
    def playing(self) -> list[SeatIndex]:
        return [seat for seat, player in by_seat(self.players) if player.playing]

    @property
    def people(self) -> list[SeatIndex]:
        return [seat for seat in self.playing if self.players[seat].level is None]

    @property
    def computers(self) -> list[SeatIndex]:
        return [seat for seat, player in by_seat(self.players) if player.level is not None]

    @property
    def racers(self) -> list[SeatIndex]:
        return [seat for seat in self.playing if seat != self.flipper]

    @property
    def next_flipper(self) -> SeatIndex:
        start = self.flipper + 1 if self.round else self.first_flipper
        return min(self.playing, key=lambda seat: (seat - start) % len(self.players))

    @property
    def rounds_scored(self) -> int:
        return 0 if self.last is None else self.last.number

    @property
    def clock(self) -> Wait:
        assert self.wait is not None, "only an ended game has no clock"
        return self.wait

    @property
    def tiles(self) -> Board:
        assert self.board is not None, "the board is dealt when the game starts"
        return self.board

    table = tiles  # Its released name.

    def seat_of(self, user_id: UserId) -> SeatIndex | None:
        return next((s for s, player in by_seat(self.players) if player.user_id == user_id), None)

    def holder_of(self, tile: int) -> SeatIndex | None:
        return next((seat for seat, turn in by_seat(self.turns) if turn.tile == tile), None)

    def with_player(self, seat: SeatIndex, player: Player) -> "Game":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_turn(self, seat: SeatIndex, turn: Turn) -> "Game":
        return replace(self, turns=(*self.turns[:seat], turn, *self.turns[seat + 1 :]))

    def with_visit(self, seat: SeatIndex, visit: Visit) -> "Game":
        return self.with_turn(seat, replace(self.turns[seat], visit=visit))
