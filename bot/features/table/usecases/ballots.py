"""Who needs a ballot in their private chat, in this live game and in the next."""

from contextlib import suppress

from bot.features.table.rules.live import LIVE
from bot.features.table.rules.moves import AskForBallot
from bot.game.ids import UserId
from bot.game.moves import Refused
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.matches.match import Match
from bot.service.unit_of_work import UnitOfWork
from db.profiles import set_votes_in_group


async def remember(work: UnitOfWork, match: Match) -> None:
    if match.game.mode == LIVE.name and match.game.round:
        for player in match.game.players:
            await set_votes_in_group(work.connection, player.user_id, player.votes_in_group)


async def bring_back(work: UnitOfWork, match: Match, user_id: UserId) -> None:
    if match.game.mode == LIVE.name:
        with suppress(Refused):
            await submit(work, match, PlayerMove(user_id, AskForBallot(), work.clock.now()))
