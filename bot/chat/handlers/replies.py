"""Replies that several features give."""

from bot.chat import links
from bot.chat.content import Button, Content, Keyboard, in_rows
from bot.chat.handlers import answering
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.screens import artwork
from bot.chat.telegram.updates import Origin
from bot.game.ids import ChatId
from bot.service.records import outbox, profiles
from bot.service.unit_of_work import UnitOfWork


async def welcome(context: Context) -> None:
    words = context.words
    await context.send(Content(words.html("welcome"), first_steps(context), artwork.welcome(words)))


async def not_understood(context: Context) -> None:
    """In a group, a command that we don't know is probably another bot's."""
    if context.group is None:
        await context.say("not-understood")


async def ask_in_private(context: Context) -> None:
    link = links.to_private_chat(context.policy.bot_username)
    await context.say("in-private", ((Button(context.words.text("button-private"), url=link),),))


async def fetch_answers(context: Context, _group: str) -> None:
    """Opening the chat has released their answers. Without any, they must not meet silence."""
    work, chat_id = context.work, context.origin.place.chat_id
    if not await outbox.has_any_since(work, chat_id, work.clock.now() - answering.KEPT_FOR):
        await context.say("no-answer-waiting")


async def group_asked_in(work: UnitOfWork, _origin: Origin, group: str) -> ChatId | None:
    known = await profiles.group(work, ChatId(-int(group)))
    return None if known is None else known.chat_id


async def only_in_groups(context: Context) -> None:
    await context.say("in-a-group")


def first_steps(context: Context) -> Keyboard:
    steps = [step(context.words) for feature in INSTALLED for step in feature.first_steps]
    return (*in_rows(steps, 2), add_to_group(context))


def add_to_group(context: Context) -> tuple[Button]:
    link = links.to_add_to_group(context.policy.bot_username)
    return (Button(context.words.text("button-add-to-group"), url=link),)
