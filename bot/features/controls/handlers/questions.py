"""A question with buttons belongs to whoever asked for it, and they can cancel it."""

from collections.abc import Iterable

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Keyboard, Toast
from bot.chat.handlers.context import Context

CANCEL = "dismiss"
ANYBODY = ""
"""The asker of a button that names none, as those posted by earlier releases do not."""
AN_ADMIN = "a"
"""The asker if they wrote as an anonymous admin, whose id we learn only when they tap."""


def keyboard(context: Context, answers: Iterable[tuple[str, str]]) -> Keyboard:
    """Each answer is a label and a button's data, to which the asker is added."""
    asker = context.origin.user_id or (AN_ADMIN if context.is_admin else ANYBODY)
    cancel = context.words.text("button-cancel"), menu_data(CANCEL)
    return tuple(
        (Button(label, f"{data}:{asker}" if asker else data),) for label, data in (*answers, cancel)
    )


def is_theirs(context: Context, asker: str) -> bool:
    if asker == AN_ADMIN:
        return context.is_admin
    return asker in (ANYBODY, str(context.origin.user_id))


async def cancel(context: Context, asker: str = ANYBODY) -> Toast | None:
    if not is_theirs(context, asker):
        return await context.refuse("not-your-question")
    await context.say("question-cancelled")
    return None
