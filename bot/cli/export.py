"""`cookieflip export`."""

import json
import os
import sys

from bot.host import problems, storage
from bot.host.problems import Problem
from bot.service.games.export import finished_games
from db.address import Address
from migrations.runner import Schema


async def export(address: Address, every_mode: bool = False) -> None:
    async with storage.as_it_is(address) as (engine, schema):
        if schema is Schema.MISSING:
            print(problems.no_games(address), file=sys.stderr)
            return
        if schema is Schema.NEWER:
            raise Problem(problems.NEWER_DATABASE)
        async with engine.connect() as connection:
            try:
                async for game in finished_games(connection, every_mode):
                    print(json.dumps(game), flush=True)
            except BrokenPipeError:
                # The reader, such as `head`, has had enough. Python would complain again at exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
