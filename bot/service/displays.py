"""Keeping the record of what each chat shows, before and after every call."""

from dataclasses import replace

from bot.game import confirmations, live, long, visits
from bot.game.cues import Screen
from bot.game.state import Mode, Stage, Termination
from bot.service import playing, profiles
from bot.service.gaps import Action, Gap, is_on_show
from bot.service.match import TABLE, Match, Posted
from bot.service.work import Work

_LASTING = (Screen.LOBBY, Screen.STUDY, Screen.WAITING, Screen.STATUS, Screen.INVITE)


def before_call(match: Match, gap: Gap, now: int, with_picture: bool) -> None:
    """An edit may land without our hearing of it, so from now on the message may show either."""
    posted = _posted(match, gap)
    if posted is None or gap.cue is None:
        return
    posted.showing = None
    posted.picture = "" if with_picture else None
    posted.board = min((b for b in (posted.board, gap.cue.board) if b is not None), default=None)
    match.game = confirmations.sending(match.game, match.viewer(gap.audience), now)


def call_failed(match: Match, gap: Gap, call_began: int) -> None:
    """Telegram said no, so this call at least showed nothing."""
    if gap.action is Action.EDIT and gap.cue == match.cue(gap.audience):
        match.game = confirmations.not_sent(match.game, match.viewer(gap.audience), call_began)


def call_delayed(match: Match, gap: Gap, until: int) -> None:
    """Our trouble in reaching a live game's flipper must not use up their time."""
    if gap.audience != TABLE and gap.mode is Mode.LIVE and gap.cue == match.cue(gap.audience):
        match.game = live.prompt_delayed(match.game, until)


async def sent(work: Work, match: Match, gap: Gap, posted: Posted, at: int) -> None:
    display = match.display(gap.audience)
    if display.refused is not None and gap.audience != TABLE:
        await profiles.set_reachable(work, gap.audience, True)
    display.stale, display.current = display.messages, posted
    display.repost, display.refused = False, None
    if posted.chat_id != match.chat_of(gap.audience):
        # The group became a supergroup while the call was on its way.
        give_up_on(match, gap.audience)
    await _start_clock(work, match, gap.audience, at)


async def edited(work: Work, match: Match, gap: Gap, picture: str | None, at: int) -> None:
    if (posted := _posted(match, gap)) is not None and gap.cue is not None:
        posted.showing, posted.board, posted.picture = gap.cue.key, gap.cue.board, picture
    await _start_clock(work, match, gap.audience, at)


async def gone(work: Work, match: Match, gap: Gap, at: int) -> None:
    """The message was deleted or covered by us, or turned out to be missing."""
    display, posted = match.display(gap.audience), _posted(match, gap)
    display.stale = [other for other in display.stale if other is not posted]
    if display.current is posted:
        display.current = None
    await _start_clock(work, match, gap.audience, at)


def cannot_delete(match: Match, gap: Gap) -> None:
    if (posted := _posted(match, gap)) is not None:
        posted.undeletable = True


async def turned_away(work: Work, match: Match, gap: Gap) -> bool:
    """The chat will not have us. True if the group should now tell this player of their turn."""
    display, cue = match.display(gap.audience), match.cue(gap.audience)
    if gap.audience == TABLE:
        await abandon_table(work, match)
        return False
    display.refused, display.repost = "" if cue is None else cue.slot, False
    await profiles.set_reachable(work, gap.audience, False)
    seat = match.viewer(gap.audience)
    if seat is None or cue is None or match.game.mode is Mode.LIVE:
        return False
    match.game = visits.interrupt(match.game, seat)
    return seat in long.awaited(match.game)


async def abandon_table(work: Work, match: Match) -> None:
    await playing.end(work, match, Termination.CHAT_UNREACHABLE)
    match.display(TABLE).refused = ""


def try_again(match: Match, audience: int) -> None:
    if audience in match.displays:
        match.displays[audience].refused = None


def redraw(match: Match, audience: int) -> None:
    """After a change of settings. A screen with a short clock is left alone."""
    display, cue = match.displays.get(audience), match.cue(audience)
    if display is not None and display.current is not None and cue and cue.screen in _LASTING:
        display.current.showing = None


def repost(match: Match, audience: int) -> bool:
    """Bring a screen to the foot of its chat. False if there is nothing that may be shown again."""
    try_again(match, audience)
    cue, seat = match.cue(audience), match.viewer(audience)
    if cue is None or cue.edit_only:
        return False
    if seat is not None and match.game.mode is Mode.LONG:
        match.game = visits.interrupt(match.game, seat)
        if match.game.turns[seat].visit.stage is Stage.RACE:
            return False
    display = match.display(audience)
    if display.current is None or display.current.slot != cue.slot:
        return True
    if seat is not None and match.game.mode is Mode.LIVE:
        # It is seconds old, and about to be tapped. An edit finds out if it is still there.
        display.current.showing = None
    else:
        display.repost = True
    return True


def give_up_on(match: Match, audience: int) -> None:
    """Have the current message removed, and a new one sent if it is still needed."""
    display = match.display(audience)
    display.stale, display.current = display.messages, None


def move_table(match: Match, chat_id: int, link: str | None) -> None:
    match.place = replace(match.place, chat_id=chat_id, link=link)
    if match.game.wait is not None:
        give_up_on(match, TABLE)


async def _start_clock(work: Work, match: Match, audience: int, at: int) -> None:
    if is_on_show(match, audience):
        shown = confirmations.shown(match.game, match.viewer(audience), at, work.rng)
        await playing.become(work, match, shown)


def _posted(match: Match, gap: Gap) -> Posted | None:
    wanted = (gap.chat_id, gap.message_id)
    messages = match.display(gap.audience).messages
    return next(
        (posted for posted in messages if (posted.chat_id, posted.message_id) == wanted), None
    )
