"""Moving rows: to a group's new id, away from an erased person, or into another database."""

from collections.abc import Collection

from sqlalchemy import delete, func, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from db import tables


async def move_chat(connection: AsyncConnection, old: int, new: int) -> None:
    """Everything but the games, whose stored state names the chat too."""
    await connection.execute(delete(tables.groups).filter_by(chat_id=old))
    for table in (tables.outbox, tables.results, tables.standings, tables.careers, tables.rivals):
        await connection.execute(update(table).filter_by(chat_id=old).values(chat_id=new))


async def hand_records_to(
    connection: AsyncConnection, chat_id: int, user_id: int, nobody: int
) -> None:
    """Keep one chat's figures adding up, under an id that stands for no one."""
    for table in (tables.results, tables.standings):
        theirs = update(table).filter_by(chat_id=chat_id, user_id=user_id)
        await connection.execute(theirs.values(user_id=nobody))
    against = update(tables.rivals).filter_by(chat_id=chat_id, rival_id=user_id)
    await connection.execute(against.values(rival_id=nobody))
    for table in (tables.careers, tables.rivals):
        await connection.execute(delete(table).filter_by(chat_id=chat_id, user_id=user_id))


async def erase_person(
    connection: AsyncConnection, user_id: int, traces: Collection[str], chat_ids: Collection[int]
) -> None:
    """Delete their profile, and any set-aside update, or notice in their chats, with a trace."""
    inbox, outbox = tables.inbox, tables.outbox
    await connection.execute(delete(tables.people).filter_by(user_id=user_id))
    named = or_(*(inbox.c.payload.contains(trace, autoescape=True) for trace in traces))
    await connection.execute(update(inbox).where(~inbox.c.pending, named).values(payload=None))
    named = or_(*(outbox.c.body.contains(trace, autoescape=True) for trace in traces))
    await connection.execute(delete(outbox).where(named, outbox.c.chat_id.in_(chat_ids)))
    await connection.execute(delete(outbox).filter_by(chat_id=user_id))


async def delete_games(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    await connection.execute(delete(tables.games).where(tables.games.c.id.in_(game_ids)))


async def is_empty(connection: AsyncConnection) -> bool:
    """A bot that was started and never used has left only a heartbeat, which is no loss."""
    for table in tables.metadata.sorted_tables:
        if table not in (tables.heartbeat, tables.outages) and await connection.scalar(
            select(func.count()).select_from(table)
        ):
            return False
    return True


async def copy_all(source: AsyncConnection, target: AsyncConnection) -> dict[str, int]:
    """Copy every table into an empty Postgres, and return the rows copied from each."""
    copied = {}
    for table in tables.metadata.sorted_tables:
        await target.execute(delete(table))
        copied[table.name] = 0
        async for rows in (await source.stream(select(table))).mappings().partitions(1000):
            await target.execute(insert(table), [dict(row) for row in rows])
            copied[table.name] += len(rows)
    for table in (tables.inbox, tables.outbox):
        sequence = func.pg_get_serial_sequence(table.name, "id")
        await target.execute(select(func.setval(sequence, func.max(table.c.id))))
    return copied
