"""Reading many games when one of them may be broken."""

from collections.abc import Sequence

from bot.service.games.match import Match
from bot.service.runtime.unit_of_work import UnitOfWork


async def read_what_we_can(
    work: UnitOfWork, game_ids: Sequence[str]
) -> tuple[list[Match], list[str]]:
    """The games, and the ids of those whose stored state cannot be read."""
    await work.fetch(game_ids)
    matches, broken = [], []
    for game_id in game_ids:
        try:
            if (match := await work.match(game_id)) is not None:
                matches.append(match)
        except ValueError:
            broken.append(game_id)
    return matches, broken
