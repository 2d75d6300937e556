"""The next call that brings a chat closer to what it should show.

This enforces "eyes closed": no board is shown while an earlier one may still be visible.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.game.ids import ChatId
from bot.game.mode import Urgency, mode_of
from bot.game.screens import Cue, Screen
from bot.game.state import Game, Termination
from bot.game.waits import HOUR
from bot.service.matches.match import (
    PUBLIC,
    Audience,
    Display,
    Match,
    Posted,
    call_out_to,
    in_private,
    is_private,
    player_of,
)

_NOTHING_POSTED = Display()
_IN_THE_GROUP_TOO = (Screen.BALLOT, Screen.RESULT)
_BEFORE_A_BOARD = (Screen.COVER, Screen.INVITE)


class CallKind(Enum):
    SEND = auto()
    REPOST = auto()
    EDIT = auto()
    DELETE = auto()
    COVER = auto()
    """Blank a message that cannot be deleted."""


@dataclass(frozen=True, slots=True)
class PendingCall:
    kind: CallKind
    audience: Audience
    chat_id: ChatId
    cue: Cue | None
    urgency: Urgency
    message_id: int | None = None
    hides_a_board: bool = False
    watched: bool = False
    """Somebody is playing the game against a short clock."""

    @property
    def screen(self) -> Screen | None:
        return None if self.cue is None else self.cue.screen

    def sends(self, screen: Screen) -> bool:
        return self.kind is CallKind.SEND and self.screen is screen


def pending_calls(match: Match) -> dict[Audience, PendingCall]:
    shut = [
        player_of(a) for a, display in match.displays.items() if is_private(a) and display.refused
    ]
    audiences = {PUBLIC, *map(in_private, match.user_ids), *match.displays, *map(call_out_to, shut)}
    return {audience: call for audience in audiences if (call := next_call(match, audience))}


def next_call(match: Match, audience: Audience) -> PendingCall | None:
    display, cue = match.displays.get(audience, _NOTHING_POSTED), match.cue(audience)
    current, mode = display.current, mode_of(match.game)
    if display.refused is not None and not _worth_another_try(audience, display.refused, cue):
        return None

    def call(kind: CallKind, posted: Posted | None = None, hides: bool = False) -> PendingCall:
        chat_id = match.chat_of(audience) if posted is None else posted.chat_id
        message_id, watched = None if posted is None else posted.message_id, _is_watched(match.game)
        urgency = Urgency.CROWDED if mode.played_alone else mode.urgency
        return PendingCall(kind, audience, chat_id, cue, urgency, message_id, hides, watched)

    def put_away(posted: Posted) -> PendingCall:
        kind = CallKind.COVER if posted.undeletable else CallKind.DELETE
        return call(kind, posted, hides=posted.board is not None)

    if cue is not None and (in_the_way := _stale_boards(display, cue)):
        return put_away(in_the_way[0])
    if current is not None and current.board is not None and _was_shut_out(match.game):
        # A chat that refuses our messages may still allow a deletion, so try that once at the end.
        return put_away(current)
    if cue is None or current is None or not cue.fits(current.slot):
        if cue is not None and (not cue.edit_only or takes_the_place_of_another(display, cue)):
            return call(CallKind.SEND)
        # A board goes first, as a race may be waiting for that.
        first = min(display.messages, key=lambda posted: posted.board is None, default=None)
        return None if first is None else put_away(first)
    if current.showing != cue.key:
        if _must_be_hidden(current, cue):
            # An edit would not close a picture that is open full screen.
            return put_away(current)
        if cue.fleeting and current.showing is not None:
            return None
        may_move = cue.screen is Screen.REVEAL or (
            match.place.private and cue.screen is not Screen.RACE
        )
        if (may_move and display.buried) or not _can_be_edited(current, cue):
            return call(CallKind.SEND)
        if _older_board_elsewhere(match, audience, cue):
            return None
        return call(CallKind.EDIT, current)
    if display.stale and not cue.keeps_previous:
        return put_away(display.stale[0])
    return call(CallKind.REPOST) if display.repost and not cue.pinned else None


def is_on_show(match: Match, audience: Audience) -> bool:
    """The audience has its screen, and no board beside it that the screen should have hidden."""
    display, cue = match.displays.get(audience, _NOTHING_POSTED), match.cue(audience)
    if cue is None or display.current is None:
        return False
    return display.current.showing == cue.key and not _stale_boards(display, cue)


def takes_the_place_of_another(display: Display, cue: Cue) -> bool:
    """Whether a new message for this cue would replace an old one, instead of an edit."""
    slot = display.vacated if display.current is None else display.current.slot
    return slot is not None and cue.fits(slot)


def may_become_a_board(cue: Cue) -> bool:
    return cue.board is not None or cue.screen in _BEFORE_A_BOARD


def _can_be_edited(posted: Posted, cue: Cue) -> bool:
    """An unanswered edit may overwrite a later one, so the message may show only that screen."""
    if cue.board is not None and not posted.protected:
        return False
    if posted.unanswered is None or posted.unanswered == cue.key:
        return True
    # If only the countdown differs, keep the message, because people are tapping its buttons.
    return cue.pinned and posted.unanswered.partition("+")[0] == replace(cue, clock=0).key


def _was_shut_out(game: Game) -> bool:
    return game.outcome is not None and game.outcome.termination is Termination.CHAT_UNREACHABLE


def _is_watched(game: Game) -> bool:
    mode = mode_of(game)
    if mode.urgency is not Urgency.TURNS:
        return game.wait is None or game.wait.length <= HOUR
    return any(mode.private_clock(game, seat) is not None for seat in mode.awaited(game))


def _worth_another_try(audience: Audience, refused_slot: str, cue: Cue | None) -> bool:
    """A chat that refused us is tried once a turn, unless the group has the same news."""
    if audience == PUBLIC or cue is None or cue.edit_only or cue.screen in _IN_THE_GROUP_TOO:
        return False
    return not cue.fits(refused_slot)


def _stale_boards(display: Display, cue: Cue) -> list[Posted]:
    if cue.keeps_previous:
        return []
    return [posted for posted in display.stale if _must_be_hidden(posted, cue)]


def _must_be_hidden(posted: Posted, cue: Cue) -> bool:
    return posted.board is not None and (cue.board is None or posted.board < cue.board)


def _older_board_elsewhere(match: Match, audience: Audience, cue: Cue) -> bool:
    """Everyone sees the public screen, and each player their own private chat as well."""
    if cue.board is None:
        return False
    return any(
        posted.board is not None and posted.board < cue.board
        for other, display in match.displays.items()
        # A player who blocks the bot keeps their old board, but that must not halt the game.
        if other != audience and PUBLIC in (other, audience) and display.refused is None
        for posted in display.messages
    )
