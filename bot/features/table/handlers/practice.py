"""Starting a practice game."""

from bot.chat.buttons import SIZES, menu_data
from bot.chat.content import Button, Toast
from bot.chat.handlers import opening, replies
from bot.chat.handlers.context import Context
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import Words
from bot.features.table.rules.practice import PRACTICE
from bot.game.board import Size
from bot.game.state import Level
from bot.service.display import tracking
from bot.service.games import finding, solo
from bot.service.matches.match import PUBLIC

CHOOSING = "size"
"""It takes the level's place in the buttons that only choose a size."""


async def choose_a_level(context: Context, size: Size = Size.CLASSIC) -> None:
    """Answer /play in private. If a practice game is running, point to that instead."""
    work, place, text = context.work, context.origin.place, context.words.text
    if (match := await finding.in_slot(work, place, PRACTICE.slot)) is not None:
        tracking.follow(match, place)
        await context.say("practice-is-on")
        return
    levels = tuple(
        Button(
            text("button-level", level=it), menu_data("practise", it, size.value), style="success"
        )
        for it in Level
    )
    sizes = tuple(
        Button(
            ticked(text("button-size", size=it.value), it is size),
            menu_data("practise", CHOOSING, it.value),
        )
        for it in Size
    )
    await context.say("practice-choose", (levels, sizes, replies.add_to_group(context)))


async def practise(
    context: Context, level: str = Level.EASY, size: str = str(Size.CLASSIC.value)
) -> Toast | None:
    work, origin, words, person = context.work, context.origin, context.words, context.person
    if person is None or level not in (*Level, CHOOSING) or size not in SIZES:
        return Toast(words.text("toast-unknown-button"))
    if level == CHOOSING:
        await choose_a_level(context, SIZES[size])
        return None
    if (match := await finding.in_slot(work, origin.place, PRACTICE.slot)) is not None:
        tracking.follow(match, origin.place)
        await tracking.repost(work, match, PUBLIC)
        return Toast(words.text("already-on"))
    game = PRACTICE.open(solo.player(person), Level(level), SIZES[size], work.clock.now(), work.rng)
    return await opening.open_here(context, game)


def practise_button(words: Words) -> Button:
    return Button(words.text("button-practise"), menu_data("practise"), style="success")
