"""Keeping each group's puzzle card current. A card is drawn just before its call is made."""

import hashlib
from dataclasses import replace

from bot.chat.content import Content
from bot.chat.notices import Notice, post
from bot.chat.wording import DEFAULT_LANGUAGE, Words, words_in
from bot.features.daily.screens import puzzles
from bot.features.daily.usecases import cards, dates, rankings
from bot.features.daily.usecases.cards import Card
from bot.game.ids import ChatId
from bot.service.records import members, profiles
from bot.service.unit_of_work import UnitOfWork


async def drawn(work: UnitOfWork, notice: Notice, bot_username: str) -> Notice | None:
    """Fill in the card's current content. Return None if it is unchanged or no longer needed."""
    assert notice.card is not None
    if (card := await cards.by_id(work, notice.card)) is None:
        return None
    entries, total = await rankings.leaders(work, card.chat_id, range(card.number, card.number + 1))
    # The card does not wait for the answer. If a leader has gone, it is drawn again.
    await members.confirmed(work, card.chat_id, [it.user_id for it in entries if it.place == 1])
    content = puzzles.card(await _words(work, card), bot_username, card, entries, total)
    if notice.replaces is None:
        wanted = card.number in dates.current_somewhere(work.clock.real_now())
    else:
        is_current = notice.replaces == (card.chat_id, card.message_id)
        wanted = is_current and _digest(content) != card.showing
        if wanted:
            # Forget what the message shows, because we cannot tell if the edit's reply is lost.
            await cards.shown(work, card, card.message_id, "")
    return replace(notice, content=content) if wanted else None


async def delivered(work: UnitOfWork, notice: Notice, chat_id: ChatId, message_id: int) -> None:
    assert notice.card is not None
    if (card := await cards.by_id(work, notice.card)) is None:
        return
    if card.chat_id != chat_id:
        if notice.replaces is None:
            # The group became a supergroup while the card was being sent.
            await post(work, card.chat_id, replace(notice, content=Content("")))
        return
    if card.message_id is not None and card.message_id != message_id:
        gone = Content((await _words(work, card)).html("daily-card-moved"))
        await post(work, chat_id, Notice(gone, replaces=(chat_id, card.message_id), removes=True))
    await cards.shown(work, card, message_id, _digest(notice.content))


async def lost(work: UnitOfWork, notice: Notice) -> None:
    """Record that somebody deleted the card's message, so that it is not posted again."""
    assert notice.card is not None
    card = await cards.by_id(work, notice.card)
    if card is not None and notice.replaces == (card.chat_id, card.message_id):
        await cards.shown(work, card, None, "")


async def post_those_due(work: UnitOfWork) -> int | None:
    due, next_due = await cards.take_due(work)
    for card in due:
        replaces = None if card.message_id is None else (card.chat_id, card.message_id)
        notice = Notice(Content(""), replaces=replaces, silent=True, card=card.id, unasked=True)
        await post(work, card.chat_id, notice)
    return next_due


async def _words(work: UnitOfWork, card: Card) -> Words:
    group = await profiles.group(work, card.chat_id)
    return words_in(DEFAULT_LANGUAGE if group is None else group.language)


def _digest(content: Content) -> str:
    return hashlib.blake2b(repr(content).encode(), digest_size=8).hexdigest()
