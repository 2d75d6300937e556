"""/privacy and /forgetme."""

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Toast
from bot.chat.handlers.context import Context
from bot.service.people import erasure

CONFIRM, CANCEL = "yes", "no"


async def privacy(context: Context) -> None:
    await context.say("privacy")


async def forget_me(context: Context) -> Toast | None:
    user_id, text = context.origin.user_id, context.words.text
    if user_id is None:
        return await context.refuse("needs-own-name")
    buttons = (
        Button(text("button-erase"), menu_data("forget", user_id, CONFIRM), style="danger"),
        Button(text("button-cancel"), menu_data("forget", user_id, CANCEL)),
    )
    await context.say("forget-ask", (buttons,))
    return None


async def forget_answer(context: Context, asker: str, answer: str) -> Toast | None:
    user_id = context.origin.user_id
    # In a group, the question must not be a trap for whoever else taps it.
    if user_id is None or asker != str(user_id):
        return await context.refuse("not-your-menu")
    if answer == CONFIRM:
        await erasure.erase(context.work, user_id)
    await context.say("forget-done" if answer == CONFIRM else "forget-cancelled")
    return None
