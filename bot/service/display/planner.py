"""The next call that brings a chat closer to what it should show.

This is where eyes really close: no board is offered while an earlier one may be visible.
"""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.ids import ChatId, UserId
from bot.game.modes import mode_of
from bot.game.screens import Cue, Screen
from bot.service.games.match import PUBLIC, Display, Match, Posted, call_out_to, is_private

_NOTHING_POSTED = Display()
_IN_THE_GROUP_TOO = (Screen.BALLOT, Screen.RESULT)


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
    audience: UserId
    chat_id: ChatId
    cue: Cue | None
    real_time: bool
    message_id: int | None = None
    hides_a_board: bool = False


def pending_calls(match: Match) -> dict[UserId, PendingCall]:
    shut = [a for a, display in match.displays.items() if is_private(a) and display.refused]
    audiences = {PUBLIC, *match.user_ids, *match.displays, *map(call_out_to, shut)}
    return {audience: call for audience in audiences if (call := next_call(match, audience))}


def next_call(match: Match, audience: UserId) -> PendingCall | None:
    display, cue = match.displays.get(audience, _NOTHING_POSTED), match.cue(audience)
    current, real_time = display.current, mode_of(match.game).real_time
    if display.refused is not None and not _worth_another_try(audience, display.refused, cue):
        return None

    def send(kind: CallKind) -> PendingCall:
        return PendingCall(kind, audience, match.chat_of(audience), cue, real_time)

    def put_away(posted: Posted) -> PendingCall:
        kind = CallKind.COVER if posted.undeletable else CallKind.DELETE
        hides = posted.board is not None
        return PendingCall(kind, audience, posted.chat_id, cue, real_time, posted.message_id, hides)

    if cue is not None and (in_the_way := _stale_boards(display, cue)):
        return put_away(in_the_way[0])
    if cue is None or current is None or not cue.fits(current.slot):
        if cue is not None and not cue.edit_only:
            return send(CallKind.SEND)
        return put_away(display.messages[0]) if display.messages else None
    if current.showing != cue.key:
        may_move = cue.screen is Screen.REVEAL or (
            match.place.private and cue.screen is not Screen.RACE
        )
        if may_move and (display.buried or display.repost):
            return send(CallKind.SEND)
        if _older_board_elsewhere(match, audience, cue):
            return None
        hides = current.board is not None and cue.board is None
        return PendingCall(
            CallKind.EDIT, audience, current.chat_id, cue, real_time, current.message_id, hides
        )
    if display.stale and not cue.keeps_previous:
        return put_away(display.stale[0])
    return send(CallKind.REPOST) if display.repost and not cue.pinned else None


def is_on_show(match: Match, audience: UserId) -> bool:
    """The audience has its screen, and no board beside it that the screen should have hidden."""
    display, cue = match.displays.get(audience, _NOTHING_POSTED), match.cue(audience)
    if cue is None or display.current is None:
        return False
    return display.current.showing == cue.key and not _stale_boards(display, cue)


def _worth_another_try(audience: UserId, refused_slot: str, cue: Cue | None) -> bool:
    """One attempt for each new turn. What the group is told as well gets none."""
    if audience == PUBLIC or cue is None or cue.edit_only or cue.screen in _IN_THE_GROUP_TOO:
        return False
    return not cue.fits(refused_slot)


def _stale_boards(display: Display, cue: Cue) -> list[Posted]:
    if cue.keeps_previous:
        return []
    return [
        posted
        for posted in display.stale
        if posted.board is not None and (cue.board is None or posted.board < cue.board)
    ]


def _older_board_elsewhere(match: Match, audience: UserId, cue: Cue) -> bool:
    """Everyone sees the public screen, and each player their own private chat as well."""
    if cue.board is None:
        return False
    return any(
        posted.board is not None and posted.board < cue.board
        for other, display in match.displays.items()
        # A player who blocks us keeps their board, like a screenshot. They may not halt the game.
        if other != audience and PUBLIC in (other, audience) and display.refused is None
        for posted in display.messages
    )
