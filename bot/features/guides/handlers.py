"""The greeting, /help and /rules."""

from dataclasses import replace

from bot.chat import links
from bot.chat.content import Content
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.handlers.replies import first_steps
from bot.chat.screens import artwork
from bot.chat.screens.guide import Guide
from bot.chat.wording import Words, lines, paragraphs
from bot.features.guides.pictures import RulesScene
from bot.game.mode import mode_of
from bot.game.state import Rules
from bot.service.games import finding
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
    guide, _ = await _being_played(context)
    if guide is not None and guide.help is not None:
        await context.show(Content(guide.help(context.words)))
    elif context.group is None:
        await context.say("help-private", first_steps(context))
    else:
        await context.say("help-group", bot=context.policy.bot_username)


async def rules(context: Context) -> None:
    words, (guide, played_by) = context.words, await _being_played(context)
    picture = rules_picture(words, bot_flips=guide is not None and guide.bot_flips)
    steps = (
        words.html("rules-step", number=str(number), title=title, text=text)
        for number, (title, text) in enumerate(picture.steps, 1)
    )
    text = paragraphs(
        words.html("rules-heading"),
        lines(*steps),
        None if guide is None else guide.rules(words, played_by),
        words.html("rules-credit"),
    )
    await context.send(Content(text, (), picture))


async def _being_played(context: Context) -> tuple[Guide | None, Rules]:
    """The most urgent game that is on here, or else the one that the chat would open."""
    guides = {mode: guide for feature in INSTALLED for mode, guide in feature.guides.items()}
    running = [match.game for match in await finding.running_at(context.work, context.origin.place)]
    if game := min(running, key=lambda game: mode_of(game).urgency, default=None):
        return guides.get(mode_of(game)), game.rules
    return next(iter(guides.values()), None), context.group.rules if context.group else Rules()


def rules_picture(words: Words, *, bot_flips: bool = False) -> RulesScene:
    texts = {step: words.text(f"picture-step-{step}-text") for step in RULES_STEPS}
    if bot_flips:
        texts["flip"] = words.text("picture-step-bot-flips")
    steps = tuple((words.text(f"picture-step-{step}"), texts[step]) for step in RULES_STEPS)
    return RulesScene(words.text("picture-rules"), steps, artwork.legend(words))
