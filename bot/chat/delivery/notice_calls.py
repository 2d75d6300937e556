"""Sending one notice from the outbox."""

import logging
from dataclasses import replace

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.content import Content
from bot.chat.delivery.jobs import NOT_NEEDED, Report
from bot.chat.delivery.sender import Sender
from bot.chat.notices import Notice, post, read_notice
from bot.chat.telegram.errors import ErrorKind, kind_of, retry_after_ms
from bot.chat.telegram.updates import supergroup_link
from bot.game.ids import ChatId
from bot.service.display import outbox
from bot.service.people import supergroups
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.runtime.writer import Writer

log = logging.getLogger(__name__)


async def send_notice(writer: Writer, sender: Sender, notice_id: int, chat_id: ChatId) -> Report:
    body = await writer.run(lambda work: outbox.body_of(work, notice_id, chat_id))
    if body is None:
        return NOT_NEEDED
    notice, error, error_kind = read_notice(body), None, None
    try:
        if notice.replaces is not None and notice.replaces[0] == chat_id:
            await sender.edit(*notice.replaces, notice.content)
        else:
            await sender.send(
                chat_id, notice.thread_id, notice.content, silent=notice.silent, protect=False
            )
    except RetryAfter as flood:
        return Report(error_kind=ErrorKind.FLOOD, flood_ms=retry_after_ms(flood))
    except TelegramError as raised:
        error, error_kind = raised, kind_of(raised)
        log.info("notice %d failed: %s", notice_id, error)
        if error_kind in (ErrorKind.UNKNOWN, ErrorKind.BAD_FILE_ID):
            return Report(error_kind=error_kind, retry=True)

    async def finish(work: UnitOfWork) -> None:
        await outbox.remove(work, notice_id)
        if isinstance(error, ChatMigrated):
            await supergroups.move_group(
                work, chat_id, ChatId(error.new_chat_id), supergroup_link(ChatId(error.new_chat_id))
            )
            await post(work, ChatId(error.new_chat_id), notice)
        elif error_kind is ErrorKind.NO_PHOTOS:
            # The caption tells the same story. Its buttons would only ask for more pictures.
            await post(work, chat_id, Notice(Content(notice.content.text), notice.thread_id))
        elif error_kind is ErrorKind.MESSAGE_GONE:
            await post(work, chat_id, replace(notice, replaces=None))

    await writer.run(finish)
    return Report(error_kind=error_kind)
