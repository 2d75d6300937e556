"""Carrying out what `failures.py` decides about a game's call."""

import logging

from telegram.error import ChatMigrated, TelegramError

from bot.chat.content import Content
from bot.chat.delivery.failures import Failure, Remedy, remedy_for
from bot.chat.delivery.jobs import Report
from bot.chat.notices import Notice, post, post_in_private
from bot.chat.screens import compose
from bot.chat.telegram.errors import ErrorKind, kind_of, retry_after_ms
from bot.chat.telegram.updates import supergroup_link
from bot.chat.wording import words_in
from bot.game.ids import ChatId
from bot.game.mode import mode_of
from bot.game.screens import Screen
from bot.game.state import Phase
from bot.game.waits import Moment
from bot.service.display import tracking
from bot.service.matches.match import PUBLIC, Match
from bot.service.matches.planner import PendingCall
from bot.service.people import supergroups
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)


async def after_failure(
    work: UnitOfWork, match: Match, call: PendingCall, error: TelegramError, call_began: Moment
) -> Report:
    kind, now, flood_ms = kind_of(error), work.clock.now(), retry_after_ms(error)
    level = logging.WARNING if kind is ErrorKind.REJECTED else logging.INFO
    log.log(level, "game %s: %s failed: %s", match.id, call.kind.name.lower(), error)
    if kind is not ErrorKind.UNKNOWN:
        await tracking.call_failed(work, match, call, call_began)
    await follow_migration(work, call.chat_id, error)
    if kind is ErrorKind.NO_PHOTOS:
        await _ask_for_photo_rights(work, match)

    remedy = remedy_for(_describe(match, call, kind))
    match remedy:
        case Remedy.RETRY_UNSURE | Remedy.WAIT:
            await tracking.call_delayed(work, match, call, now + flood_ms)
        case Remedy.COVER_INSTEAD:
            tracking.cannot_delete(match, call)
        case Remedy.SEND_AS_TEXT:
            match.ends_in_words = True
        case Remedy.FORGET:
            await tracking.gone(work, match, call, now)
        case Remedy.GIVE_UP_ON_CHAT:
            await tracking.blocked(work, match, call)
        case Remedy.RETRY if call.audience == PUBLIC:
            await _warn_players_in_private(work, match)
    retry = remedy in (Remedy.RETRY, Remedy.RETRY_UNSURE)
    refused = match.display(call.audience).refusing = remedy is Remedy.RETRY
    return Report(error_kind=kind, retry=retry, flood_ms=flood_ms, refused=refused)


async def follow_migration(work: UnitOfWork, chat_id: ChatId, error: TelegramError) -> ChatId:
    """Returns the chat's id, which is new if the error says that it has become a supergroup."""
    if not isinstance(error, ChatMigrated):
        return chat_id
    new = ChatId(error.new_chat_id)
    await supergroups.move_group(work, chat_id, new, supergroup_link(new))
    return new


def _describe(match: Match, call: PendingCall, error: ErrorKind) -> Failure:
    return Failure(
        call.kind,
        error,
        public=call.audience == PUBLIC,
        hides_a_board=call.hides_a_board,
        closing_message=call.sends(Screen.END),
        sent_to_old_chat=call.chat_id != match.chat_of(call.audience),
        game_over=match.game.phase is Phase.ENDED,
    )


async def _ask_for_photo_rights(work: UnitOfWork, match: Match) -> None:
    if not match.asked_for_rights and match.game.outcome is None:
        match.asked_for_rights = True
        ask = Content(words_in(match.language).html("needs-photo-rights"))
        await post(work, match.place.chat_id, Notice(ask, match.place.thread_id))


async def _warn_players_in_private(work: UnitOfWork, match: Match) -> None:
    """If the mode sends news in private, tell its players that the bot cannot post in the group."""
    game = match.game
    if match.told_of_trouble or game.outcome is not None or not mode_of(game).news_in_private:
        return
    match.told_of_trouble = True
    for seat in game.attending:
        person = await profiles.person(work, game.players[seat].user_id)
        if person.reachable:
            until = work.clock.real(game.clock.deadline)
            await post_in_private(work, person, compose.group_is_shut(match, person, until))
