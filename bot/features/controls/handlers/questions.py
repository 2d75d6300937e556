"""A question with buttons belongs to whoever asked for it, and they can cancel it."""

from collections.abc import Iterable
from dataclasses import replace

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard, Toast
from bot.chat.handlers.answering import way_back
from bot.chat.handlers.context import Context
from bot.chat.screens.canvas import words_of
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin
from bot.chat.wording import Words
from bot.game.ids import ChatId
from bot.service.games import finding
from bot.service.matches.match import Match
from bot.service.unit_of_work import UnitOfWork

CANCEL = "dismiss"
ANYBODY = ""
"""The asker of a button that names none, as those posted by earlier releases do not."""
AN_ADMIN = "a"
"""The asker if they wrote as an anonymous admin, whose id we learn only when they tap."""


def keyboard(context: Context, answers: Iterable[tuple[str, str]]) -> Keyboard:
    """Each answer is a label and a button's data, to which the asker is added."""
    asker = context.origin.user_id or (AN_ADMIN if context.is_admin else ANYBODY)
    cancel = context.words.text("button-cancel"), menu_data(CANCEL)
    return tuple(
        (Button(label, f"{data}:{asker}" if asker else data),) for label, data in (*answers, cancel)
    )


def is_theirs(context: Context, asker: str) -> bool:
    if asker == AN_ADMIN:
        return context.is_admin
    return asker in (ANYBODY, str(context.origin.user_id))


async def group_of_game(
    work: UnitOfWork, origin: Origin, game_id: str = "", *_: str
) -> ChatId | None:
    """A question about a group's game may have been put to its asker in private."""
    match = await finding.by_id(work, game_id) if origin.private else None
    return None if match is None or match.place.private else match.place.chat_id


async def games_meant(context: Context, game_id: str | None) -> list[Match]:
    """Those that are on here, or the one that an answer names if its asker is in that group."""
    here = await finding.running_at(context.work, context.origin.place)
    if game_id is None:
        return here
    if context.origin.private and (named := await finding.by_id(context.work, game_id)):
        is_member = context.rank in (Rank.ADMIN, Rank.MEMBER) and not named.place.private
        if named.game.outcome is None and (is_member or named.has_playing(context.origin.user_id)):
            return [named]
    return [match for match in here if match.id == game_id]


async def announce(context: Context, match: Match, news: Content, may_lapse: bool = False) -> None:
    """Tell the game's own chat, and the asker too if they answered in private."""
    if match.place.chat_id != context.origin.place.chat_id:
        await context.show(replace(news, keyboard=way_back(match, context.words)))
        context = replace(context, origin=replace(context.origin, place=match.place), menu_id=None)
    await context.announce(news, may_lapse=may_lapse)


def words_for(context: Context, match: Match) -> Words:
    """News of a game is in the language of its own chat."""
    is_here = match.place.chat_id == context.origin.place.chat_id
    return context.words if is_here else words_of(match, None)


async def cancel(context: Context, asker: str = ANYBODY) -> Toast | None:
    if not is_theirs(context, asker):
        return await context.refuse("not-your-question")
    await context.say("question-cancelled")
    return None
