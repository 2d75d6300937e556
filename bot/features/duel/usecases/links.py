"""A challenge that has been played, and who may accept it."""

import re
import zlib
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from bot.features.duel.rules import LINK_LASTS, MOST_RIVALS, Attempt, Duellist, Side
from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.waits import LONG_AGO, Moment
from bot.service.matches import formats
from bot.service.unit_of_work import UnitOfWork
from db import duels

_ID = re.compile("([0-9a-f]{24})([0-9a-f]{4})")


class Why(StrEnum):
    MISTYPED = "mistyped"
    EXPIRED = "expired"
    ERASED = "erased"
    OWN = "own"
    PLAYED = "played"
    FULL = "full"
    PRIVATE = "private"
    """It is somebody else's rematch."""
    STRANGER = "stranger"
    REFUSED = "refused"
    ASKED = "asked"
    LINKS = "links"
    REMATCHES = "rematches"


class NoDuel(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


@dataclass(frozen=True, slots=True)
class Duel:
    id: str
    challenger: Side
    rival_id: UserId | None
    """Set if it is a rematch."""
    seed: str
    size: Size
    expires_at: Moment
    """By the system clock."""
    taken: int

    @property
    def is_full(self) -> bool:
        return self.taken >= (MOST_RIVALS if self.rival_id is None else 1)


def new_id(rng: Random) -> str:
    """Its check digits tell a link that was mistyped from one whose row has been pruned."""
    secret = rng.randbytes(12).hex()
    return secret + _check(secret)


def _check(secret: str) -> str:
    return f"{zlib.crc32(secret.encode()) & 0xFFFF:04x}"


async def by_id(work: UnitOfWork, duel_id: str) -> Duel | None:
    return next(iter(await _find(work, LONG_AGO, id=duel_id)), None)


async def open_of(work: UnitOfWork, user_id: UserId) -> list[Duel]:
    """Their links and rematches that can still be accepted, the newest first."""
    recent = await _find(work, work.clock.real_now() - LINK_LASTS, user_id=user_id)
    return [duel for duel in recent if not duel.is_full]


async def followed(work: UnitOfWork, duel_id: str) -> Duel:
    """The duel that a link or a button names, even if it has expired. Raises `NoDuel`."""
    if not (parts := _ID.fullmatch(duel_id)) or _check(parts[1]) != parts[2]:
        raise NoDuel(Why.MISTYPED)
    if (duel := await by_id(work, duel_id)) is None:
        raise NoDuel(Why.EXPIRED)
    if duel.challenger.who.user_id is None:
        raise NoDuel(Why.ERASED)
    return duel


async def to_accept(work: UnitOfWork, duel_id: str, user_id: UserId) -> Duel:
    """Raises `NoDuel` unless this person may play it now."""
    duel = await followed(work, duel_id)
    if duel.challenger.who.user_id == user_id:
        raise NoDuel(Why.OWN)
    if duel.rival_id not in (None, user_id):
        raise NoDuel(Why.PRIVATE)
    entries = await duels.entries_of(work.connection, duel.id)
    own = next((entry for entry in entries if entry.user_id == user_id), None)
    if own is not None and own.attempt is not None:
        raise NoDuel(Why.PLAYED)
    if work.clock.real_now() >= duel.expires_at:
        raise NoDuel(Why.EXPIRED)
    # Somebody whose game was set aside still has their place.
    if own is None and duel.is_full:
        raise NoDuel(Why.FULL)
    return duel


async def rivals_in(work: UnitOfWork, duel: Duel) -> list[Side]:
    """Those who have finished it, the latest last."""
    return [
        Side(Duellist(row.user_id, row.name or ""), formats.load(Attempt, row.attempt))
        for row in await duels.entries_of(work.connection, duel.id)
        if row.attempt is not None
    ]


async def _find(work: UnitOfWork, since: Moment, **columns: object) -> list[Duel]:
    return [
        Duel(
            row.id,
            Side(Duellist(row.user_id, row.name or ""), formats.load(Attempt, row.attempt)),
            row.rival_id,
            row.seed,
            Size(row.size),
            row.made_at + LINK_LASTS,
            row.taken,
        )
        for row in await duels.find(work.connection, since, **columns)
    ]
