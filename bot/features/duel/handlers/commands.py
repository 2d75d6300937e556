"""/duel in private, and a duel's links and buttons."""

import re
from collections.abc import Awaitable, Callable

from bot.chat.buttons import SIZES
from bot.chat.content import Content, Keyboard, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.solo import return_to_run
from bot.chat.wording import escape
from bot.features.duel.rules import DUEL
from bot.features.duel.screens import offers, tables
from bot.features.duel.screens.common import share_button, start_button, table_button
from bot.features.duel.usecases import links, playing, tallies
from bot.features.duel.usecases.links import NoDuel, Why
from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.moves import Refused
from bot.service.records.profiles import Person

_USER_ID = re.compile("[0-9]{1,18}")


async def choose_a_size(context: Context) -> Toast | None:
    if context.person is None:
        return _unknown(context)
    if await return_to_run(context, DUEL):
        return Toast(context.words.text("duel-is-on"))
    await context.send(offers.sizes(context.words))
    return None


async def from_waiting_card(context: Context, _card_id: str) -> None:
    await choose_a_size(context)


async def follow(context: Context, duel_id: str, _card_id: str) -> None:
    assert context.person is not None
    try:
        duel = await links.to_accept(context.work, duel_id, context.person.user_id)
    except NoDuel as refusal:
        text = escape(offers.why_not(context.words, refusal.why))
        await context.send(Content(text, await _instead(context, duel_id, refusal.why)))
    else:
        await context.send(offers.challenge(context.words, duel))


async def _instead(context: Context, duel_id: str, why: Why) -> Keyboard:
    words = context.words
    keyboard: Keyboard = ((start_button(words),),)
    if why in (Why.OWN, Why.PLAYED):
        keyboard = ((table_button(words, duel_id),), *keyboard)
    if why is Why.OWN:
        duel = await links.followed(context.work, duel_id)
        if not duel.is_full and context.work.clock.real_now() < duel.expires_at:
            score = duel.challenger.attempt.score
            return (share_button(words, context.policy.bot_username, duel_id, score),), *keyboard
    return keyboard


async def challenge(context: Context, size: str = str(Size.CLASSIC.value)) -> Toast | None:
    if size not in SIZES:
        return _unknown(context)
    return await _play(
        context, lambda who, it: playing.challenge(context.work, who, it, SIZES[size])
    )


async def accept(context: Context, duel_id: str) -> Toast | None:
    return await _play(context, lambda who, it: playing.accept(context.work, who, it, duel_id))


async def rematch(context: Context, rival: str, size: str) -> Toast | None:
    if size not in SIZES or not _USER_ID.fullmatch(rival):
        return _unknown(context)
    work, rival_id = context.work, UserId(int(rival))
    return await _play(
        context, lambda who, it: playing.rematch(work, who, it, rival_id, SIZES[size])
    )


async def _play(context: Context, begin: Callable[[Person, str], Awaitable[None]]) -> Toast | None:
    """`begin` takes the player and their language."""
    words = context.words
    if context.person is None:
        return _unknown(context)
    if await return_to_run(context, DUEL):
        return Toast(words.text("duel-is-on"))
    try:
        await begin(context.person, words.language)
    except NoDuel as refusal:
        return Toast(offers.why_not(words, refusal.why), alert=True)
    except Refused as refused:
        return await context.refuse_move(refused)
    return Toast(words.text("toast-started"))


async def refuse_rematches(context: Context, rival: str) -> Toast | None:
    if context.person is None or not _USER_ID.fullmatch(rival):
        return _unknown(context)
    await tallies.refuse(context.work, context.person.user_id, UserId(int(rival)))
    await context.say("duel-no-more")
    return None


async def table(context: Context, duel_id: str) -> Toast | None:
    """Only those who are on a table may read it."""
    work, words, person = context.work, context.words, context.person
    try:
        duel = await links.followed(work, duel_id)
    except NoDuel as refusal:
        return Toast(offers.why_not(words, refusal.why), alert=True)
    rivals = await links.rivals_in(work, duel)
    if person is None or person.user_id not in (s.who.user_id for s in (duel.challenger, *rivals)):
        return _unknown(context)
    await context.send(tables.whole(words, duel, rivals, person.user_id))
    return None


def _unknown(context: Context) -> Toast:
    return Toast(context.words.text("toast-unknown-button"))
