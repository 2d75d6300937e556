"""A game as one immutable value. People are named once, in `players`; the rest refers to seats."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.game.board import Board, Colour, Cookie, Shape, Size
from bot.game.ids import FIRST_SEAT, NO_FLIPPER, SeatIndex, UserId, by_seat
from bot.game.waits import LONG_AGO, Moment, Wait

STARTING_SCORE = 2
FEWEST_PLAYERS = 2
SEATS, BIG_TABLE_SEATS = 4, 8
TARGETS = (10, 16, 24)
RELAXED_PACE = 3


class Phase(StrEnum):
    LOBBY = "lobby"
    STUDY = "study"
    FLIP = "flip"
    POINT = "point"
    VOTE = "vote"
    VISITS = "visits"
    REVEAL = "reveal"
    PAUSED = "paused"
    DESERTED = "deserted"
    """Too few are present, so the game waits for somebody to come back."""
    ENDED = "ended"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Presence(StrEnum):
    PLAYING = "playing"
    LEFT = "left"
    DROPPED = "dropped"
    """Put out of the game for doing nothing. Only games stored in format 1 have this."""
    REMOVED = "removed"


class Termination(StrEnum):
    WON = "won"
    NO_WINNER = "no_winner"
    """It was played to the end, but nobody scored enough to win."""
    TOO_FEW_PLAYERS = "too_few_players"
    STOPPED = "stopped"
    LOBBY_CLOSED = "lobby_closed"
    CHAT_UNREACHABLE = "chat_unreachable"


class Cause(StrEnum):
    """Why a game ended as it did, where its `Termination` leaves that open."""

    TIME_RAN_OUT = "time_ran_out"
    EVERYONE_LEFT = "everyone_left"
    REMOVAL = "removal"
    BOT_REMOVED = "bot_removed"


class Basis(StrEnum):
    """Why a game counts, or why it does not."""

    PLAYED_OUT = "played_out"
    CUT_SHORT = "cut_short"
    REMOVAL = "removal"
    """It counts as it stood just before a player was removed."""
    WALKOVER = "walkover"
    # A game with any of the following does not count.
    TOO_EARLY = "too_early"
    UNPLAYED = "unplayed"
    LEVEL = "level"
    NO_POINTS = "no_points"
    AGREED = "agreed"
    """Its leader ended it, or agreed to that."""
    CALLED_OFF = "called_off"
    """Everybody had gone, it was played alone, or it was stopped before such games counted."""


class Pointing(StrEnum):
    """What happened to a player in a race."""

    FOUND = "found"
    WRONG = "wrong"
    BEATEN = "beaten"
    """Beaten to the right tile. Format 1 did not store which tile it was."""
    SPARED = "spared"
    """Beaten to a wrong tile, which costs nothing."""
    PASSED = "passed"
    SILENT = "silent"
    LATE = "late"
    """They pointed after the race had closed."""
    AWAY = "away"
    UNRECORDED = "unrecorded"
    """They took no tile, and format 1 did not store why."""


class Flipping(StrEnum):
    """How a round's tile was chosen."""

    CHOSEN = "chosen"
    TIMED_OUT = "timed_out"
    FLIPPER_GONE = "flipper_gone"
    BOT = "bot"
    """The game has no flipper."""
    UNRECORDED = "unrecorded"


@dataclass(frozen=True, slots=True)
class Rules:
    target: int = 16
    seats: int = SEATS
    equal_turns: bool = False
    pace: int = 1
    wait_hours: int = 24
    every_finder: bool = False
    size: Size = Size.CLASSIC
    family: bool = False
    """The rules that give the weakest player a chance. Such a game is never rated."""


@dataclass(frozen=True, slots=True)
class Verdict:
    basis: Basis
    round: int
    """How many rounds had been scored. Any later ones were played for fun."""

    @property
    def counts(self) -> bool:
        return self.basis in (Basis.PLAYED_OUT, Basis.CUT_SHORT, Basis.REMOVAL, Basis.WALKOVER)


@dataclass(frozen=True, slots=True)
class Result:
    """What a game counts as for one player."""

    place: int
    score: int
    won: bool = False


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
    """Only a computer has a level and a `memory`."""
    memory: Memory = ()
    away: bool = False
    """They keep their seat and score, but nobody waits for them."""
    first_round: int = 0
    """The first round that they play, if they joined after the start."""
    late: bool = False
    """They joined after a round had been scored."""
    removal_asked: tuple[tuple[SeatIndex, int], ...] = ()
    """The seats that have asked to remove this player, each with the round of its request."""
    result: Result | None = None
    """It is set with the game's verdict, if the game counts for them."""
    newcomer: bool = False
    """This is their first game, and they have yet to race in it, so the screens give hints."""
    listens: bool = False
    """They play with boards in words, so their own clocks are longer."""
    votes_in_group: bool = False
    """They last voted on the group's ballot, so they are not sent one of their own."""

    @property
    def playing(self) -> bool:
        return self.presence is Presence.PLAYING

    @property
    def present(self) -> bool:
        return self.playing and not self.away


