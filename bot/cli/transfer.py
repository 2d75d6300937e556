"""The copying that `backup`, `restore` and `copy-db` share."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.cli.progress import ROWS_IN_A_LONG_JOB, Progress
from bot.host import problems, storage
from bot.host.problems import Problem
from db import copying
from db.address import Address
from db.engine import DATABASE_ERRORS, explain
from db.leadership import try_to_lead
from migrations.runner import Schema, revision_of, upgrade_in


class NotEmpty(Exception):
    """The message says what the database holds. The command adds what to do about it."""


@dataclass(frozen=True)
class Contents:
    rows: dict[str, int]
    """The number of rows in each table."""

    def __str__(self) -> str:
        nouns = {"games": "game", "rounds": "round", "groups": "group", "people": "player"}
        games, rounds, groups, players = (
            _counted(self.rows.get(table, 0), noun) for table, noun in nouns.items()
        )
        return f"{games}, {rounds}, {groups} and {players}"


async def copy_into_empty(source: AsyncConnection, target: AsyncConnection) -> Contents:
    """Creates the tables at the source's revision, and copies every row. The caller commits."""
    others = {table.name for table in await copying.all_tables(target)}
    await upgrade_in(target, await revision_of(source))
    tables = [table for table in await copying.all_tables(target) if table.name not in others]
    rows = await copying.count_rows(source, tables)
    progress = Progress("Copying", sum(rows.values()), ROWS_IN_A_LONG_JOB)
    await copying.copy_rows(source, target, tables, progress.advance)
    if await copying.count_rows(target, tables) != rows:
        raise Problem("Some rows went missing from the copy, so it was not kept.")
    return Contents(rows)


async def fill(target: Address, source: AsyncEngine, replace: bool) -> Contents:
    """Makes the target a copy of the source in one transaction, so a failure changes nothing."""
    running = bot_is_running(target)
    async with storage.for_writing(target, if_in_use=running) as engine:
        try:
            # While we hold the leader's lock, no bot can play on the target.
            async with try_to_lead(engine) as leadership:
                if leadership is None:
                    raise Problem(running)
                async with source.connect() as reading, leadership.transaction() as writing:
                    await copying.allow_pauses(writing)
                    await _empty(target, writing, replace)
                    return await copy_into_empty(reading, writing)
        except DATABASE_ERRORS as error:
            raise Problem(
                f"Cannot copy into {target} ({explain(error)}). It is as it was before."
            ) from None


async def _empty(address: Address, connection: AsyncConnection, replace: bool) -> None:
    """Drops our tables, which also undoes the migrations of a newer release."""
    # After the upgrade, an older release's tables have the names that we know.
    schema = await upgrade_in(connection)
    if schema is Schema.FOREIGN:
        raise Problem(problems.FOREIGN_DATABASE)
    if schema is Schema.NEWER and not replace:
        raise NotEmpty(f"A newer version of Cookieflip has written to {address}")
    tables = await copying.own_tables(connection, from_newer_release=schema is Schema.NEWER)
    if not replace and await copying.has_been_used(connection, tables):
        held = Contents(await copying.count_rows(connection, tables))
        raise NotEmpty(f"The database, {address}, is not empty: it holds {held}")
    await copying.drop_tables(connection, tables)


def bot_is_running(address: Address) -> str:
    return f"A bot is running on {address}, so stop it first."


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
