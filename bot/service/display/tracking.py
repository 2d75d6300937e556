"""Keeping the record of what each chat shows, before and after every call."""

from dataclasses import replace

from bot.game.ids import ChatId, UserId
from bot.game.mode import Urgency, mode_of
from bot.game.screens import Screen
from bot.game.state import Cause
from bot.game.waits import SECOND, Moment
from bot.service.games import actions
from bot.service.games.submit import submit
from bot.service.matches.match import (
    PUBLIC,
    Audience,
    Display,
    Match,
    Place,
    Posted,
    is_private,
    player_of,
)
from bot.service.matches.planner import CallKind, PendingCall, is_on_show, may_become_a_board
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork

IN_TRANSIT = 2 * SECOND
"""A tap this soon after an edit may have been made before it."""
_OUTLIVE_THEIR_RECORD = (Screen.LOBBY, Screen.END, Screen.FAREWELL)


async def before_call(
    work: UnitOfWork, match: Match, call: PendingCall, now: Moment, with_picture: bool
) -> None:
    """An edit can succeed without our getting the answer, so the message's content is unknown."""
    posted = _posted(match, call)
    if posted is None or call.cue is None:
        return
    posted.showing, posted.unanswered = None, call.cue.key
    posted.picture = "" if with_picture else None
    posted.board = min((b for b in (posted.board, call.cue.board) if b is not None), default=None)
    await submit(work, match, actions.Sending(call.audience, now))


def before_removal(match: Match, call: PendingCall) -> None:
    """A deletion can take effect late, so the message is never reused, whatever the answer."""
    display = match.display(call.audience)
    if display.current is not None and display.current is _posted(match, call):
        fits = call.cue is not None and call.cue.fits(display.current.slot)
        display.vacated = display.current.slot if fits else None
        give_up_on(match, call.audience)


def answered(match: Match, call: PendingCall) -> None:
    """Telegram has now answered every edit of this message."""
    if (posted := _posted(match, call)) is not None:
        posted.unanswered = None


async def call_failed(
    work: UnitOfWork, match: Match, call: PendingCall, call_began: Moment
) -> None:
    """Telegram refused the call, so we know that it showed nothing."""
    if call.kind is CallKind.EDIT and call.cue == match.cue(call.audience):
        await submit(work, match, actions.NotSent(call.audience, call_began))


async def call_delayed(work: UnitOfWork, match: Match, call: PendingCall, until: Moment) -> None:
    """Our trouble in reaching a player must not use up their time."""
    if call.cue == match.cue(call.audience):
        await submit(work, match, actions.Delayed(call.audience, until))


async def sent(
    work: UnitOfWork, match: Match, call: PendingCall, sent_id: int, picture: str | None, at: Moment
) -> None:
    assert call.cue is not None
    showing = call.cue.key if call.cue.board is None else None
    posted = Posted(call.chat_id, sent_id, call.cue.slot, picture, showing)
    posted.protected = may_become_a_board(call.cue)
    display, before = match.display(call.audience), match.display(call.audience).current
    if display.refused is not None and is_private(call.audience):
        await profiles.set_reachable(work, player_of(call.audience), True)
    # A tap on the new message may have been handled first, which would have marked it as stale.
    display.stale = [other for other in display.messages if other.address != posted.address]
    display.current, display.vacated = posted, None
    posted.sent_at = posted.drawn_at = at
    # The message is at the foot of the chat now, so any repost that was waiting is not needed.
    display.repost, display.refused = False, None
    display.buried = _people_are_talking(match, call, before, posted)
    if call.screen is Screen.FAREWELL:
        # A farewell message is never changed again, so it need not be tracked.
        display.current = None
        _mark_told(match, call.audience)
    if posted.chat_id != match.chat_of(call.audience):
        # The group became a supergroup while the call was on its way.
        give_up_on(match, call.audience)
    await _start_clock(work, match, call.audience, at)


async def edited(
    work: UnitOfWork, match: Match, call: PendingCall, picture: str | None, at: Moment
) -> None:
    if (posted := _posted(match, call)) is not None and call.cue is not None:
        posted.showing, posted.board, posted.picture = call.cue.key, call.cue.board, picture
        posted.drawn_at = at
    await _start_clock(work, match, call.audience, at)


async def gone(work: UnitOfWork, match: Match, call: PendingCall, at: Moment) -> None:
    """The message was deleted or covered by us, or turned out to be missing."""
    display, posted = match.display(call.audience), _posted(match, call)
    display.stale = [other for other in display.stale if other is not posted]
    if display.current is posted:
        display.current = None
    await _start_clock(work, match, call.audience, at)


def after_tap(
    match: Match, tapped: actions.Tapped, chat_id: ChatId, message_id: int, stamp: Moment
) -> None:
    """A tap reveals which screen a message really shows. If our record is wrong, correct it."""
    screen = f"{tapped.screen}:{tapped.round}:"
    for audience, display in match.displays.items():
        for posted in display.messages:
            if posted.address != (chat_id, message_id):
                continue
            wrong = posted.showing is not None and not posted.showing.startswith(screen)
            if wrong and posted is display.current and stamp > posted.drawn_at + IN_TRANSIT:
                posted.showing, posted.picture = None, posted.picture and ""
                if (cue := match.cue(audience)) is None or not cue.pinned:
                    posted.unanswered = screen
            return
    cue = match.cue(tapped.audience)
    current = cue is not None and cue.key.startswith(screen)
    ours_to_remove = chat_id == match.chat_of(tapped.audience)
    if ours_to_remove and not current and tapped.screen not in _OUTLIVE_THEIR_RECORD:
        # The message was left behind by an interrupted send, or redrawn by an edit that came late.
        match.display(tapped.audience).stale.append(Posted(chat_id, message_id, ""))


