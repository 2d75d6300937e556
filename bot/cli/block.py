"""`cookieflip block` and `cookieflip unblock`. A running bot obeys from its next update."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.host import problems, storage
from bot.host.problems import Problem
from db import blocks
from db.address import Address
from migrations.runner import Schema


async def block(address: Address, chat_id: int) -> None:
    async with _transaction(address) as connection:
        await blocks.add(connection, chat_id)
    print(f"{_name(chat_id)} is blocked. `cookieflip unblock {chat_id}` undoes that.")


async def unblock(address: Address, chat_id: int) -> None:
    async with _transaction(address) as connection:
        if not await blocks.remove(connection, chat_id):
            listed = ", ".join(map(str, await blocks.all_ids(connection))) or "none"
            raise Problem(f"{_name(chat_id)} is not blocked. The blocked ids are: {listed}.")
    print(f"{_name(chat_id)} is no longer blocked.")


def _name(chat_id: int) -> str:
    return f"Group {chat_id}" if chat_id < 0 else f"Person {chat_id}"


@asynccontextmanager
async def _transaction(address: Address) -> AsyncIterator[AsyncConnection]:
    async with storage.as_it_is(address) as (engine, schema):
        if schema is Schema.NEWER:
            raise Problem(problems.NEWER_DATABASE)
        if schema is not Schema.CURRENT:
            raise Problem(
                f"This version of the bot has not run on {address} yet, "
                "so check DATABASE_URL, or start the bot first."
            )
        async with engine.begin() as connection:
            yield connection
