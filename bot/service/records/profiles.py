"""People and groups, with their settings."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from bot.game.board import Size
from bot.game.ids import ChatId, UserId
from bot.game.moves import Join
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
    own_zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    reachable: bool = False
    played_from: ChatId | None = None
    has_played: bool = False
    """They have been through a game, so they get no more hints."""
    reminder_offered: bool = False
    boards_in_words: bool = False
    """They use a screen reader, so boards in their private chat also come as text."""
    votes_in_group: bool = False
    """In their last live game they ended up voting in the group, and not in private."""
    turn_at: int | None = None
    """When they were told to come back, because too many people were playing alone."""
    group_zone: str | None = None
    """The time zone of the group in `played_from`. It is read with the person, and never saved."""

    @property
    def zone(self) -> str | None:
        """The time zone of all their dates and hours. None is UTC."""
        return self.own_zone or self.group_zone

    def joining(self, name: str) -> Join:
        return Join(name, not self.has_played, self.boards_in_words, self.votes_in_group)

    def is_quiet_hour(self, hour: int) -> bool:
        if self.quiet_from is None or self.quiet_until is None:
            return False
        return (hour - self.quiet_from) % 24 < (self.quiet_until - self.quiet_from) % 24

    def waking_hour(self, hour: int) -> int:
        """Return this hour, or the end of their quiet hours if it falls within them."""
        return (self.quiet_until or 0) if self.is_quiet_hour(hour) else hour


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
    announces_month: bool = True
    size: int = Size.CLASSIC.value
    nights_offered: bool = False

    @property
    def rules(self) -> Rules:
        return Rules(
            self.target,
            self.seats,
            self.equal_turns,
            self.pace,
            every_finder=self.every_finder,
            size=Size(self.size),
        )


async def person(work: UnitOfWork, user_id: UserId) -> Person:
    """Somebody of whom nothing is stored has the defaults."""
    return await _stored(work, user_id) or Person(user_id)


async def _stored(work: UnitOfWork, user_id: UserId) -> Person | None:
    if (row := await profiles.person(work.connection, user_id)) is None:
        return None
    fields = dict(row)
    return Person(own_zone=fields.pop("zone"), **fields)


async def is_known(work: UnitOfWork, user_id: UserId) -> bool:
    return await profiles.person(work.connection, user_id) is not None


async def save_person(work: UnitOfWork, changed: Person) -> None:
    row = asdict(changed)
    row["zone"] = row.pop("own_zone")
    del row["group_zone"]
    await profiles.save_person(work.connection, row)


async def forget(work: UnitOfWork, user_id: UserId) -> None:
    """Delete only the profile. `erasure.py` removes a person from everything."""
    await profiles.delete_person(work.connection, user_id)


async def meet(
    work: UnitOfWork, user_id: UserId, name: str, language: str | None, private: bool
) -> Person:
    """Update the profile of somebody who plays or writes to us. Onlookers are never stored."""
    return await refresh(work, await person(work, user_id), name, language, private)


async def refresh(
    work: UnitOfWork, known: Person, name: str, language: str | None, private: bool
) -> Person:
    """Like `meet`, for a profile that has already been read."""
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
    known = await _stored(work, user_id)
    if known is not None and known.reachable != reachable:
        await save_person(work, replace(known, reachable=reachable))


async def group(work: UnitOfWork, chat_id: ChatId) -> Group | None:
    row = await profiles.group(work.connection, chat_id)
    return None if row is None else Group(**row)


async def current_ids(work: UnitOfWork, chat_ids: Collection[ChatId]) -> list[ChatId]:
    """The same groups, each by its new id if it has become a supergroup."""
    moved = await profiles.new_ids(work.connection, chat_ids)
    return [ChatId(moved.get(chat_id, chat_id)) for chat_id in chat_ids]


async def save_group(work: UnitOfWork, changed: Group) -> None:
    await profiles.save_group(work.connection, asdict(changed))


async def enter_group(work: UnitOfWork, chat_id: ChatId, title: str, first_language: str) -> Group:
    known = await group(work, chat_id)
    entered = replace(known or Group(chat_id, title, first_language), title=title)
    if entered != known:
        await save_group(work, entered)
    return entered
