"""What can be done to a game, why it may be refused, and what follows from it."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from bot.game.board import Colour, Shape
from bot.game.ids import SeatIndex, UserId
from bot.game.state import Outcome, Player, Presence, RoundResult


class Move:
    """Something that a player does. A mode may add moves of its own."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Join(Move):
    name: str
    newcomer: bool = False
    listens: bool = False
    votes_in_group: bool = False

    def player(self, user_id: UserId) -> Player:
        return Player(user_id, **asdict(self))


@dataclass(frozen=True, slots=True)
class Leave(Move):
    pass


@dataclass(frozen=True, slots=True)
class Ready(Move):
    pass


@dataclass(frozen=True, slots=True)
class Flip(Move):
    tile: int


@dataclass(frozen=True, slots=True)
class Point(Move):
    tile: int | None
    """None means that the player passes."""


@dataclass(frozen=True, slots=True)
class Vote(Move):
    shape: Shape | None = None
    colour: Colour | None = None
    in_private: bool = False


@dataclass(frozen=True, slots=True)
class AskToStop(Move):
    pass


@dataclass(frozen=True, slots=True)
class Back(Move):
    """Shows that a player is there, and nothing else."""


@dataclass(frozen=True, slots=True)
class Pause(Move):
    pass


@dataclass(frozen=True, slots=True)
class Resume(Move):
    pass


@dataclass(frozen=True, slots=True)
class Remove(Move):
    user_id: UserId
    by_admin: bool = False


AnyTimeMove = Join | Back | Pause | Resume
"""The buttons for these moves work until the game ends, whichever screen they were on."""


class Refusal(StrEnum):
    """The player is told the message whose key is "refusal-" and the value."""

    GAME_OVER = "game-over"
    TOO_LATE = "too-late"
    ALREADY_STARTED = "already-started"
    ALREADY_SEATED = "already-seated"
    TABLE_FULL = "table-full"
    NOT_SEATED = "not-seated"
    NOT_PLAYING = "not-playing"
    NEEDS_PLAYERS = "needs-players"
    NOT_THE_FLIPPER = "not-the-flipper"
    FLIPPER_SITS_OUT = "flipper-sits-out"
    ALREADY_FLIPPED = "already-flipped"
    FLIPPED_FOR_YOU = "flipped-for-you"
    ALREADY_POINTED = "already-pointed"
    RACE_CLOSED = "race-closed"
    VOTE_CLOSED = "vote-closed"
    NO_SECOND_LOOK = "no-second-look"
    NOT_STARTED = "not-started"
    NO_ROOM = "no-room"
    LOBBY_FULL = "lobby-full"
    NO_REJOINING = "no-rejoining"
    REMOVED = "removed"
    JOIN_FIRST = "join-first"
    FROM_NEXT_ROUND = "from-next-round"
    NO_PAUSING = "no-pausing"
    NO_PAUSES_LEFT = "no-pauses-left"
    ALREADY_PAUSED = "already-paused"
    ABOUT_TO_PAUSE = "about-to-pause"
    NOT_PAUSED = "not-paused"
    NOT_YOUR_PAUSE = "not-your-pause"
    NOT_YOURSELF = "not-yourself"
    ALREADY_GONE = "already-gone"
    JOINED_TOO_LATE = "joined-too-late"
    NEEDS_AN_ADMIN = "needs-an-admin"


def why_shut_out(player: Player) -> Refusal:
    """Why somebody who is no longer playing cannot come back."""
    return Refusal.REMOVED if player.presence is Presence.REMOVED else Refusal.NO_REJOINING


class Refused(Exception):
    """The move changes nothing. The reason is a `Refusal`, or one of the mode's own."""

    def __init__(self, reason: StrEnum, *, no_room: bool = False) -> None:
        super().__init__(reason)
        self.reason = reason
        self.no_room = no_room or reason is Refusal.NO_ROOM
        """They cannot play at all, so they are told in an alert that stays until it is read."""


@dataclass(frozen=True, slots=True)
class RoundScored:
    result: RoundResult


@dataclass(frozen=True, slots=True)
class TurnsOpened:
    """The game has begun to wait for somebody, who may need reminding."""

    seats: tuple[SeatIndex, ...] | None = None
    """None means everybody whom it waits for."""


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = RoundScored | TurnsOpened | Ended
