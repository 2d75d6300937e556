"""Who is in each group. It is learnt from what people do there, and by asking Telegram.

A use case never waits for Telegram. It leaves its questions in `Changes`, and they are asked after
the commit. Nothing is stored about somebody who has no profile, so onlookers leave no trace.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.game.deadlines import due_at
from bot.game.ids import ChatId, UserId, has_account
from bot.game.waits import MINUTE, Moment
from bot.service.hooks import HOOKS, ByChat
from bot.service.matches.match import Match
from bot.service.unit_of_work import PossibleWinners, UnitOfWork
from db import members

ANSWER_LASTS = 5 * MINUTE


@dataclass(frozen=True, slots=True)
class Member:
    chat_id: ChatId
    user_id: UserId
    present: bool | None = None
    """None if they have not been seen there, and Telegram has not said."""
    struck: bool = False
    asked_at: Moment | None = None

    def was_lately_asked(self, now: Moment) -> bool:
        return self.asked_at is not None and self.asked_at >= now - ANSWER_LASTS


async def in_groups(work: UnitOfWork, user_id: UserId, chat_ids: Iterable[ChatId]) -> list[Member]:
    """What is known of this person in each of those groups."""
    rows = await members.of_person(work.connection, user_id)
    known = {row.chat_id: Member(**row) for row in rows}
    return [known.get(chat_id, Member(chat_id, user_id)) for chat_id in chat_ids]


def seen(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> None:
    """They count as present if they have a profile by the end of this transaction."""
    work.seen_in[chat_id].add(user_id)


async def store_those_seen(work: UnitOfWork) -> None:
    while work.seen_in:
        # This gives a crowd's newcomers their profiles.
        await work.guests.flush()
        seen_in = dict(work.seen_in)
        work.seen_in.clear()
        await _set_present(work, seen_in, True)


async def joined(work: UnitOfWork, chat_id: ChatId, user_ids: Collection[UserId]) -> None:
    """Only a return is stored, because anybody can add a person to a group that they never use."""
    returning = await members.absent(work.connection, chat_id, user_ids)
    await set_present(work, chat_id, [UserId(user_id) for user_id in returning], True)


async def left(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> None:
    await store_those_seen(work)
    await set_present(work, chat_id, [user_id], False)


async def set_present(
    work: UnitOfWork, chat_id: ChatId, user_ids: Collection[UserId], present: bool
) -> None:
    await _set_present(work, {chat_id: user_ids}, present)


async def _set_present(work: UnitOfWork, by_chat: ByChat, present: bool) -> None:
    if changed := await members.differing(work.connection, by_chat, present):
        await members.save(work.connection, changed, present=present)
        await _tell_features(work, changed)


async def set_struck(work: UnitOfWork, chat_id: ChatId, user_id: UserId, struck: bool) -> None:
    """A strike holds until it is lifted, even if they leave the group and come back."""
    await members.save(work.connection, {chat_id: [user_id]}, struck=struck)
    await _tell_features(work, {chat_id: [user_id]})


async def struck_in(work: UnitOfWork, chat_id: ChatId) -> list[UserId]:
    """Leaves out the stand-ins of erased people, whom nobody could recognise or put back."""
    struck = map(UserId, await members.struck_in(work.connection, chat_id))
    return [user_id for user_id in struck if has_account(user_id)]


async def move(work: UnitOfWork, old: ChatId, new: ChatId) -> None:
    await store_those_seen(work)
    await members.move(work.connection, old, new)


def ask_about(work: UnitOfWork, chat_id: ChatId, user_ids: Iterable[UserId]) -> None:
    work.changes.members_to_check.update((chat_id, user_id) for user_id in user_ids)


def ask_about_possible_winners(work: UnitOfWork, match: Match) -> None:
    """Whoever turns out to have gone then leaves the game, as if the group had announced it."""
    game = match.game
    if match.place.private or game.outcome is not None:
        return
    user_ids = [user_id for hooks in HOOKS for user_id in hooks.possible_winners(game)]
    if user_ids and (deadline := due_at(game)) is not None:
        winners = PossibleWinners(match.place.chat_id, user_ids, deadline)
        work.changes.possible_winners[match.id] = winners


async def confirmed(work: UnitOfWork, chat_id: ChatId, user_ids: Iterable[UserId]) -> bool:
    """True if Telegram was lately asked about each of them, whether or not it answered.

    Otherwise it is asked after this transaction, and the caller should try again in a few seconds.
    """
    people, since = set(filter(has_account, user_ids)), work.clock.now() - ANSWER_LASTS
    unasked = people.difference(await members.asked_since(work.connection, chat_id, people, since))
    # `was_asked` needs a row to write to.
    await members.save(work.connection, {chat_id: unasked}, asked_at=None)
    ask_about(work, chat_id, unasked)
    return not unasked


async def was_asked(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> None:
    """It adds no row, so a late answer cannot store somebody who has just been erased."""
    await members.set_asked(work.connection, chat_id, user_id, work.clock.now())


async def _tell_features(work: UnitOfWork, by_chat: ByChat) -> None:
    for hooks in HOOKS:
        await hooks.members_changed(work, by_chat)
