"""/privacy and /forgetme."""

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast
from bot.chat.handlers.context import Context
from bot.service.people import erasure
from bot.service.records import profiles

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
    await context.show(Content(context.words.html("forget-ask"), (buttons,), names=(user_id,)))
    return None


async def forget_answer(context: Context, asker: str, answer: str) -> Toast | None:
    user_id = context.origin.user_id
    # In a group, somebody else who taps this button must not be erased.
    if user_id is None or asker != str(user_id):
        return await context.refuse("not-your-menu")
    work, done = context.work, Content(context.words.html("forget-done"))
    if answer == CONFIRM:
        if not await erasure.erase(work, user_id, context.for_later(done)):
            await context.announce(Content(context.words.html("forget-under-way")))
    elif await erasure.is_under_way(work, user_id):
        await context.say("forget-too-late")
    elif context.stranger or not await profiles.is_known(work, user_id):
        # They were erased through another prompt, and this tap must not store them again.
        await profiles.forget(work, user_id)
        await context.say("forget-nothing-stored")
    else:
        await context.say("forget-cancelled")
    return None
