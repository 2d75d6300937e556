"""An admin takes somebody off the group's boards, card and crowns, or puts them back."""

import re

from bot.chat import names
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Toast, in_rows
from bot.chat.handlers.context import Context
from bot.chat.screens.listing import Listed
from bot.chat.wording import Words
from bot.features.scoreboards.handlers.commands import MOST_PAGES, draw, has_span, subject_in
from bot.features.scoreboards.handlers.podiums import all_boards
from bot.game.ids import UserId, has_account
from bot.service.records import members, profiles

MOST_STRUCK = 50
STRIKE, PUT_BACK, CANCEL = "strike", "back", "cancel"


async def offer(context: Context, board_name: str, span: str, page: str) -> Toast | None:
    """Lists the people on the page of /top that was tapped, and all who are struck."""
    board = next((board for board in all_boards() if board.name == board_name), None)
    if context.group is None or board is None or not has_span(board, span) or not page.isdigit():
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("strike-admins-only")
    work, words, chat_id = context.work, context.words, context.group.chat_id
    subject = await subject_in(context, chat_id, context.group.title, None, "")
    drawn, _ = await draw(subject, board, span, min(int(page), MOST_PAGES))
    on_the_board = list(filter(has_account, drawn.names))
    struck = await members.struck_in(work, chat_id)
    if not (everyone := [*on_the_board, *struck]):
        return await context.refuse("strike-nobody")
    people = Listed([(it, (await profiles.person(work, it)).name) for it in everyone], words)
    buttons = [
        *(Button(people.name(it), menu_data("struck", STRIKE, it)) for it in on_the_board),
        *(_put_back(words, it, people.name(it)) for it in struck),
    ]
    cancel = Button(words.text("button-cancel"), menu_data("struck", CANCEL, 0))
    keyboard = (*in_rows(buttons, 1), (cancel,))
    await context.send(Content(words.html("strike-whom"), keyboard, names=people.user_ids))
    return None


async def answer(context: Context, action: str, target: str) -> Toast | None:
    if context.group is None or action not in (STRIKE, PUT_BACK, CANCEL):
        return await context.refuse("toast-unknown-button")
    if not context.is_admin:
        return await context.refuse_rank("strike-admins-only")
    if action == CANCEL:
        await context.say("strike-cancelled")
        return None
    work, words, chat_id = context.work, context.words, context.group.chat_id
    if not re.fullmatch("[1-9][0-9]{0,15}", target):
        return await context.refuse("toast-unknown-button")
    user_id, struck = UserId(int(target)), await members.struck_in(work, chat_id)
    if action == STRIKE and user_id not in struck and len(struck) >= MOST_STRUCK:
        return await context.refuse("strike-too-many", most=MOST_STRUCK)
    await members.set_struck(work, chat_id, user_id, action == STRIKE)
    name = names.shown((await profiles.person(work, user_id)).name) or words.text("former-player")
    if action == STRIKE:
        text, keyboard = words.html("struck", name=name), ((_put_back(words, user_id, name),),)
        await context.announce(Content(text, keyboard, names=(user_id,)))
    else:
        await context.announce(Content(words.html("struck-back", name=name), names=(user_id,)))
    return Toast(words.text("toast-done"))


def _put_back(words: Words, user_id: UserId, name: str) -> Button:
    return Button(words.text("button-put-back", name=name), menu_data("struck", PUT_BACK, user_id))