def cannot_delete(match: Match, call: PendingCall) -> None:
    if (posted := _posted(match, call)) is not None:
        posted.undeletable = True


async def blocked(work: UnitOfWork, match: Match, call: PendingCall) -> None:
    """The chat has blocked or removed the bot."""
    audience = call.audience
    display, cue = match.display(audience), match.cue(audience)
    if audience == PUBLIC:
        await abandon_chat(work, match)
        return
    display.refused, display.repost = "" if cue is None else cue.slot, False
    if not is_private(audience):
        return
    if cue is not None and cue.screen is Screen.FAREWELL:
        _mark_told(match, audience)
    was_reachable = (await profiles.person(work, player_of(audience))).reachable
    await profiles.set_reachable(work, player_of(audience), False)
    if cue is not None:
        await submit(work, match, actions.Interrupted(audience, work.clock.now()))
    public = match.cue(PUBLIC)
    if was_reachable and cue and cue.screen is Screen.FLIP and public and public.pinned:
        # They must now flip in the group, and its cover was drawn without the tile buttons.
        _draw_again(match.display(PUBLIC))


async def abandon_chat(
    work: UnitOfWork, match: Match, cause: Cause | None = None, by: UserId | None = None
) -> None:
    await submit(work, match, actions.ShutOut(cause, by))
    match.display(PUBLIC).refused = ""


def try_again(match: Match, audience: Audience) -> None:
    if audience in match.displays:
        match.displays[audience].refused = None


def redraw(match: Match, audience: Audience) -> None:
    """Redraw after a change of settings, unless players are tapping the screen against a clock."""
    if audience in match.displays and (cue := match.cue(audience)) and not cue.pinned:
        _draw_again(match.displays[audience])


async def repost(
    work: UnitOfWork, match: Match, audience: Audience, by_player: bool = True
) -> bool:
    """Bring a screen to the foot of its chat. False if there is nothing that may be shown again."""
    try_again(match, audience)
    await submit(work, match, actions.CatchUp(work.clock.now()))
    if (cue := match.cue(audience)) is None or cue.edit_only:
        return False
    await submit(work, match, actions.Interrupted(audience, work.clock.now()))
    if (cue.once or (is_private(audience) and cue.pinned)) and cue == match.cue(audience):
        return False  # Their own stopwatch is running.
    display = match.display(audience)
    if display.current is None or not cue.fits(display.current.slot):
        return True
    live = mode_of(match.game).urgency is Urgency.LIVE
    if live and is_private(audience) and cue.screen is not Screen.AWAY:
        # The message is new and about to be tapped, so only edit it, to check that it still exists.
        _draw_again(display)
        return True
    if cue.pinned and by_player and not display.repost:
        # It cannot move until the reveal, but a player may be asking because it was deleted.
        _draw_again(display)
    display.repost = True
    display.buried |= cue.pinned
    return True


def mark_buried(match: Match, buried: bool = True) -> None:
    match.display(PUBLIC).buried = buried


def follow(match: Match, asker: Place) -> None:
    """Move the game to the thread where it was asked for, within the same chat and topic."""
    same_place = (asker.chat_id, asker.topic) == (match.place.chat_id, match.place.topic)
    if same_place and (asker.private or asker.thread_id is not None):
        match.place = replace(match.place, thread_id=asker.thread_id)


def give_up_on(match: Match, audience: Audience) -> None:
    """Have the current message removed, and a new one sent if it is still needed."""
    display = match.display(audience)
    display.stale, display.current = display.messages, None


def move_to_chat(match: Match, chat_id: ChatId, link: str | None) -> None:
    match.place = replace(match.place, chat_id=chat_id, link=link)
    if match.game.wait is not None:
        for audience in {PUBLIC, *match.displays}:
            if not is_private(audience):
                give_up_on(match, audience)


def _draw_again(display: Display) -> None:
    if display.current is not None:
        display.current.showing = None


def _mark_told(match: Match, audience: Audience) -> None:
    if (seat := match.viewer(audience)) is not None:
        match.told += (seat,)


def _people_are_talking(
    match: Match, call: PendingCall, before: Posted | None, now: Posted
) -> bool:
    """A supergroup numbers its messages in order, so a gap in the ids means that others wrote.

    We are not sent those messages. A forum's topics share one numbering, so a gap there is ignored.
    """
    counts_alone = match.place.link is not None and match.place.topic is None
    opens_a_round = call.audience == PUBLIC and call.cue is not None and call.cue.pinned
    if not (counts_alone and opens_a_round) or before is None or before.chat_id != now.chat_id:
        return False
    return now.message_id > before.message_id + 1


async def _start_clock(work: UnitOfWork, match: Match, audience: Audience, at: Moment) -> None:
    if is_on_show(match, audience):
        match.display(audience).extensions = 0
        await submit(work, match, actions.Shown(audience, at))


def _posted(match: Match, call: PendingCall) -> Posted | None:
    wanted, messages = (call.chat_id, call.message_id), match.display(call.audience).messages
    return next((posted for posted in messages if posted.address == wanted), None)
