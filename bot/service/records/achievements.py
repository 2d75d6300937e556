"""Achievements, which any feature may register in its `achievements` and then award.

One that is awarded here is the person's own, and shows in every chat. One that is worked out from
a chat's games is kept in that chat's career, so that it is rebuilt with the scoreboards.
"""

from collections.abc import Iterable

from bot.game.ids import ChatId, UserId, has_account
from bot.service.hooks import HOOKS
from bot.service.unit_of_work import UnitOfWork
from db import achievements, scores


def registered() -> list[str]:
    return [str(name) for hooks in HOOKS for name in hooks.achievements]


async def award(work: UnitOfWork, user_id: UserId, deserved: Iterable[str]) -> tuple[str, ...]:
    """Store those that the person does not have yet, and return them for announcing."""
    wanted, known = set(deserved), registered()
    if unknown := wanted.difference(known):
        raise ValueError(f"no feature has registered the achievements {sorted(unknown)}")
    if not wanted or not has_account(user_id):
        return ()
    wanted -= await achievements.of_person(work.connection, user_id)
    new = tuple(name for name in known if name in wanted)
    await achievements.add(work.connection, user_id, new)
    return new


async def earned(work: UnitOfWork, chat_id: ChatId, user_id: UserId) -> dict[str, bool]:
    """Every registered achievement, in order, and whether the person has it in this chat."""
    held = await achievements.of_person(work.connection, user_id)
    for career in await scores.careers_of(work.connection, chat_id, [user_id]):
        held.update(career.achievements.split())
    return {name: name in held for name in registered()}
