"""Keeping the record of what each chat shows, before and after every call."""

from dataclasses import replace

from bot.game.ids import ChatId, UserId
from bot.game.modes import mode_of
from bot.game.screens import Screen
from bot.game.state import Termination
from bot.game.waits import Moment
from bot.service.display.planner import CallKind, PendingCall, is_on_show
from bot.service.games import actions
from bot.service.games.match import PUBLIC, Match, Posted
from bot.service.games.submit import submit
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork

_LASTING = (Screen.LOBBY, Screen.STUDY, Screen.WAITING, Screen.STATUS, Screen.INVITE)


async def before_call(
    work: UnitOfWork, match: Match, call: PendingCall, now: Moment, with_picture: bool
) -> None:
    """An edit may land without our hearing of it, so from now on the message may show either."""
    posted = _posted(match, call)
    if posted is None or call.cue is None:
        return
    posted.showing = None
    posted.picture = "" if with_picture else None
    posted.board = min((b for b in (posted.board, call.cue.board) if b is not None), default=None)
    await submit(work, match, actions.Sending(call.audience, now))


async def call_failed(
    work: UnitOfWork, match: Match, call: PendingCall, call_began: Moment
) -> None:
    """Telegram said no, so this call at least showed nothing."""
    if call.kind is CallKind.EDIT and call.cue == match.cue(call.audience):
        await submit(work, match, actions.NotSent(call.audience, call_began))


async def call_delayed(work: UnitOfWork, match: Match, call: PendingCall, until: Moment) -> None:
    """Our trouble in reaching a player must not use up their time."""
    if call.cue == match.cue(call.audience):
        await submit(work, match, actions.Delayed(call.audience, until))


async def sent(
    work: UnitOfWork, match: Match, call: PendingCall, posted: Posted, at: Moment
) -> None:
    display = match.display(call.audience)
    if display.refused is not None and call.audience != PUBLIC:
        await profiles.set_reachable(work, call.audience, True)
    display.stale, display.current = display.messages, posted
    display.repost, display.refused = False, None
    if posted.chat_id != match.chat_of(call.audience):
        # The group became a supergroup while the call was on its way.
        give_up_on(match, call.audience)
    await _start_clock(work, match, call.audience, at)


async def edited(
    work: UnitOfWork, match: Match, call: PendingCall, picture: str | None, at: Moment
) -> None:
    if (posted := _posted(match, call)) is not None and call.cue is not None:
        posted.showing, posted.board, posted.picture = call.cue.key, call.cue.board, picture
    await _start_clock(work, match, call.audience, at)


async def gone(work: UnitOfWork, match: Match, call: PendingCall, at: Moment) -> None:
    """The message was deleted or covered by us, or turned out to be missing."""
    display, posted = match.display(call.audience), _posted(match, call)
    display.stale = [other for other in display.stale if other is not posted]
    if display.current is posted:
        display.current = None
    await _start_clock(work, match, call.audience, at)


def cannot_delete(match: Match, call: PendingCall) -> None:
    if (posted := _posted(match, call)) is not None:
        posted.undeletable = True


async def turned_away(work: UnitOfWork, match: Match, call: PendingCall) -> bool:
    """The chat will not have us. True if the group should now tell this player of their turn."""
    display, cue = match.display(call.audience), match.cue(call.audience)
    if call.audience == PUBLIC:
        await abandon_chat(work, match)
        return False
    display.refused, display.repost = "" if cue is None else cue.slot, False
    await profiles.set_reachable(work, call.audience, False)
    seat = match.viewer(call.audience)
    if seat is None or cue is None:
        return False
    await submit(work, match, actions.Interrupted(call.audience))
    return seat in mode_of(match.game).reminders(match.game)


async def abandon_chat(work: UnitOfWork, match: Match) -> None:
    await submit(work, match, actions.End(Termination.CHAT_UNREACHABLE))
    match.display(PUBLIC).refused = ""


def try_again(match: Match, audience: UserId) -> None:
    if audience in match.displays:
        match.displays[audience].refused = None


def redraw(match: Match, audience: UserId) -> None:
    """After a change of settings. A screen with a short clock is left alone."""
    display, cue = match.displays.get(audience), match.cue(audience)
    if display is not None and display.current is not None and cue and cue.screen in _LASTING:
        display.current.showing = None


async def repost(work: UnitOfWork, match: Match, audience: UserId) -> bool:
    """Bring a screen to the foot of its chat. False if there is nothing that may be shown again."""
    try_again(match, audience)
    cue, seat = match.cue(audience), match.viewer(audience)
    if cue is None or cue.edit_only:
        return False
    await submit(work, match, actions.Interrupted(audience))
    if seat is not None and cue.screen is Screen.RACE and cue == match.cue(audience):
        return False  # Their own stopwatch is running.
    display = match.display(audience)
    if display.current is None or display.current.slot != cue.slot:
        return True
    if seat is not None and mode_of(match.game).real_time:
        # It is seconds old, and about to be tapped. An edit finds out if it is still there.
        display.current.showing = None
    else:
        display.repost = True
    return True


def give_up_on(match: Match, audience: UserId) -> None:
    """Have the current message removed, and a new one sent if it is still needed."""
    display = match.display(audience)
    display.stale, display.current = display.messages, None


def move_to_chat(match: Match, chat_id: ChatId, link: str | None) -> None:
    match.place = replace(match.place, chat_id=chat_id, link=link)
    if match.game.wait is not None:
        give_up_on(match, PUBLIC)


async def _start_clock(work: UnitOfWork, match: Match, audience: UserId, at: Moment) -> None:
    if is_on_show(match, audience):
        await submit(work, match, actions.Shown(audience, at))


def _posted(match: Match, call: PendingCall) -> Posted | None:
    wanted = (call.chat_id, call.message_id)
    messages = match.display(call.audience).messages
    return next(
        (posted for posted in messages if (posted.chat_id, posted.message_id) == wanted), None
    )
