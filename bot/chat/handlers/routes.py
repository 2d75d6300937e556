"""Which handler an update goes to.

python-telegram-bot's Application is not used here, because it swallows a handler's exception,
and the transaction must know of it.
"""

import inspect
from collections.abc import Awaitable, Callable

from bot.chat import links
from bot.chat.buttons import GameButton, MenuButton, PlayAgain
from bot.chat.content import Content
from bot.chat.handlers import (
    group_settings,
    guides,
    membership,
    opening,
    own_settings,
    privacy,
    running,
    scores,
    taps,
    turns,
)
from bot.chat.handlers.context import Context, Policy, enter
from bot.chat.notices import Notice, post
from bot.chat.receiving.answers import Toast
from bot.chat.telegram import updates
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Command, Incoming, Origin, Tap
from bot.chat.wording import language_for, words_in
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork

Handler = Callable[..., Awaitable[Toast | None]]

COMMANDS: dict[str, Handler] = {
    "play": opening.play,
    "longgame": opening.long_game,
    "board": running.board,
    "leave": running.leave,
    "stop": running.stop,
    "top": scores.top,
    "me": scores.me,
    "games": turns.games,
    "rules": guides.rules,
    "help": guides.help_text,
    "privacy": privacy.privacy,
    "forgetme": privacy.forget_me,
}


async def _practise(context: Context) -> Toast:
    return await opening.practise(context)


MENUS: dict[str, Handler] = {
    "practise": _practise,
    "board": running.board,
    "leave": running.leave,
    "stop": running.stop,
    "turn": turns.open_turn,
    "top": scores.top,
    "me": scores.me,
    "achievements": scores.achievements,
    "group": group_settings.change,
    "own": own_settings.menu,
    "forget": privacy.forget_answer,
}
"""A menu's handler takes the button's arguments as strings, and must check them."""


def needs_rank(incoming: Incoming) -> bool:
    if isinstance(incoming, Command):
        return incoming.name in ("stop", "settings")
    button = incoming.button if isinstance(incoming, Tap) else None
    return isinstance(button, MenuButton) and button.menu in ("stop", "group")


def costs_a_message(incoming: Command | Tap) -> bool:
    return isinstance(incoming, Command) or isinstance(incoming.button, MenuButton)


async def handle(
    work: UnitOfWork, incoming: Incoming, stamp: int, rank: Rank, policy: Policy
) -> Toast | None:
    origin = incoming.origin
    match incoming:
        case Tap(button=GameButton(press=PlayAgain())) if not await _is_allowed(
            work, origin, policy
        ):
            return await _turn_down(work, incoming)
        case Tap(button=GameButton() as button):
            return await taps.game_tap(work, incoming, button, stamp, policy)
        case updates.BotRemoved():
            await membership.bot_removed(work, origin)
        case updates.MemberLeft():
            await membership.member_left(work, incoming)
        case updates.Upgraded():
            await membership.upgraded(work, incoming.old, incoming.new)
        case _ if not await _is_allowed(work, origin, policy):
            return await _turn_down(work, incoming)
        case updates.BotAdded():
            await membership.bot_added(work, origin, policy)
        case Command() if origin.user_id is not None or not origin.private:
            await _command(await enter(work, origin, policy, rank), incoming)
        case Tap(button=MenuButton(menu, arguments)) if _takes(MENUS.get(menu), arguments):
            context = await enter(work, origin, policy, rank, incoming.message_id)
            return await MENUS[menu](context, *arguments)
        case Tap():
            return Toast(words_in(language_for(origin.language)).text("toast-unknown-button"))
    return None


async def _command(context: Context, command: Command) -> None:
    in_group = context.group is not None
    match command.name:
        case "start" if in_group and command.argument == links.ADDED_PAYLOAD:
            await guides.greet(context)
        case "start" if in_group:
            await guides.help_text(context)
        case "start" if game_id := links.game_named_by(command.argument):
            await turns.open_turn(context, game_id)
        case "start":
            await guides.welcome(context)
        case "settings" if in_group:
            await group_settings.show(context)
        case "settings":
            await own_settings.show(context, command.argument)
        case name:
            await COMMANDS.get(name, guides.not_understood)(context)


def _takes(handler: Handler | None, arguments: tuple[str, ...]) -> bool:
    if handler is None:
        return False
    try:
        inspect.signature(handler).bind(None, *arguments)
    except TypeError:
        return False
    return True


async def _is_allowed(work: UnitOfWork, origin: Origin, policy: Policy) -> bool:
    """With an allow-list, a private chat is for those listed and those who have played."""
    allowed, chat_id = policy.allowed_chats, origin.place.chat_id
    if not allowed or chat_id in allowed:
        return True
    if origin.private:
        return await profiles.is_known(work, chat_id)
    group = await profiles.group(work, chat_id)
    return group is not None and group.moved_from in allowed


async def _turn_down(work: UnitOfWork, incoming: Incoming) -> Toast:
    place, words = incoming.origin.place, words_in(language_for(incoming.origin.language))
    if isinstance(incoming, Command):
        content = Content(words.html("not-allowed", chat=str(place.chat_id)))
        await post(work, place.chat_id, Notice(content, place.thread_id))
    return Toast(words.text("not-allowed", chat=str(place.chat_id)))
