"""/daily, its button, and the link from a group's card."""

from bot.chat.content import Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.notices import Notice, post
from bot.chat.telegram.updates import Origin
from bot.chat.wording import paragraphs
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.screens import puzzles
from bot.features.daily.usecases import attempts, cards, dates
from bot.game.ids import ChatId, ThreadId
from bot.game.moves import Refused
from bot.game.waits import Moment
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC
from bot.service.records.profiles import Group
from bot.service.unit_of_work import UnitOfWork


async def post_card(
    work: UnitOfWork, group: Group, thread_id: ThreadId | None, stale_at: Moment | None = None
) -> None:
    """Post the card for the group's date. If it is already posted, it moves here."""
    card = await cards.for_today(work, group.chat_id, group.zone)
    await post(work, group.chat_id, Notice(Content(""), thread_id, stale_at=stale_at, card=card.id))


async def in_group(context: Context) -> None:
    assert context.group is not None
    if not context.answered:
        await post_card(context.work, context.group, context.origin.place.thread_id)


async def in_private(context: Context, number: int | None = None) -> None:
    assert context.person is not None
    if await _return_to_running_attempt(context):
        return
    status = await attempts.status(context.work, context.person, number)
    if status.begun:
        await _send_result(context, status.number)
        return
    of_a_card = status.number == number
    await context.send(
        puzzles.offer(context.words, status.number, status.streak, of_a_card=of_a_card)
    )


async def from_card(context: Context, card_id: str) -> None:
    assert context.person is not None
    if (card := await cards.by_id(context.work, card_id)) is not None:
        await cards.opened_by(context.work, card, context.person.user_id)
    await in_private(context, None if card is None else card.number)


async def play(context: Context, number: str = "") -> Toast | None:
    work, person, words = context.work, context.person, context.words
    if person is None or (number and not number.isdigit()):
        return Toast(words.text("toast-unknown-button"))
    if await _return_to_running_attempt(context):
        return Toast(words.text("daily-is-on"))
    status = await attempts.status(work, person, int(number) if number else None)
    if status.begun:
        await _send_result(context, status.number)
        return Toast(words.text("daily-once"))
    try:
        await attempts.begin(work, context.origin.place, words.language, person, status.number)
    except Refused as refused:
        return await context.refuse_move(refused)
    return Toast(words.text("toast-started"))


async def _return_to_running_attempt(context: Context) -> bool:
    """Show their unfinished attempt, even yesterday's. Return False if there is none."""
    work, place = context.work, context.origin.place
    if (match := await finding.in_slot(work, place, DAILY.slot)) is None:
        return False
    tracking.follow(match, place)
    if not await tracking.repost(work, match, PUBLIC) and context.menu_id is None:
        await context.send(Content(context.words.html("stopwatch-running")))
    return True


async def _send_result(context: Context, number: int) -> None:
    work, person, words = context.work, context.person, context.words
    assert person is not None
    if (result := await attempts.result(work, person, number)) is not None:
        username = context.policy.bot_username
        await context.send(puzzles.result(words, username, result.score, result.sheet))
        return
    at = dates.begins(await attempts.next_number(work, person), person.zone)
    comes = puzzles.next_puzzle(words, at if at > work.clock.real_now() else None, person.zone)
    await context.send(Content(paragraphs(words.html("daily-used", number=str(number)), comes)))


async def group_of_card(work: UnitOfWork, _: Origin, card_id: str) -> ChatId | None:
    card = await cards.by_id(work, card_id)
    return None if card is None else card.chat_id
