"""Sending one notice from the outbox."""

import logging
from dataclasses import replace

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.chat.content import Content
from bot.chat.delivery.errands import NOT_NEEDED, Report
from bot.chat.delivery.messenger import Messenger
from bot.chat.delivery.verdicts import Verdict, retry_after_ms, verdict_on
from bot.chat.handlers.membership import upgraded
from bot.chat.notices import Notice, post, read_notice
from bot.service.work import Work
from bot.service.writer import Writer
from db import outbox

log = logging.getLogger(__name__)


async def send_notice(writer: Writer, messenger: Messenger, notice_id: int, chat_id: int) -> Report:
    body = await writer.run(lambda work: outbox.body_of(work.connection, notice_id, chat_id))
    if body is None:
        return NOT_NEEDED
    notice, error, verdict = read_notice(body), None, None
    try:
        if notice.replaces is not None and notice.replaces[0] == chat_id:
            await messenger.edit(*notice.replaces, notice.content)
        else:
            await messenger.send(
                chat_id, notice.thread_id, notice.content, silent=notice.silent, protect=False
            )
    except RetryAfter as flood:
        return Report(verdict=Verdict.FLOOD, flood_ms=retry_after_ms(flood))
    except TelegramError as raised:
        error, verdict = raised, verdict_on(raised)
        log.info("notice %d failed: %s", notice_id, error)
        if verdict in (Verdict.UNKNOWN, Verdict.BAD_FILE_ID):
            return Report(verdict=verdict, retry=True)

    async def finish(work: Work) -> None:
        await outbox.remove(work.connection, notice_id)
        if isinstance(error, ChatMigrated):
            await upgraded(work, chat_id, error.new_chat_id)
            await post(work, error.new_chat_id, notice)
        elif verdict is Verdict.NO_PHOTOS:
            # The caption tells the same story. Its buttons would only ask for more pictures.
            await post(work, chat_id, Notice(Content(notice.content.text), notice.thread_id))
        elif verdict is Verdict.MESSAGE_GONE:
            await post(work, chat_id, replace(notice, replaces=None))

    await writer.run(finish)
    return Report(verdict=verdict)
