"""Messages that are no game's screen. They wait in the outbox until they are sent."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AliasChoices, Field, TypeAdapter

from bot.chat.content import Content
from bot.game.ids import ChatId, ThreadId, is_group, owner_of, private_chat
from bot.game.waits import Moment
from bot.service.games import reminders
from bot.service.games.preconditions import Precondition
from bot.service.records import outbox
from bot.service.records.outbox import OutboxEntry
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork

# Format 2 stored it under the second name.
_EITHER_NAME = AliasChoices("precondition", "premise")


@dataclass(frozen=True, slots=True)
class Notice:
    content: Content
    thread_id: ThreadId | None = None
    replaces: tuple[ChatId, int] | None = None
    """The chat and id of a menu to edit, instead of sending."""
    silent: bool = False
    precondition: Annotated[Precondition | None, Field(validation_alias=_EITHER_NAME)] = None
    """If this no longer holds when its turn comes, it is not sent."""
    removes: bool = False
    """What it replaces is deleted, and edited only if that is not allowed."""
    stale_at: Moment | None = None
    """By the system's clock. It is not sent after that."""
    lost_picture: bool = False
    """The chat forbids photos, so this is only the caption."""
    card: str | None = None
    """The id of a card, which is drawn in place of `content` when its turn comes."""


_NOTICE = TypeAdapter(Notice)


async def post(work: UnitOfWork, chat_id: ChatId, notice: Notice, *, urgent: bool = False) -> None:
    """Sent once the transaction commits. Repeating a command or a tap piles nothing up.

    `urgent` is for what has changed a game, and so cannot be had again by asking again.
    """
    names = notice.content.names
    if not is_group(chat_id) and not notice.removes:
        names += (owner_of(chat_id),)
    await outbox.add(work, outbox_entry(chat_id, notice), urgent=urgent, names=names)


async def post_in_private(
    work: UnitOfWork, person: Person, content: Content, precondition: Precondition | None = None
) -> None:
    """For news that they did not ask for just now, so it is silent in their quiet hours."""
    silent = reminders.is_quiet(person, work.clock.real_now())
    await post(
        work,
        private_chat(person.user_id),
        Notice(content, silent=silent, precondition=precondition),
    )


def outbox_entry(chat_id: ChatId, notice: Notice) -> OutboxEntry:
    edits = None if notice.replaces is None else "{}:{}".format(*notice.replaces)
    return OutboxEntry(chat_id, _NOTICE.dump_json(notice).decode(), edits, subject=notice.card)


def read_notice(body: str) -> Notice:
    return _NOTICE.validate_json(body)
