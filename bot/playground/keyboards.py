"""Reading an inline keyboard."""

from collections.abc import Callable

from bot.playground.calls import optional
from bot.playground.errors import BotBugError, Json
from bot.playground.formatting import utf16_length
from bot.playground.links import bot_link, is_web_link
from bot.playground.model import Button

MAX_DATA_BYTES, MAX_COPY_TEXT = 64, 256
SAFE_PER_ROW, SAFE_TOTAL = 8, 100
KEPT_PER_ROW, KEPT_TOTAL = 12, 300
STYLES = (None, "primary", "success", "danger")


def read_keyboard(
    params: Json, bot_username: str, report_violation: Callable[[str], None]
) -> list[list[Button]]:
    """`report_violation` is called for each mistake that Telegram accepts without an error."""
    markup = optional(params, "reply_markup", dict)
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise BotBugError('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > SAFE_PER_ROW for row in rows) or sum(map(len, rows)) > SAFE_TOTAL:
        report_violation(f"more than {SAFE_PER_ROW} buttons in a row or {SAFE_TOTAL} in all")

    keyboard, room = [], KEPT_TOTAL
    for row in rows:
        buttons = [_button(fields) for fields in row][: min(KEPT_PER_ROW, room)]
        for button in buttons:
            link = bot_link(button.url, bot_username) if button.url else None
            if link and not link.payload_is_valid:
                report_violation(f"invalid start payload in {button.url}")
        if buttons:
            keyboard.append(buttons)
            room -= len(buttons)
    return keyboard


def _button(fields: object) -> Button:
    if not isinstance(fields, dict):
        raise _unparsable("InlineKeyboardButton must be an Object")
    text, style = optional(fields, "text", str), optional(fields, "style", str)
    data, url = optional(fields, "callback_data", str), optional(fields, "url", str)
    if not text or not utf16_length(text):
        raise _unparsable('Can\'t find field "text"')
    if style not in STYLES:
        raise _unparsable("Invalid button style specified")
    copy = optional(fields, "copy_text", dict)
    if sum(map(bool, (url, data, copy))) > 1:
        raise _unparsable("Exactly one of url, callback_data and copy_text must be used")
    if copy:
        if not 1 <= len(copied := optional(copy, "text", str) or "") <= MAX_COPY_TEXT:
            raise BotBugError("BUTTON_COPY_TEXT_INVALID")
        return Button(text, style=style, copy_text=copied)
    if url:
        if not is_web_link(url):
            raise BotBugError(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        return Button(text, url=url, style=style)
    if not data:
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if len(data.encode(errors="replace")) > MAX_DATA_BYTES:
        raise BotBugError("BUTTON_DATA_INVALID")
    return Button(text, data=data, style=style)


def _unparsable(problem: str) -> BotBugError:
    return BotBugError(f"can't parse inline keyboard button: {problem}")
