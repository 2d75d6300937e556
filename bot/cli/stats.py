"""`cookieflip stats`. It only reads, so it is safe beside a running bot."""

import json
import sys
from dataclasses import asdict

from bot.host import problems, storage
from bot.host.problems import Problem
from bot.service.clock import Clock
from bot.service.games.usage import Usage, measure
from db.address import Address
from migrations.runner import Schema

VERSION = 1


async def stats(address: Address, as_json: bool, clock: Clock | None = None) -> None:
    usage = Usage()
    async with storage.as_it_is(address) as (engine, schema):
        if schema is Schema.NEWER:
            raise Problem(problems.NEWER_DATABASE)
        if schema is Schema.MISSING:
            print(problems.no_games(address), file=sys.stderr)
        else:
            async with engine.connect() as connection:
                usage = await measure(connection, (clock or Clock()).now())
    figures = asdict(usage)
    if as_json:
        print(json.dumps({"version": VERSION} | figures))
    else:
        games = figures.pop("games")
        print(_table(figures), _table(games), sep="\n\n")


def _table(rows: dict[str, dict[str, int]]) -> str:
    headings = [name.replace("_", " ") for name in next(iter(rows.values()))]
    lines = [["", *headings], *([name, *map(str, row.values())] for name, row in rows.items())]
    return "\n".join(f"{name:<9}" + "".join(f"{c:>13}" for c in cells) for name, *cells in lines)
