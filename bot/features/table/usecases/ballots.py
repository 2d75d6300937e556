"""Remembering from one live game to the next who needs no ballot in their private chat."""

from bot.features.table.rules.live import LIVE
from bot.service.matches.match import Match
from bot.service.unit_of_work import UnitOfWork
from db.profiles import set_votes_in_group


async def remember(work: UnitOfWork, match: Match) -> None:
    if match.game.mode == LIVE.name and match.game.round:
        for player in match.game.players:
            await set_votes_in_group(work.connection, player.user_id, player.votes_in_group)
