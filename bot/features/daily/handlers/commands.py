"""/daily, its button, and the link from a group's card."""

from dataclasses import replace

from bot.chat.content import Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.solo import return_to_run
from bot.chat.notices import Notice, post
from bot.chat.telegram.updates import Origin
from bot.chat.wording import paragraphs, words_in
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.rules.state import Puzzle
from bot.features.daily.screens import puzzles
from bot.features.daily.usecases import attempts, calendar, cards
from bot.game.ids import ChatId, owner_of
from bot.game.moves import Refused
from bot.game.state import Game
from bot.service.matches.match import Match
from bot.service.people import played
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork


async def in_group(context: Context) -> None:
    """Post the card for the group's date. If it is already posted, it moves here."""
    work, group = context.work, context.group
    assert group is not None
    card = await cards.for_today(work, group.chat_id, group.zone)
    if not context.answered:
        notice = Notice(Content(""), context.origin.place.thread_id, card=card.id)
        await post(work, group.chat_id, notice)


async def in_private(context: Context) -> None:
    assert context.person is not None
    if await return_to_run(context, DAILY):
        return
    theirs = await calendar.of(context.work, context.person)
    if theirs.begun:
        await _send_result(context, theirs.today)
    else:
        await context.send(puzzles.offer(context.words, theirs, context.person.boards_in_words))


async def from_card(context: Context, card_id: str) -> None:
    """However old the card is, it leads to the puzzle of the person's own date."""
    assert context.person is not None
    work, user_id = context.work, context.person.user_id
    if (card := await cards.by_id(work, card_id)) is not None:
        await played.played_from(work, card.chat_id, [user_id])
    await in_private(replace(context, person=await profiles.person(work, user_id)))


async def play(context: Context, of_an_offer: str = "") -> Toast | None:
    """Only an offer's button has an argument."""
    work, person, words = context.work, context.person, context.words
    if person is None:
        return Toast(words.text("toast-unknown-button"))
    if await return_to_run(context, DAILY):
        return Toast(words.text("daily-is-on"))
    theirs = await calendar.of(work, person)
    if theirs.begun:
        await _send_result(context, theirs.today)
        return Toast(words.text("daily-once"))
    place, offer_id = context.origin.place, context.menu_id if of_an_offer else None
    try:
        await attempts.begin(work, place, words.language, person, theirs.today, offer_id)
    except Refused as refused:
        return await context.refuse_move(refused)
    return Toast(words.text("toast-started"))


async def game_ended(work: UnitOfWork, match: Match) -> Game:
    """Take down a used offer. At the start, that call would hold up a crowd's first boards."""
    game = await attempts.game_ended(work, match)
    if isinstance(game.mode_state, Puzzle):
        chat_id, number = match.place.chat_id, game.mode_state.sheet.number
        if offer_id := await attempts.offer_of(work, owner_of(chat_id), number):
            used = Content(puzzles.heading(words_in(match.language), number))
            await post(work, chat_id, Notice(used, replaces=(chat_id, offer_id), removes=True))
    return game


async def _send_result(context: Context, number: int) -> None:
    work, person, words = context.work, context.person, context.words
    assert person is not None
    if (result := await attempts.result(work, person, number)) is not None:
        username = context.policy.bot_username
        await context.send(puzzles.result(words, username, result.score, result.sheet))
        return
    set_aside = await attempts.was_set_aside(work, person, number)
    why = words.html("daily-set-aside" if set_aside else "daily-used", number=str(number))
    comes = puzzles.next_puzzle(words, await attempts.next_puzzle_at(work, person), person.zone)
    await context.send(Content(paragraphs(why, comes)))


async def group_of_card(work: UnitOfWork, _: Origin, card_id: str) -> ChatId | None:
    card = await cards.by_id(work, card_id)
    return None if card is None else card.chat_id
