"""The greeting, /help and /rules."""

from dataclasses import replace

from bot.chat import links
from bot.chat.content import Content
from bot.chat.handlers.context import Context
from bot.chat.handlers.replies import first_steps
from bot.features.guides import screens
from bot.game.state import Rules
from bot.service.records import profiles


async def start(context: Context) -> None:
    """In a group. Adding the bot by its link sends this."""
    await (greet if context.argument == links.ADDED_PAYLOAD else help_text)(context)


async def greet(context: Context) -> None:
    """Being added brings up to three updates, and one greeting."""
    group = context.group
    if group is not None and not group.greeted:
        await profiles.save_group(context.work, replace(group, greeted=True))
        await context.say("greeting", bot=context.policy.bot_username)


async def help_text(context: Context) -> None:
    if context.group is None:
        await context.say("help-private", first_steps(context))
    else:
        await context.say("help-group", bot=context.policy.bot_username)


async def rules(context: Context) -> None:
    words, house = context.words, Rules() if context.group is None else context.group.rules
    await context.send(Content(words.html("rules", target=house.target), (), screens.rules(words)))
