"""Which screen each viewer should have now. A viewer is a seat, or None for the table."""

from dataclasses import dataclass
from enum import StrEnum

from bot.game import long, visits
from bot.game.ids import SeatIndex
from bot.game.state import Game, Mode, Phase, Stage, Termination
from bot.game.waits import HOUR


class Screen(StrEnum):
    LOBBY = "lobby"
    STUDY = "study"
    COVER = "cover"
    FLIP = "flip"
    FLIPPED = "flipped"
    RACE = "race"
    VOTE = "vote"
    BALLOT = "ballot"
    REVEAL = "reveal"
    END = "end"
    # Long games only:
    WAITING = "waiting"
    STATUS = "status"
    INVITE = "invite"
    LOOK = "look"
    PLAN = "plan"


@dataclass(frozen=True, slots=True)
class Cue:
    screen: Screen
    round: int
    slot: str
    """Screens of one slot share a message. A new slot is a new message, and the old one goes."""
    take: int = 0
    """Changes when the same screen must be drawn again."""
    board: int | None = None
    """How many flips the cookies on this screen have had; None if it shows no cookies."""
    edit_only: bool = False
    """Not worth a new message."""
    keeps_previous: bool = False

    @property
    def key(self) -> str:
        return f"{self.screen}:{self.round}:{self.take}"


def cue_for(game: Game, viewer: SeatIndex | None) -> Cue | None:
    if viewer is None:
        return table_cue(game)
    if game.practice or game.phase in (Phase.LOBBY, Phase.STUDY, Phase.ENDED):
        return None
    if not game.players[viewer].playing:
        return None
    return _live_private(game, viewer) if game.mode is Mode.LIVE else _long_private(game, viewer)


def table_cue(game: Game) -> Cue:
    number = game.round
    if game.phase is Phase.LOBBY:
        return Cue(Screen.LOBBY, 0, "lobby", take=game.lobby_revision)
    if game.phase is Phase.ENDED:
        # A lobby that lapses is not worth a new message.
        lapsed = game.outcome is not None and game.outcome.termination is Termination.LOBBY_CLOSED
        slot = "lobby" if lapsed else "end"
        return Cue(Screen.END, number, slot, keeps_previous=game.wait is not None)
    if game.mode is Mode.LONG:
        return _long_table(game)
    # Nobody chatters in a practice game, so one message serves throughout.
    slot = "practice" if game.practice else str(number)
    if game.phase is not Phase.FLIP:
        return Cue(_LIVE_BOARDS[game.phase], number, slot, board=number)
    if game.practice and game.flipper in game.people and game.flipped is None:
        return Cue(Screen.FLIP, number, slot, board=number - 1)
    return Cue(Screen.COVER, number, slot)


_LIVE_BOARDS = {
    Phase.STUDY: Screen.STUDY,
    Phase.POINT: Screen.RACE,
    Phase.VOTE: Screen.VOTE,
    Phase.REVEAL: Screen.REVEAL,
}


def _live_private(game: Game, seat: SeatIndex) -> Cue | None:
    number, slot = game.round, str(game.round)
    if seat != game.flipper:
        if game.phase in (Phase.VOTE, Phase.REVEAL):
            return Cue(Screen.BALLOT, number, slot, edit_only=game.phase is Phase.REVEAL)
        return None
    if game.flipped is not None:
        return Cue(Screen.FLIPPED, number, slot, edit_only=True)
    return None if game.clock.started is None else Cue(Screen.FLIP, number, slot, board=number - 1)


def _long_table(game: Game) -> Cue:
    number = game.round
    if game.phase is Phase.REVEAL:
        return Cue(Screen.REVEAL, number, "last", board=number)
    take = len(long.awaited(game)) if game.phase is Phase.VISITS else -1
    if game.covered:
        return Cue(Screen.STATUS, number, str(number), take)
    return Cue(Screen.WAITING, number, str(number), take, board=number - 1)


def _long_private(game: Game, seat: SeatIndex) -> Cue | None:
    if game.phase is Phase.REVEAL:
        return None
    number, turn = game.round, game.turns[seat]
    visit = turn.visit
    slot = f"{number}-reminder" if visit.reminded else str(number)
    if seat == game.flipper and game.flipped is not None:
        return Cue(Screen.FLIPPED, number, slot, edit_only=True)
    if game.clock.started is None:
        return None
    # These two screens give the deadline, which an outage may move.
    hour = game.clock.deadline // HOUR
    if game.phase is Phase.FLIP:
        flip = Cue(Screen.FLIP, number, slot, hour, board=number - 1)
        return flip if seat == game.flipper else None
    match visit.stage:
        case Stage.INVITED:
            return Cue(Screen.INVITE, number, slot, hour)
        case Stage.LOOK:
            return Cue(Screen.LOOK, number, slot, visit.attempt, board=number - 1)
        case Stage.EYES_CLOSED:
            return Cue(Screen.COVER, number, slot, visit.attempt)
        case Stage.RACE:
            return Cue(Screen.RACE, number, slot, visit.attempt, board=number)
        case Stage.BALLOT if visits.may_plan(game, seat) and long.awaited(game):
            return Cue(Screen.PLAN, number, slot, board=number)
        case Stage.BALLOT:
            return Cue(Screen.VOTE, number, slot, int(turn.voted), board=number)
