"""Starting a practice game."""

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Toast
from bot.chat.handlers import opening, replies
from bot.chat.handlers.context import Context
from bot.chat.wording import Words
from bot.features.table.rules.practice import PRACTICE
from bot.game.state import Level, Player
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC


async def choose_a_level(context: Context) -> None:
    """Answer /play in private. If a practice game is running, point to that instead."""
    work, place, text = context.work, context.origin.place, context.words.text
    if (match := await finding.in_slot(work, place, PRACTICE.slot)) is not None:
        tracking.follow(match, place)
        await context.say("practice-is-on")
        return
    levels = (Button(text("button-level", level=it), menu_data("practise", it)) for it in Level)
    await context.say("practice-choose", (tuple(levels), replies.add_to_group(context)))


async def practise(context: Context, level: str = Level.EASY) -> Toast | None:
    work, origin, words = context.work, context.origin, context.words
    if context.person is None or level not in list(Level):
        return Toast(words.text("toast-unknown-button"))
    if (match := await finding.in_slot(work, origin.place, PRACTICE.slot)) is not None:
        tracking.follow(match, origin.place)
        await tracking.repost(work, match, PUBLIC)
        return Toast(words.text("already-on"))
    player = Player(context.person.user_id, origin.name)
    game = PRACTICE.open(player, Level(level), work.clock.now(), work.rng)
    return await opening.open_here(context, game)


def practise_button(words: Words) -> Button:
    return Button(words.text("button-practise"), menu_data("practise"), style="success")
