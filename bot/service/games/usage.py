"""How much the bot is played. docs/operations.md defines each figure."""

from dataclasses import dataclass, field

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.guests import CrowdMode
from bot.game.mode import MODES
from bot.game.state import Termination
from bot.game.waits import DAY, Moment
from db import usage

WEEK = 7 * DAY
# This is how `formats.py` writes a win. People's text cannot match, as its quotes are escaped.
_WON = f'"termination":"{Termination.WON}"'


@dataclass(frozen=True, slots=True)
class Activity:
    total: int = 0
    active: int = 0
    week_before: int = 0
    came_back: int = 0


@dataclass(slots=True)
class Games:
    begun: int = 0
    running: int = 0
    finished: int = 0
    won: int = 0


def _no_games() -> dict[str, Games]:
    return {name: Games() for name in MODES}


@dataclass(frozen=True, slots=True)
class Usage:
    groups: Activity = Activity()
    players: Activity = Activity()
    games: dict[str, Games] = field(default_factory=_no_games)


async def measure(connection: AsyncConnection, now: Moment) -> Usage:
    weeks, games = (now - WEEK, now - 2 * WEEK), _no_games()
    names = {(mode.category, mode.played_alone): name for name, mode in MODES.items()}
    for category, private, begun, running, finished, won in await usage.games_by_mode(
        connection, _WON
    ):
        tally = games.setdefault(names.get((category, bool(private)), category), Games())
        tally.begun += begun
        tally.running += running
        tally.finished += finished
        tally.won += won
    guest_modes = [mode.category for mode in MODES.values() if isinstance(mode, CrowdMode)]
    groups = Activity(*await usage.groups(connection, *weeks, guest_modes))
    return Usage(groups, Activity(*await usage.players(connection, *weeks)), games)
