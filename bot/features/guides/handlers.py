"""The greeting, /help and /rules."""

from dataclasses import replace

from bot.chat import links
from bot.chat.buttons import COMMAND, menu_data
from bot.chat.content import Button, Content, Keyboard
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.handlers.replies import first_steps
from bot.chat.handlers.routes import CommandRoute, Menu, commands_in, routes_of
from bot.chat.screens import artwork
from bot.chat.screens.guide import Guide
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.guides.pictures import RulesScene
from bot.game.mode import mode_of
from bot.game.state import Rules
from bot.service.display import playing
from bot.service.games import finding
from bot.service.records import profiles

STEPS = "steps"
RULES_STEPS = ("study", "flip", "point", "vote")


async def start(context: Context) -> None:
    """Answer /start in a group. Telegram sends it when somebody adds the bot by its link."""
    await (greet if context.argument == links.ADDED_PAYLOAD else help_text)(context)


async def greet(context: Context) -> None:
    """Greet a group only once, although adding the bot causes up to three updates."""
    group = context.group
    if group is not None and not group.greeted:
        await profiles.save_group(context.work, replace(group, greeted=True))
        words = context.words
        await context.send(Content(words.html("greeting"), _openers(words), artwork.welcome(words)))


async def help_text(context: Context) -> None:
    words, (guide, _) = context.words, await _being_played(context)
    if guide is not None and guide.help is not None:
        await context.show(Content(guide.help(words)))
    elif context.group is None:
        text = paragraphs(words.html("help-private"), _commands(words, Menu.PRIVATE))
        await context.show(Content(text, first_steps(context)))
    else:
        tip = words.html("help-group", bot=context.policy.bot_username)
        is_playing = await playing.at(context.work, context.origin.place)
        text = paragraphs(_commands(words, Menu.GROUP), tip)
        await context.show(Content(text, () if is_playing else _openers(words)))


def _commands(words: Words, menu: Menu) -> Html:
    def line(name: str) -> Html:
        if routes_of(CommandRoute)[name].offered:
            does = words.text("button-command", command=name)
        else:
            does = words.text(f"command-{name}")
        return words.html("help-line", command=f"/{name}", does=does)

    return lines(*(line(name) for name in commands_in(menu) if name not in ("start", "help")))


def _openers(words: Words) -> Keyboard:
    offered = (name for name in commands_in(Menu.GROUP) if routes_of(CommandRoute)[name].offered)
    return tuple(
        (Button(words.text("button-command", command=name), menu_data(COMMAND, name)),)
        for name in offered
    )


async def rules(context: Context) -> None:
    words, (guide, played_by) = context.words, await _being_played(context)
    bot_flips = guide is not None and guide.bot_flips
    picture = rules_picture(words, bot_flips=bot_flips)
    heading, credit = words.html("rules-heading"), words.html("rules-credit")
    particulars = None if guide is None else guide.rules(words, played_by)
    in_full = paragraphs(heading, _steps(words, picture), particulars, credit)
    if context.person is not None:
        # With no button to keep in sight, a game in this chat comes back below it.
        await context.send(Content(in_full, (), picture))
        return
    details = Button(words.text("button-in-full"), menu_data(STEPS, int(bot_flips)))
    text = lines(heading, particulars, credit)
    await context.send(Content(text, ((details,),), picture, without_picture=in_full))


async def steps(context: Context, bot_flips: str) -> None:
    """The picture of /rules as text."""
    words = context.words
    picture = rules_picture(words, bot_flips=bot_flips == "1")
    await replace(context, subject=STEPS).send(Content(_steps(words, picture)))


def _steps(words: Words, picture: RulesScene) -> Html:
    return lines(
        words.html("rules-tiles"),
        *(
            words.html("rules-step", number=str(number), title=title, text=text)
            for number, (title, text) in enumerate(picture.steps, 1)
        ),
    )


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
