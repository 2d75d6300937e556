"""People and groups, with their settings."""

from dataclasses import asdict, dataclass, replace

from bot.game.ids import ChatId, UserId
from bot.game.state import SEATS, Rules
from bot.service.unit_of_work import UnitOfWork
from db import profiles


@dataclass(frozen=True, slots=True)
class Person:
    user_id: UserId
    name: str = ""
    telegram_language: str | None = None
    language: str | None = None
    """Their own choice, which overrides Telegram's."""
    zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    reachable: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    chat_id: ChatId
    title: str
    language: str
    pace: int = 1
    target: int = Rules().target
    seats: int = SEATS
    equal_turns: bool = False
    greeted: bool = False
    moved_from: ChatId | None = None
    every_finder: bool = False
    admins_open: bool = False
    """Only admins may open a game."""
    zone: str | None = None
    announces_champion: bool = True

    @property
    def rules(self) -> Rules:
        return Rules(
            self.target, self.seats, self.equal_turns, self.pace, every_finder=self.every_finder
        )


async def person(work: UnitOfWork, user_id: UserId) -> Person:
    """Somebody of whom nothing is stored has the defaults."""
    row = await profiles.person(work.connection, user_id)
    return Person(user_id) if row is None else Person(**row)


async def is_known(work: UnitOfWork, user_id: UserId) -> bool:
    return await profiles.person(work.connection, user_id) is not None


async def save_person(work: UnitOfWork, changed: Person) -> None:
    await profiles.save_person(work.connection, asdict(changed))


async def forget(work: UnitOfWork, user_id: UserId) -> None:
    """Delete only the profile. `erasure.py` removes a person from everything."""
    await profiles.delete_person(work.connection, user_id)


async def meet(
    work: UnitOfWork, user_id: UserId, name: str, language: str | None, private: bool
) -> Person:
    """Update the profile of somebody who plays or writes to us. Onlookers are never stored."""
    known = await person(work, user_id)
    met = replace(
        known,
        name=name,
        telegram_language=language or known.telegram_language,
        reachable=known.reachable or private,
    )
    if met != known:
        await save_person(work, met)
    return met


async def set_reachable(work: UnitOfWork, user_id: UserId, reachable: bool) -> None:
    row = await profiles.person(work.connection, user_id)
    if row is not None and row["reachable"] != reachable:
        await save_person(work, replace(Person(**row), reachable=reachable))


async def group(work: UnitOfWork, chat_id: ChatId) -> Group | None:
    row = await profiles.group(work.connection, chat_id)
    return None if row is None else Group(**row)


async def save_group(work: UnitOfWork, changed: Group) -> None:
    await profiles.save_group(work.connection, asdict(changed))


async def enter_group(work: UnitOfWork, chat_id: ChatId, title: str, first_language: str) -> Group:
    known = await group(work, chat_id)
    entered = replace(known or Group(chat_id, title, first_language), title=title)
    if entered != known:
        await save_group(work, entered)
    return entered
