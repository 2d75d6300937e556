"""What to do about a game's call that Telegram refused or never answered."""

import logging

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.content import Content
from bot.chat.delivery.jobs import Report
from bot.chat.notices import Notice, post
from bot.chat.screens import compose
from bot.chat.telegram.errors import ErrorKind, kind_of, retry_after_ms
from bot.chat.telegram.updates import supergroup_link
from bot.chat.wording import words_in
from bot.game.ids import ChatId, UserId
from bot.game.screens import Screen
from bot.game.state import Phase
from bot.game.waits import Moment
from bot.service.display import tracking
from bot.service.display.planner import CallKind, PendingCall
from bot.service.games import reminders
from bot.service.games.match import PUBLIC, Match
from bot.service.people import profiles, supergroups
from bot.service.runtime.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)


async def after_failure(
    work: UnitOfWork,
    match: Match,
    call: PendingCall,
    error: TelegramError,
    call_began: Moment,
    bot_username: str,
) -> Report:
    error_kind, now = kind_of(error), work.clock.now()
    level = logging.WARNING if error_kind is ErrorKind.REJECTED else logging.INFO
    log.log(level, "game %s: %s failed: %s", match.id, call.kind.name.lower(), error)
    if error_kind is ErrorKind.UNKNOWN:
        await tracking.call_delayed(work, match, call, now)
        return Report(error_kind=error_kind, retry=True)
    await tracking.call_failed(work, match, call, call_began)
    if isinstance(error, RetryAfter):
        flood_ms = retry_after_ms(error)
        await tracking.call_delayed(work, match, call, now + flood_ms)
        return Report(error_kind=error_kind, flood_ms=flood_ms)
    if isinstance(error, ChatMigrated):
        await supergroups.move_group(
            work,
            call.chat_id,
            ChatId(error.new_chat_id),
            supergroup_link(ChatId(error.new_chat_id)),
        )
    if error_kind is ErrorKind.NO_PHOTOS:
        await _without_photos(work, match, call)

    left_behind = call.chat_id != match.chat_of(call.audience)
    ended = match.game.phase is Phase.ENDED
    # It holds up a race, so an edit that fails gives way to a deletion, and that to a cover.
    board_is_stuck = call.hides_a_board and error_kind in (ErrorKind.REJECTED, ErrorKind.NO_PHOTOS)
    retry = False
    if call.kind is CallKind.DELETE and error_kind in (ErrorKind.REJECTED, ErrorKind.MIGRATED):
        tracking.cannot_delete(match, call)
    elif error_kind is ErrorKind.BAD_FILE_ID or (
        error_kind is ErrorKind.NO_PHOTOS and _is_the_end(call)
    ):
        pass
    elif error_kind is ErrorKind.MIGRATED and call.kind is not CallKind.COVER:
        retry = not left_behind
    elif error_kind is ErrorKind.MESSAGE_GONE or left_behind:
        await tracking.gone(work, match, call, now)
    elif board_is_stuck and call.kind is CallKind.EDIT:
        tracking.give_up_on(match, call.audience)
    elif (
        error_kind is ErrorKind.TURNED_AWAY or ended or (board_is_stuck and call.audience != PUBLIC)
    ):
        if await tracking.turned_away(work, match, call):
            await _call_out(work, match, call.audience, bot_username)
    else:
        retry = True
    return Report(error_kind=error_kind, retry=retry)


def _is_the_end(call: PendingCall) -> bool:
    return call.kind is CallKind.SEND and call.cue is not None and call.cue.screen is Screen.END


async def _without_photos(work: UnitOfWork, match: Match, call: PendingCall) -> None:
    if _is_the_end(call):
        match.ends_in_words = True
    elif not match.asked_for_rights and match.game.outcome is None:
        match.asked_for_rights = True
        ask = Content(words_in(match.language).html("needs-photo-rights"))
        await post(work, match.place.chat_id, Notice(ask, match.place.thread_id))


async def _call_out(work: UnitOfWork, match: Match, user_id: UserId, bot_username: str) -> None:
    person = await profiles.person(work, user_id)
    content = compose.call_out(match, person, bot_username)
    silent = reminders.is_quiet(person, work.clock.now())
    await post(work, match.place.chat_id, Notice(content, match.place.thread_id, silent=silent))
