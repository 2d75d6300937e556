"""Who is in each group. It is learnt from what people do there, and by asking Telegram.

A use case never waits for Telegram. It leaves its questions in `Changes`, and they are asked after
the commit. Nothing is stored about somebody who has no profile, so onlookers leave no trace.
"""

from collections.abc import Collection, Iterable

from bot.game.ids import ChatId, UserId, has_account
from bot.game.waits import MINUTE
from bot.service.hooks import HOOKS
from bot.service.unit_of_work import UnitOfWork
from db import members

ANSWER_LASTS = 5 * MINUTE


async def set_present(
    work: UnitOfWork, chat_id: ChatId, user_ids: Collection[UserId], present: bool
) -> None:
    if changed := await members.differing(work.connection, chat_id, user_ids, present):
        await members.save(work.connection, chat_id, changed, present=present)
        await _tell_features(work, chat_id, [UserId(user_id) for user_id in changed])


async def set_struck(work: UnitOfWork, chat_id: ChatId, user_id: UserId, struck: bool) -> None:
    """A strike holds until it is lifted, even if they leave the group and come back."""
    await members.save(work.connection, chat_id, [user_id], struck=struck)
    await _tell_features(work, chat_id, [user_id])


async def struck_in(work: UnitOfWork, chat_id: ChatId) -> list[UserId]:
    """Leaves out the stand-ins of erased people, whom nobody could recognise or put back."""
    struck = map(UserId, await members.struck_in(work.connection, chat_id))
    return [user_id for user_id in struck if has_account(user_id)]


async def confirmed(work: UnitOfWork, chat_id: ChatId, user_ids: Iterable[UserId]) -> bool:
    """True if Telegram was lately asked about each of them, whether or not it answered.

    Otherwise it is asked after this transaction, and the caller should try again in a few seconds.
    """
    people, since = set(filter(has_account, user_ids)), work.clock.now() - ANSWER_LASTS
    unasked = people.difference(await members.asked_since(work.connection, chat_id, people, since))
    # An answer is stored only in a row that exists, so that it cannot bring back an erased person.
    await members.save(work.connection, chat_id, unasked, asked_at=None)
    work.changes.members_to_check.update((chat_id, user_id) for user_id in unasked)
    return not unasked


async def _tell_features(work: UnitOfWork, chat_id: ChatId, user_ids: Collection[UserId]) -> None:
    for hooks in HOOKS:
        await hooks.members_changed(work, chat_id, user_ids)
