"""Telling people of a duel: its cards, and a rematch's invitation.

A card is drawn just before its call is made, so results that come close together share one.
"""

from dataclasses import replace

from bot.chat.content import Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.notices import Notice, post, post_in_private
from bot.chat.telegram.updates import Origin
from bot.chat.wording import DEFAULT_LANGUAGE, words_for, words_in
from bot.features.duel.rules import DUEL, Comparison, Duellist, run_of
from bot.features.duel.screens import offers, results, tables
from bot.features.duel.usecases import cards, links, playing, tallies
from bot.features.duel.usecases.cards import Card
from bot.game.ids import ChatId, UserId, is_group
from bot.game.state import Game
from bot.service.games import reminders
from bot.service.hooks import ByChat
from bot.service.matches.match import Match
from bot.service.records import members, profiles
from bot.service.unit_of_work import UnitOfWork


async def in_group(context: Context) -> Toast | None:
    """Post their newest open link. If they have none, the card waits for them to play."""
    work, origin = context.work, context.origin
    if (user_id := origin.user_id) is None:
        return await context.refuse("needs-own-name")
    if context.answered:
        return None
    await profiles.meet(work, user_id, origin.name, origin.language, False)
    newest = next((it.id for it in await links.open_of(work, user_id) if not it.rival_id), None)
    card = cards.new(work, origin.place.chat_id, user_id, newest)
    for old in await cards.in_the_way_of(work, card):
        await _take_down(work, old)
    await cards.save(work, card := replace(card, thread_id=origin.place.thread_id))
    await _redraw(work, id=card.id)
    return None


async def group_of_card(work: UnitOfWork, _: Origin, *arguments: str) -> ChatId | None:
    card = await cards.by_id(work, arguments[-1])
    return card.chat_id if card is not None and is_group(card.chat_id) else None


async def game_ended(work: UnitOfWork, match: Match) -> Game | None:
    if match.game.mode != DUEL.name:
        return None
    game = await playing.ended(work, match.game)
    sheet = run_of(game).sheet
    if sheet.posting or sheet.comparison:
        await _redraw(work, duel_id=sheet.duel_id)
    if sheet.posting and (duel := await links.by_id(work, sheet.duel_id)) and duel.rival_id:
        rival = await profiles.person(work, duel.rival_id)
        await post_in_private(work, rival, offers.challenge(words_for(rival), duel))
    return game


async def erase(work: UnitOfWork, user_id: UserId) -> None:
    for card in await cards.find(work, user_id=user_id):
        await (_take_down if is_group(card.chat_id) else cards.delete)(work, card)
    for duel_id in await playing.erase(work, user_id):
        await _redraw(work, duel_id=duel_id)


async def language_changed(work: UnitOfWork, chat_id: ChatId) -> None:
    await _redraw(work, chat_id=chat_id)


async def members_changed(work: UnitOfWork, by_chat: ByChat) -> None:
    for card in await cards.in_chats(work, by_chat):
        user_ids = by_chat[card.chat_id]
        if card.duel_id is not None and (duel := await links.by_id(work, card.duel_id)):
            rivals = await links.rivals_in(work, duel)
            if rivals and any(it.who.user_id in user_ids for it in (duel.challenger, *rivals)):
                await _redraw(work, id=card.id)


async def drawn(work: UnitOfWork, notice: Notice, bot_username: str) -> Notice | None:
    if (card := await cards.by_id(work, notice.card)) is None:
        return None
    replaces = None if card.message_id is None else (card.chat_id, card.message_id)
    person = await profiles.person(work, card.user_id)
    duel = None if card.duel_id is None else await links.by_id(work, card.duel_id)
    rivals = [] if duel is None else await links.rivals_in(work, duel)
    if group := await profiles.group(work, card.chat_id):
        words = words_in(group.language)
        if duel is None:
            who = Duellist(person.user_id, person.name)
            content = offers.waiting_card(words, bot_username, card.id, who)
        else:
            struck = await members.struck_in(work, card.chat_id)
            listed = [it for it in (duel.challenger, *rivals) if it.who.user_id not in struck]
            content = offers.card(words, bot_username, card.id, duel, listed, group.zone)
        return replace(notice, content=content, replaces=replaces)
    if duel is None or not rivals:
        return None
    words, earned = words_for(person), tuple(card.earned.split())
    if len(rivals) > 1:
        content = tables.gathered(words, duel, rivals, earned)
    else:
        rival_id = rivals[0].who.user_id
        assert rival_id is not None
        tally = await tallies.between(work, card.user_id, rival_id)
        how = Comparison(tally.wins if tally else 0, tally.losses if tally else 0, earned=earned)
        content = results.result(words, duel.id, duel.size, duel.challenger, rivals[0], how)
    silent = reminders.is_quiet(person, work.clock.real_now())
    return replace(notice, content=content, replaces=replaces, silent=silent)


async def delivered(work: UnitOfWork, notice: Notice, chat_id: ChatId, message_id: int) -> None:
    if (card := await cards.by_id(work, notice.card)) is not None and card.chat_id == chat_id:
        await cards.save(work, replace(card, message_id=message_id))


async def lost(work: UnitOfWork, notice: Notice) -> None:
    """A group that deleted a card does not want it, but a challenger must hear their results."""
    if (card := await cards.by_id(work, notice.card)) is None:
        return
    if is_group(card.chat_id):
        await cards.delete(work, card)
    else:
        await cards.save(work, replace(card, message_id=None))
        await _redraw(work, id=card.id)


async def _redraw(work: UnitOfWork, **columns: object) -> None:
    for card in await cards.find(work, **columns):
        await post(work, card.chat_id, Notice(Content(""), card.thread_id, card=card.id))


async def _take_down(work: UnitOfWork, card: Card) -> None:
    await cards.delete(work, card)
    if card.message_id is not None:
        group = await profiles.group(work, card.chat_id)
        words = words_in(DEFAULT_LANGUAGE if group is None else group.language)
        gone, message = Content(words.html("duel-card-gone")), (card.chat_id, card.message_id)
        await post(work, card.chat_id, Notice(gone, replaces=message, removes=True))
