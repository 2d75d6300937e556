"""`cookieflip retry` and `cookieflip discard`. Both are safe beside a running bot."""

import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.host import problems, storage
from bot.host.problems import Problem
from bot.service.matches.guests import load_whole
from db import broken_games, games
from db.address import Address
from migrations.runner import Schema


async def retry(address: Address, named: Sequence[str]) -> int:
    """Marks the games for the running bot to bring back. Returns the exit status."""
    async with _set_aside(address, named) as (engine, game_ids):
        async with engine.connect() as connection:
            faults = {game_id: await _fault_in(connection, game_id) for game_id in game_ids}
        # SQLite waits for the bot's write only in a transaction that has not read anything yet.
        async with engine.begin() as connection:
            await broken_games.mark(
                connection, [g for g in game_ids if not faults[g]], broken_games.TO_RETRY
            )
    for game_id, fault in faults.items():
        if fault:
            print(f"{game_id} stays aside: {fault}.", file=sys.stderr)
        else:
            print(f"{game_id} will be brought back, once the bot is running and its chat is free.")
    if not game_ids:
        print("No game is set aside.")
    return 1 if any(faults.values()) else 0


async def discard(address: Address, named: Sequence[str]) -> None:
    async with _set_aside(address, named) as (engine, game_ids), engine.begin() as connection:
        await broken_games.discard(connection, game_ids)
    print(f"Deleted {', '.join(game_ids)}.")


@asynccontextmanager
async def _set_aside(
    address: Address, named: Sequence[str]
) -> AsyncIterator[tuple[AsyncEngine, list[str]]]:
    """Opens the database, and gives the named games, or all that are set aside if none is named."""
    async with storage.as_it_is(address) as (engine, schema):
        if schema is Schema.MISSING:
            raise Problem(problems.no_games(address))
        if schema is Schema.NEWER:
            raise Problem(problems.NEWER_DATABASE)
        async with engine.connect() as connection:
            known = await broken_games.phases(connection)
        for game_id in named:
            if game_id not in known:
                raise Problem(
                    f"{game_id} is not set aside; `cookieflip doctor` lists those that are."
                )
        yield engine, list(dict.fromkeys(named or known))


async def _fault_in(connection: AsyncConnection, game_id: str) -> str | None:
    try:
        state, _ = (await games.load(connection, [game_id]))[game_id]
        await load_whole(connection, state)
    except ValueError as error:
        return str(error)
    except KeyError:
        return "it has just been deleted"
    return None
