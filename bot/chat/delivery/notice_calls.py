"""Sending one notice from the outbox."""

import logging
from dataclasses import replace
from functools import partial

from telegram.error import TelegramError

from bot.chat.content import Content
from bot.chat.delivery import closed_topics, making_way
from bot.chat.delivery.failures import Remedy, remedy_for_notice
from bot.chat.delivery.jobs import NEEDS_LINK, NOT_NEEDED, MayUpload, Report
from bot.chat.delivery.recovery import follow_migration
from bot.chat.delivery.sender import Sender
from bot.chat.notices import CARDS, Notice, post, read_notice
from bot.chat.telegram.errors import ErrorKind, kind_of, retry_after_ms, topic_is_shut
from bot.game.ids import ChatId, owner_of
from bot.service.games import preconditions
from bot.service.records import outbox, profiles, schedules
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)


async def send_notice(
    writer: Writer,
    sender: Sender,
    bot_username: str,
    notice_id: int,
    chat_id: ChatId,
    may_upload: MayUpload,
) -> Report:
    notice = await writer.run(partial(_prepare, notice_id, chat_id, bot_username))
    if isinstance(notice, Report):
        return notice
    if sender.must_upload(notice.content) and not may_upload():
        return NEEDS_LINK
    message_id = 0 if notice.replaces is None else notice.replaces[1]
    try:
        if notice.removes:
            await _remove(sender, notice)
        elif notice.replaces is not None and notice.replaces[0] == chat_id:
            await sender.edit(*notice.replaces, notice.content)
        else:
            message_id = await sender.send(
                chat_id, notice.thread_id, notice.content, notice.silent, False, notice.reply_to
            )
    except TelegramError as error:
        log.info("notice %d failed: %s", notice_id, error)
        kind = kind_of(error)
        remedy = remedy_for_notice(kind)
        retry = remedy in (Remedy.RETRY, Remedy.RETRY_UNSURE)
        if not retry and remedy is not Remedy.WAIT:
            await writer.run(partial(_replace, notice_id, chat_id, notice, error))
        return Report(error_kind=kind, retry=retry, flood_ms=retry_after_ms(error))

    async def record(work: UnitOfWork) -> None:
        await outbox.remove(work, notice_id)
        await making_way.sent(work, chat_id, notice, message_id)
        if notice.schedule is not None:
            await schedules.note_delivery(work, chat_id, notice.schedule)
        if notice.card is not None:
            for cards in CARDS:
                await cards.delivered(work, notice, chat_id, message_id)

    await writer.run(record)
    return Report()


async def _prepare(
    notice_id: int, chat_id: ChatId, bot_username: str, work: UnitOfWork
) -> Notice | Report:
    if (body := await outbox.body_of(work, notice_id, chat_id)) is None:
        return NOT_NEEDED
    notice = read_notice(body)
    if notice.stale_at is not None and work.clock.real_now() >= notice.stale_at:
        await outbox.remove(work, notice_id)
        return Report(called=False, too_late=notice.scheduled)
    if notice.waits_for_its_chat and not (await profiles.person(work, owner_of(chat_id))).reachable:
        return NOT_NEEDED  # It stays in the outbox, and is announced again when they write to us.
    match = await making_way.game_above(work, chat_id, notice)
    if match is not None and making_way.must_wait(notice, match):
        return Report(called=False, held_for=making_way.LOOK_AGAIN_AFTER)
    to_send = await _up_to_date(work, chat_id, notice, bot_username)
    if to_send is None or (match and await making_way.is_in_sight(work, notice, match)):
        await outbox.remove(work, notice_id)
        return NOT_NEEDED
    return to_send


async def _remove(sender: Sender, notice: Notice) -> None:
    assert notice.replaces is not None
    try:
        await sender.delete(*notice.replaces)
    except TelegramError as error:
        if kind_of(error) is not ErrorKind.REJECTED or not notice.content.text:
            raise
        await sender.edit(*notice.replaces, notice.content)


async def _up_to_date(
    work: UnitOfWork, chat_id: ChatId, notice: Notice, bot_username: str
) -> Notice | None:
    if notice.schedule and not await schedules.still_wants_its_post(work, chat_id, notice.schedule):
        return None
    if notice.card is not None:
        for cards in CARDS:
            if (drawn := await cards.draw(work, notice, bot_username)) is not None:
                return drawn
        return None
    holds = notice.precondition is None or await preconditions.holds(work, notice.precondition)
    return notice if holds else None


async def _replace(
    notice_id: int, chat_id: ChatId, notice: Notice, error: TelegramError, work: UnitOfWork
) -> None:
    remedy = remedy_for_notice(kind_of(error))
    await outbox.remove(work, notice_id)
    chat_id = await follow_migration(work, chat_id, error)
    if notice.removes:
        return
    if topic_is_shut(error) and await closed_topics.move_notice(work, chat_id, notice):
        return
    if notice.card is not None:
        if notice.replaces is None and remedy is Remedy.SEND_ANEW:
            await post(work, chat_id, replace(notice, content=Content("")))
        elif kind_of(error) is ErrorKind.MESSAGE_GONE:
            for cards in CARDS:
                await cards.lost(work, notice)
        return
    # A menu that was posted while photos were allowed cannot be edited into text.
    still_a_photo = notice.lost_picture and notice.replaces and kind_of(error) is ErrorKind.REJECTED
    if remedy is Remedy.SEND_ANEW or still_a_photo:
        await post(work, chat_id, replace(notice, replaces=None))
    elif remedy is Remedy.SEND_AS_TEXT:
        content = notice.content
        in_words = replace(content, text=content.without_picture or content.text, picture=None)
        await post(work, chat_id, replace(notice, content=in_words, lost_picture=True))