@dataclass(frozen=True, slots=True)
class Intent:
    """What a computer has decided to do, once its reaction time has passed."""

    at: Moment
    tile: int | None = None
    cookie: Cookie | None = None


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
    no_tile: Pointing | None = None
    """Why they hold no tile: they passed, or were away. None if they have not acted."""
    missed: int | None = None
    """The tile that they were beaten to, `margin` ms late."""
    margin: int = 0
    flipping: Flipping = Flipping.UNRECORDED
    seen: bool = False
    """They tapped something that was not a move, which shows that they are present."""
    votes_in_private: bool = False
    order: int = 0
    """How many had pointed before them, which settles a tie between stamps."""
    overdue: bool = False
    """The round's deadline passed before they had finished their private turn."""
    doubled: bool = False
    """Whatever they gain in this round counts twice."""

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
    pointing: Pointing = Pointing.UNRECORDED
    missed: int | None = None
    margin: int = 0
    first: bool = False
    """Earned the first finder's extra point."""
    nothing_to_lose: bool = False
    """They took a wrong tile while they had no points."""
    overdue: bool = False
    doubled: bool = False


@dataclass(frozen=True, slots=True)
class RoundResult:
    number: int
    flipper: SeatIndex
    tile: int
    hidden: Cookie
    plays: tuple[Play, ...]
    dropped: tuple[SeatIndex, ...] = ()
    flipping: Flipping = Flipping.UNRECORDED
    warned: tuple[SeatIndex, ...] = ()
    went_away: tuple[SeatIndex, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    termination: Termination
    at: Moment
    winners: tuple[SeatIndex, ...] = ()
    cause: Cause | None = None


@dataclass(frozen=True, slots=True)
class Game:
    mode: str
    """The name of its `GameMode`."""
    rules: Rules
    players: tuple[Player, ...]
    phase: Phase
    wait: Wait | None
    revision: int = 0
    """It rises when players join, leave or return, so that a waiting screen is drawn again."""
    board: Board | None = None
    round: int = 0
    flipper: SeatIndex = FIRST_SEAT
    flipped: int | None = None
    turns: tuple[Turn, ...] = ()
    last: RoundResult | None = None
    unplayed_rounds: int = 0
    """How many of the scored rounds passed without any person making a move."""
    outcome: Outcome | None = None
    verdict: Verdict | None = None
    """What the game counts for. It comes with the outcome, or sooner if a removal settles it."""
    mode_state: object = None
    """Whatever else its mode keeps, as one immutable value. Only that mode looks inside."""

    @property
    def playing(self) -> list[SeatIndex]:
        return [seat for seat, player in by_seat(self.players) if player.playing]

    @property
    def people(self) -> list[SeatIndex]:
        return [seat for seat in self.playing if self.players[seat].level is None]

    @property
    def present(self) -> list[SeatIndex]:
        return [seat for seat, player in by_seat(self.players) if player.present]

    @property
    def attending(self) -> list[SeatIndex]:
        """The present players who are not computers."""
        return [seat for seat in self.present if self.players[seat].level is None]

    @property
    def deserted(self) -> bool:
        return len(self.present) < FEWEST_PLAYERS or not self.attending

    @property
    def computers(self) -> list[SeatIndex]:
        return [seat for seat, player in by_seat(self.players) if player.level is not None]

    @property
    def racers(self) -> list[SeatIndex]:
        """The seats that this round waits for."""
        return [seat for seat in self.present if seat != self.flipper and self.is_in_round(seat)]

    @property
    def flipping(self) -> Flipping:
        if self.flipper == NO_FLIPPER:
            return Flipping.BOT
        return self.turns[self.flipper].flipping if self.turns else Flipping.UNRECORDED

    @property
    def rounds_scored(self) -> int:
        return 0 if self.last is None else self.last.number

    @property
    def size(self) -> Size:
        return self.rules.size

    @property
    def clock(self) -> Wait:
        assert self.wait is not None, "only an ended game has no clock"
        return self.wait

    @property
    def tiles(self) -> Board:
        assert self.board is not None, "the board is dealt when the game starts"
        return self.board

    def is_in_round(self, seat: SeatIndex) -> bool:
        return self.players[seat].first_round <= self.round

    def revised(self) -> "Game":
        return replace(self, revision=self.revision + 1)

    def seat_of(self, user_id: UserId) -> SeatIndex | None:
        return next((s for s, player in by_seat(self.players) if player.user_id == user_id), None)

    def holder_of(self, tile: int) -> SeatIndex | None:
        return next((seat for seat, turn in by_seat(self.turns) if turn.tile == tile), None)

    def with_player(self, seat: SeatIndex, player: Player) -> "Game":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_turn(self, seat: SeatIndex, turn: Turn) -> "Game":
        return replace(self, turns=(*self.turns[:seat], turn, *self.turns[seat + 1 :]))
