"""Messages that are no game's screen. They wait in the outbox until they are sent."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.chat.content import Content
from bot.service.runtime.unit_of_work import UnitOfWork
from db import outbox

MOST_COPIES_WAITING = 3


@dataclass(frozen=True, slots=True)
class Notice:
    content: Content
    thread_id: int | None = None
    replaces: tuple[int, int] | None = None
    """The chat and id of a menu to edit, instead of sending."""
    silent: bool = False


_NOTICE = TypeAdapter(Notice)


async def post(work: UnitOfWork, chat_id: int, notice: Notice) -> None:
    """Sent once the transaction commits. Repeating a command or a tap piles nothing up."""
    body = _NOTICE.dump_json(notice).decode()
    if notice.replaces is not None:
        # Only a menu's latest page matters. Quotes in people's text are escaped, so cannot match.
        same_menu = '"replaces":[{},{}]'.format(*notice.replaces)
        await outbox.remove_containing(work.connection, chat_id, same_menu)
    elif await outbox.count_copies(work.connection, chat_id, body) >= MOST_COPIES_WAITING:
        return
    notice_id = await outbox.add(work.connection, chat_id, body, work.clock.now())
    work.changes.notices.append((notice_id, chat_id))


def read_notice(body: str) -> Notice:
    return _NOTICE.validate_json(body)
