"""The running score between two people, and refusing somebody's rematches."""

from dataclasses import asdict, dataclass, replace

from bot.features.duel.rules import Attempt
from bot.game.ids import UserId
from bot.game.waits import LONG_AGO, Moment
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork
from db import duels


@dataclass(frozen=True, slots=True)
class Tally:
    user_id: UserId
    rival_id: UserId
    wins: int = 0
    losses: int = 0
    draws: int = 0
    refuses: bool = False
    played_at: Moment = LONG_AGO


async def between(work: UnitOfWork, user_id: UserId, rival_id: UserId) -> Tally | None:
    row = await duels.tally(work.connection, user_id, rival_id)
    return None if row is None else Tally(**row)


async def count(
    work: UnitOfWork, user_id: UserId, rival_id: UserId, own: Attempt, theirs: Attempt
) -> Tally:
    """Add one duel to this person's side of the tally."""
    old = await between(work, user_id, rival_id) or Tally(user_id, rival_id)
    won, lost = own.beats(theirs), theirs.beats(own)
    new = replace(
        old,
        wins=old.wins + won,
        losses=old.losses + lost,
        draws=old.draws + (won == lost),
        played_at=work.clock.real_now(),
    )
    await duels.save_tally(work.connection, asdict(new))
    return new


async def refuse(work: UnitOfWork, user_id: UserId, rival_id: UserId) -> None:
    if (tally := await between(work, user_id, rival_id)) is not None:
        await duels.save_tally(work.connection, asdict(replace(tally, refuses=True)))


async def latest(work: UnitOfWork, user_id: UserId, most: int) -> list[tuple[str, Tally]]:
    """Each with the rival's name."""
    found = [Tally(**row) for row in await duels.tallies_of(work.connection, user_id, most)]
    return [((await profiles.person(work, tally.rival_id)).name, tally) for tally in found]


async def totals(work: UnitOfWork, user_id: UserId) -> tuple[int, int, int]:
    """Wins, losses and draws."""
    wins, losses, draws = await duels.totals(work.connection, user_id)
    return wins, losses, draws
