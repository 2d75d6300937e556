"""When a schedule's topic is closed or deleted, the schedule moves to the group's main chat."""

from dataclasses import replace

from bot.chat.content import Content
from bot.chat.notices import Notice, post
from bot.chat.wording import words_in
from bot.game.ids import ChatId, ThreadId
from bot.game.mode import mode_of
from bot.service.games import finding
from bot.service.matches.match import PUBLIC, Match
from bot.service.records import profiles, schedules
from bot.service.unit_of_work import UnitOfWork


async def move_notice(work: UnitOfWork, chat_id: ChatId, notice: Notice) -> bool:
    """Post a schedule's notice in the main chat instead. False for any other notice."""
    if not notice.scheduled or notice.thread_id is None:
        return False
    await _leave_topic(work, chat_id, notice.thread_id)
    await post(work, chat_id, replace(notice, thread_id=None))
    return True


async def move_game(work: UnitOfWork, match: Match) -> bool:
    """Move a game that a schedule opened, if nobody has seen it and the main chat has room."""
    place, main_chat = match.place, replace(match.place, thread_id=None)
    if place.topic is None or match.game.round or match.display(PUBLIC).messages:
        return False
    opened = [it.game_id for it in (await schedules.of_chat(work, place.chat_id)).values()]
    if match.id not in opened or await finding.in_slot(work, main_chat, mode_of(match.game).slot):
        return False
    await _leave_topic(work, place.chat_id, place.topic)
    match.place = main_chat
    return True


async def _leave_topic(work: UnitOfWork, chat_id: ChatId, topic: ThreadId) -> None:
    """The group is told once, however many schedules and posts were meant for that topic."""
    moving = [
        it for it in (await schedules.of_chat(work, chat_id)).values() if it.thread_id == topic
    ]
    for schedule in moving:
        await schedules.save(work, replace(schedule, thread_id=None))
    if moving and (group := await profiles.group(work, chat_id)) is not None:
        why = Content(words_in(group.language).html("topic-is-shut"))
        await post(work, chat_id, Notice(why, silent=True), urgent=True)
