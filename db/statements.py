"""The statements that Postgres and SQLite spell differently."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Executable,
    Table,
    any_,
    bindparam,
    delete,
    exists,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Values = Mapping[str, Any]


def insert_into(dialect: str, table: Table) -> postgresql.Insert | sqlite.Insert:
    return postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)


def one_of(dialect: str, column: Column[Any], parameter: str) -> ColumnElement[bool]:
    """IN would have Postgres prepare a statement for each length of the list."""
    if dialect == "postgresql":
        return column == any_(bindparam(parameter, type_=postgresql.ARRAY(column.type)))
    return column.in_(bindparam(parameter, expanding=True))


async def upsert(connection: AsyncConnection, table: Table, rows: Sequence[Values]) -> None:
    if rows:
        await connection.execute(_upsert(connection.dialect.name, table), rows)


@cache
def _upsert(dialect: str, table: Table) -> Executable:
    insert = insert_into(dialect, table)
    rest = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)


async def move_rows(connection: AsyncConnection, table: Table, old: int, new: int) -> None:
    """Move rows to another `chat_id`. If the new chat has a row with the same key, it is kept."""
    other = table.alias()
    same_key = [other.c[c.name] == (new if c.name == "chat_id" else c) for c in table.primary_key]
    movable = update(table).filter_by(chat_id=old).where(~exists().where(*same_key))
    await connection.execute(movable.values(chat_id=new))
    await connection.execute(delete(table).filter_by(chat_id=old))
