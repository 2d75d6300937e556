"""Answering a tap."""

from bot.playground.calls import Call, optional, required
from bot.playground.errors import BotBugError, bad_request
from bot.playground.links import bot_link
from bot.playground.model import ANSWER_WINDOW
from bot.playground.people import People

MAX_TOAST = 200
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


async def answer(tg: People, call: Call) -> bool:
    tap = tg.taps.get(required(call.params, "callback_query_id", str))
    if tap is None:
        raise bad_request(_TOO_OLD)
    tap.answers += 1
    if tap.answered and not tap.confirmation_lost:
        tg.violations.append(f"{call.method}: the tap on {tap.data!r} was answered twice")
    if tap.answered or tg.now() - tap.date > ANSWER_WINDOW:
        raise bad_request(_TOO_OLD)

    text, url = optional(call.params, "text", str), optional(call.params, "url", str)
    if text and len(text) > MAX_TOAST:
        raise BotBugError("MESSAGE_TOO_LONG")
    if url:
        link = bot_link(url, tg.bot_username)
        if link is None or link.action != "start" or not link.payload_is_valid:
            raise BotBugError("URL_INVALID")
        if text:
            tg.violations.append(f"{call.method}: Desktop ignores a url that comes with text")
    tap.answer(text or None, url or None, bool(optional(call.params, "show_alert", bool)))
    return True
