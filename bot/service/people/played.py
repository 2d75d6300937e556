"""What a profile remembers of play: that there has been some, and from which group."""

from collections.abc import Collection

from bot.game.ids import ChatId, UserId
from bot.service.matches.match import Match
from bot.service.records import profiles, schedules
from bot.service.unit_of_work import UnitOfWork
from db.profiles import set_has_played, set_played_from


async def played_from(work: UnitOfWork, chat_id: ChatId, user_ids: Collection[UserId]) -> None:
    """Somebody who has set no time zone has that of the group that they last played from."""
    if moved := await set_played_from(work.connection, chat_id, user_ids):
        await schedules.follow_group(work, chat_id, moved)


async def game_ended(work: UnitOfWork, match: Match) -> None:
    game = match.game
    if not game.rounds_scored:
        return
    players = [game.players[seat].user_id for seat in game.people]
    await set_has_played(work.connection, players)
    group = None if match.place.private else await profiles.group(work, match.place.chat_id)
    # A group that has set no time zone says nothing about where its players live.
    if group is not None and group.zone is not None:
        await played_from(work, group.chat_id, players)
