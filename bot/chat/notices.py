"""Notices are messages other than a game's screens. They wait in the outbox until they are sent."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import AliasChoices, Field, TypeAdapter

from bot.chat.content import Content
from bot.game.ids import ChatId, ThreadId, is_group, owner_of, private_chat
from bot.game.waits import Moment
from bot.service.games import reminders
from bot.service.games.preconditions import Precondition
from bot.service.records import outbox, passing
from bot.service.records.outbox import OutboxEntry
from bot.service.records.profiles import Person
from bot.service.unit_of_work import Reason, UnitOfWork

# Notices stored by earlier releases use the second name.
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
    """True to delete the message in `replaces`. It is edited only if deleting is not allowed."""
    stale_at: Moment | None = None
    """The time, by the system's clock, after which it is no longer sent."""
    lost_picture: bool = False
    """The chat forbids photos, so this is only the caption."""
    card: str | None = None
    """The id of a card, which is drawn in place of `content` when its turn comes."""
    scheduled: bool = False
    """A schedule posted it, so it goes to the main chat if its topic is closed or deleted."""
    urgent: bool = False
    """`post` sets it."""
    reply_to: int | None = None
    asked_here: bool = False
    """It answers a command or a tap in its own chat."""
    subject: str | None = None
    """It takes the place of the chat's last notice on this subject, whether sent or waiting."""
    fleeting: bool = False
    """It is deleted after a short while. It needs a `subject`."""
    waits_for_its_chat: bool = False
    """It is for a private chat that its owner has yet to open."""
    unasked: bool = False
    """It answers no command or tap of its reader's."""
    schedule: str | None = None
    """The kind of the chat's schedule, if this is its regular post, which people can ignore."""


@dataclass(frozen=True, slots=True)
class Cards:
    """A card is a message that a feature keeps up to date, and draws just before it is sent.

    Each of these handlers is called for every feature's cards, and must ignore unknown ids.
    """

    draw: Callable[[UnitOfWork, Notice, str], Awaitable[Notice | None]]
    """The third argument is the bot's username. It returns None if there is nothing to send."""
    delivered: Callable[[UnitOfWork, Notice, ChatId, int], Awaitable[None]]
    lost: Callable[[UnitOfWork, Notice], Awaitable[None]]
    """Called when the card's message turns out to have been deleted."""


CARDS: list[Cards] = []
"""It is filled when the features are installed."""
_NOTICE = TypeAdapter(Notice)


async def post(work: UnitOfWork, chat_id: ChatId, notice: Notice, *, urgent: bool = False) -> None:
    """Queue a notice for when the transaction commits. Repeats of one notice do not pile up.

    `urgent` is for news of a change to a game, which cannot be had by repeating the command.
    """
    names = notice.content.names
    if not is_group(chat_id) and not notice.removes:
        names += (owner_of(chat_id),)
    entry = outbox_entry(chat_id, replace(notice, urgent=urgent))
    await outbox.add(work, entry, _reason(notice, urgent), deletes=notice.removes, names=names)


def _reason(notice: Notice, urgent: bool) -> Reason:
    if notice.scheduled or (notice.card is not None and notice.unasked):
        return Reason.TIDINGS if urgent else Reason.ROUTINE
    if notice.unasked:
        return Reason.TIDINGS
    return Reason.NEWS if urgent else Reason.ANSWER


async def take_down(work: UnitOfWork, chat_id: ChatId, message_id: int) -> None:
    """Delete a message, or leave it as it is if that is not allowed."""
    await post(work, chat_id, Notice(Content(""), replaces=(chat_id, message_id), removes=True))


async def clear_away(work: UnitOfWork) -> int | None:
    """The job that takes down fleeting notices when their time is up."""
    due, next_due = await passing.take_due(work)
    for chat_id, message_id in due:
        await take_down(work, chat_id, message_id)
    return next_due


async def post_in_private(
    work: UnitOfWork, person: Person, content: Content, precondition: Precondition | None = None
) -> None:
    """Send news that they did not just ask for, silently if it is their quiet hours."""
    silent = reminders.is_quiet(person, work.clock.real_now())
    notice = Notice(content, silent=silent, precondition=precondition, unasked=True)
    await post(work, private_chat(person.user_id), notice)


def outbox_entry(chat_id: ChatId, notice: Notice) -> OutboxEntry:
    edits = None if notice.replaces is None else "{}:{}".format(*notice.replaces)
    body = _NOTICE.dump_json(notice).decode()
    return OutboxEntry(chat_id, body, edits, notice.card or notice.subject or _repeat_key(notice))


def _repeat_key(notice: Notice) -> str | None:
    """An answer that has to wait differs from its repeats only in when it was asked for."""
    if notice.reply_to is None and not notice.waits_for_its_chat:
        return None
    timeless = _NOTICE.dump_json(replace(notice, reply_to=None, stale_at=None))
    return hashlib.blake2b(timeless, digest_size=8).hexdigest()


def read_notice(body: str) -> Notice:
    return _NOTICE.validate_json(body)
