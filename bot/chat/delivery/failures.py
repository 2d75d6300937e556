"""What to do about a game's call that Telegram refused or never answered."""

import logging

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.content import Content
from bot.chat.delivery.errands import Report
from bot.chat.delivery.verdicts import Verdict, retry_after_ms, verdict_on
from bot.chat.handlers.membership import upgraded
from bot.chat.notices import Notice, post
from bot.chat.screens import compose
from bot.chat.wording import words_in
from bot.game.cues import Screen
from bot.game.state import Phase
from bot.service import displays, profiles, reminders
from bot.service.gaps import Action, Gap
from bot.service.match import TABLE, Match
from bot.service.work import Work

log = logging.getLogger(__name__)


async def after_failure(
    work: Work, match: Match, gap: Gap, error: TelegramError, call_began: int, bot_username: str
) -> Report:
    verdict, now = verdict_on(error), work.clock.now()
    level = logging.WARNING if verdict is Verdict.REJECTED else logging.INFO
    log.log(level, "game %s: %s failed: %s", match.id, gap.action.name.lower(), error)
    if verdict is Verdict.UNKNOWN:
        displays.call_delayed(match, gap, now)
        return Report(verdict=verdict, retry=True)
    displays.call_failed(match, gap, call_began)
    if isinstance(error, RetryAfter):
        flood_ms = retry_after_ms(error)
        displays.call_delayed(match, gap, now + flood_ms)
        return Report(verdict=verdict, flood_ms=flood_ms)
    if isinstance(error, ChatMigrated):
        await upgraded(work, gap.chat_id, error.new_chat_id)
    if verdict is Verdict.NO_PHOTOS:
        await _without_photos(work, match, gap)

    left_behind = gap.chat_id != match.chat_of(gap.audience)
    ended = match.game.phase is Phase.ENDED
    # It holds up a race, so an edit that fails gives way to a deletion, and that to a cover.
    board_is_stuck = gap.hides_a_board and verdict in (Verdict.REJECTED, Verdict.NO_PHOTOS)
    retry = False
    if gap.action is Action.DELETE and verdict in (Verdict.REJECTED, Verdict.MIGRATED):
        displays.cannot_delete(match, gap)
    elif verdict is Verdict.BAD_FILE_ID or (verdict is Verdict.NO_PHOTOS and _is_the_end(gap)):
        pass
    elif verdict is Verdict.MIGRATED and gap.action is not Action.COVER:
        retry = not left_behind
    elif verdict is Verdict.MESSAGE_GONE or left_behind:
        await displays.gone(work, match, gap, now)
    elif board_is_stuck and gap.action is Action.EDIT:
        displays.give_up_on(match, gap.audience)
    elif verdict is Verdict.TURNED_AWAY or ended or (board_is_stuck and gap.audience != TABLE):
        if await displays.turned_away(work, match, gap):
            await _call_out(work, match, gap.audience, bot_username)
    else:
        retry = True
    return Report(verdict=verdict, retry=retry)


def _is_the_end(gap: Gap) -> bool:
    return gap.action is Action.SEND and gap.cue is not None and gap.cue.screen is Screen.END


async def _without_photos(work: Work, match: Match, gap: Gap) -> None:
    if _is_the_end(gap):
        match.ends_in_words = True
    elif not match.asked_for_rights and match.game.outcome is None:
        match.asked_for_rights = True
        ask = Content(words_in(match.language).html("needs-photo-rights"))
        await post(work, match.place.chat_id, Notice(ask, match.place.thread_id))


async def _call_out(work: Work, match: Match, user_id: int, bot_username: str) -> None:
    person = await profiles.person(work, user_id)
    content = compose.call_out(match, person, bot_username)
    silent = reminders.is_quiet(person, work.clock.now())
    await post(work, match.place.chat_id, Notice(content, match.place.thread_id, silent=silent))
