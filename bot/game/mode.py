"""The interface of a game mode. Shared code uses it and never asks which mode a game is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from random import Random
from typing import NamedTuple

from bot.game.board import Size
from bot.game.ids import SeatIndex, UserId
from bot.game.moves import Move, Refusal, Refused
from bot.game.scoring import places_that_count
from bot.game.screens import Cue
from bot.game.state import Game, Phase, Player, Rules
from bot.game.waits import MINUTE, Moment, Outage, Wait

Lengths = Mapping[Phase, Callable[[Rules], int]]


class Urgency(IntEnum):
    """Which games' calls and deadlines go first when the bot is busy. The lowest value wins."""

    LIVE = 0
    """People are watching together, against short clocks."""
    TURNS = 1
    """People answer in their own time."""
    CROWDED = 2
    """One person plays, but thousands may begin at the same moment."""


@dataclass(frozen=True, slots=True)
class Pool:
    """Games that share limits on how many may run at once. None means no limit."""

    name: str
    per_person: int | None = None
    """A game counts until it ends, even if they leave it, so nobody can start more by leaving."""
    per_chat: int | None = None
    in_all: int | None = None
    rests_after: int | None = None
    """A game that is left alone for this long stops counting until it is played again."""
    limited_by_telegram: bool = False
    """These limits share out Telegram's calls. They are lifted with the limit on live games."""


LOBBY_POOL = Pool("lobby", per_person=10, per_chat=25)
LIVE_POOL = Pool("live", per_person=5, per_chat=8, limited_by_telegram=True)
"""The host sets how many of these may run in all."""
ALONE_POOL = Pool("alone", in_all=80, rests_after=MINUTE, limited_by_telegram=True)
"""As many as Telegram's calls can serve at full speed, if nothing else needs them."""


class Alarm(NamedTuple):
    at: Moment
    ring: Callable[[Moment, Random], Game]
    """Returns the game as it is after the alarm."""


class GameMode(ABC):
    """A way to play. A mode overrides the abstract methods, and whichever others it needs."""

    name: str
    category: str
    """Its name on scoreboards, in the export and in metrics. Modes may share one."""
    state_type: type
    """The dataclass that it keeps in `Game.mode_state`. It is stored as JSON."""
    lengths: Lengths
    """Its phases, and the time that each allows."""
    slot: str
    """A chat or topic has at most one running game in each slot."""
    pool: Pool
    urgency: Urgency = Urgency.LIVE
    exported_by_default: bool = False
    """Programs that read the plain export expect a flipper and a target in every game."""
    played_alone: bool = False
    """The game takes place in its only player's private chat."""
    needs_private_chat: bool = False
    """Its players get screens of their own, so a newcomer is asked to open the private chat."""
    news_in_private: bool = False
    """Its players do not watch its chat, so they are told in private if it runs into trouble."""
    claims_are_public: bool = True
    """Everybody may learn where the others pointed, before the reveal."""
    rated: bool = False
    """Being placed behind somebody can cost rating."""
    lowest_winning_score: int = 0

    # Moves

    def opening(self, rules: Rules, host: Player | None, now: Moment, rng: Random) -> Game:
        """Open a game in a group. Raises `Refused` if this mode cannot be opened that way."""
        raise Refused(Refusal.NOT_STARTED)

    @abstractmethod
    def play(self, game: Game, user_id: UserId, move: Move, now: Moment, rng: Random) -> Game:
        """Return the game after the move, or raise `Refused`."""

    def rematch(self, finished: Game, rules: Rules, host: Player, now: Moment, rng: Random) -> Game:
        """The game that "Play again" opens. `rules` are the chat's rules as they are now."""
        return self.opening(rules, host, now, rng)

    def tapped_by(self, game: Game, user_id: UserId, name: str, move: Move) -> Game:
        """Called before a tap's move, and undone if that is refused. Raises `Refused`."""
        return game

    def may_ask_to_stop(self, game: Game, user_id: UserId) -> bool:
        return (seat := game.seat_of(user_id)) is not None and game.players[seat].playing

    def places(self, game: Game) -> dict[SeatIndex, int]:
        """The place of each seat that the game would count for, as it stands."""
        return places_that_count(game)

    def size_in(self, game: Game, round_number: int) -> Size:
        """The size of the board on which this round was played."""
        return game.size

    # People without a seat

    def also_names(self, game: Game) -> Iterable[UserId]:
        """The people whom `mode_state` names, so that erasing one of them finds the game."""
        return ()

    def forget(self, game: Game, user_id: UserId) -> Game:
        """Take a person who is being erased out of `mode_state`."""
        return game

    # Timeouts

    @abstractmethod
    def alarms(self, game: Game) -> Iterable[Alarm]:
        """Return at least one, so that no game gets stuck. Ties fire in the order given."""

    def resume(self, game: Game, outage: Outage) -> Game:
        """Extend the mode's own clocks after an outage. `game.wait` is already extended."""
        return game

    def reminders(self, game: Game) -> Mapping[SeatIndex, Moment | None]:
        """Map each seat that may need a reminder to its time, or to None if none is set yet."""
        return {}

    def with_reminder(self, game: Game, seat: SeatIndex, at: Moment) -> Game:
        return game

    # Who sees what

    @abstractmethod
    def public_cue(self, game: Game) -> Cue:
        """The screen in the game's own chat, until the game has ended."""

    def private_cue(self, game: Game, seat: SeatIndex) -> Cue | None:
        """The screen in a player's private chat, in any phase."""
        return None

    def awaited(self, game: Game) -> list[SeatIndex]:
        """Return the seats whose private turn the game is waiting for."""
        return []

    def uncovered(self, game: Game, cue: Cue) -> Collection[int]:
        """The tiles of a board that are not under a napkin."""
        return game.size.tiles

    def mode_view(self, game: Game, viewer: SeatIndex | None, cue: Cue) -> object:
        """Return the part of `game.mode_state` that this screen may show."""
        return None

    # News from message delivery

    def private_clock(self, game: Game, seat: SeatIndex) -> Wait | None:
        """The clock that this player's own screen starts, if it starts one."""
        return None

    def with_private_clock(self, game: Game, seat: SeatIndex, wait: Wait) -> Game:
        return game

    def shown(self, game: Game, viewer: SeatIndex | None, now: Moment, rng: Random) -> Game:
        """The viewer's screen is confirmed, and its clock, if it has one, has just started."""
        return game

    def delayed(self, game: Game, seat: SeatIndex, until: Moment) -> Game:
        """Called when this player's screen is delayed by trouble on our side."""
        return game

    def interrupted(self, game: Game, seat: SeatIndex, now: Moment) -> Game:
        """Called when this player asks for their screen again, or blocks the bot."""
        return game

    def shut_out(self, game: Game, now: Moment) -> Game | None:
        """Called when the game's chat refuses our messages. Returning None ends the game."""
        return None


MODES: dict[str, GameMode] = {}
"""By name. It is filled when the features are installed."""


def mode_of(game: Game) -> GameMode:
    return MODES[game.mode]


def live_categories() -> set[str]:
    return {mode.category for mode in MODES.values() if mode.urgency is Urgency.LIVE}
