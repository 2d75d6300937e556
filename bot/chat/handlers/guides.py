"""Welcomes, /help and /rules."""

from dataclasses import replace

from bot.chat import links
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard
from bot.chat.handlers.context import Context
from bot.chat.screens import artwork, puzzles
from bot.game.state import Rules
from bot.service.people import profiles


async def welcome(context: Context) -> None:
    words = context.words
    await context.send(Content(words.html("welcome"), first_steps(context), artwork.welcome(words)))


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
    await context.send(Content(words.html("rules", target=house.target), (), artwork.rules(words)))


async def not_understood(context: Context) -> None:
    """In a group, a command that we don't know is probably another bot's."""
    if context.group is None:
        await context.say("not-understood")


async def ask_in_private(context: Context) -> None:
    link = links.to_private_chat(context.policy.bot_username)
    await context.say("in-private", ((Button(context.words.text("button-private"), url=link),),))


async def only_in_groups(context: Context) -> None:
    await context.say("in-a-group")


def first_steps(context: Context) -> Keyboard:
    return (
        (Button(context.words.text("button-practise"), menu_data("practise"), style="success"),),
        (puzzles.play_button(context.words),),
        add_to_group(context),
    )


def add_to_group(context: Context) -> tuple[Button]:
    link = links.to_add_to_group(context.policy.bot_username)
    return (Button(context.words.text("button-add-to-group"), url=link),)
