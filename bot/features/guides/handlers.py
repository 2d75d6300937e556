"""The greeting, /help and /rules."""

from dataclasses import replace

from bot.chat import links
from bot.chat.content import Content
from bot.chat.handlers.context import Context
from bot.chat.handlers.replies import first_steps
from bot.chat.screens import artwork
from bot.chat.wording import Words
from bot.features.guides.pictures import RulesScene
from bot.game.state import Rules
from bot.service.records import profiles

RULES_STEPS = ("study", "flip", "point", "vote")


async def start(context: Context) -> None:
    """Answer /start in a group. Telegram sends it when somebody adds the bot by its link."""
    await (greet if context.argument == links.ADDED_PAYLOAD else help_text)(context)


async def greet(context: Context) -> None:
    """Greet a group only once, although adding the bot causes up to three updates."""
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
    await context.send(Content(words.html("rules", target=house.target), (), rules_picture(words)))


def rules_picture(words: Words) -> RulesScene:
    steps = tuple(
        (words.text(f"picture-step-{step}"), words.text(f"picture-step-{step}-text"))
        for step in RULES_STEPS
    )
    return RulesScene(words.text("picture-rules"), steps, artwork.legend(words))
