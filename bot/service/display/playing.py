"""The game that a chat is watching, which no other message may push out of sight."""

from bot.game.ids import UserId
from bot.game.mode import Urgency, mode_of
from bot.game.state import Phase
from bot.game.waits import PUBLIC_DELIVERY, Wait
from bot.service.matches.match import PUBLIC, Match, Place
from bot.service.matches.planner import is_on_show
from bot.service.unit_of_work import UnitOfWork
from db import games

_WATCHED = (Phase.STUDY, Phase.FLIP, Phase.POINT, Phase.VOTE, Phase.REVEAL)


async def at(work: UnitOfWork, place: Place) -> Match | None:
    """The game that is against the clock in this group or topic. Its guests are not loaded."""
    if place.private:
        return None
    await work.flush()
    for game_id in await games.running_in_chat(work.connection, place.chat_id):
        match = await work.stored(game_id)
        if match is not None and match.place.topic == place.topic and _is_watched(match):
            return match
    return None


async def in_private(work: UnitOfWork, user_id: UserId) -> Match | None:
    """The game that is against a short clock in their private chat. Its guests are not loaded."""
    await work.flush()
    await work.fetch(game_ids := await games.running_of_person(work.connection, user_id))
    for game_id in game_ids:
        match = await work.stored(game_id)
        clock = None if match is None else _private_clock(match, user_id)
        if clock is not None and clock.due <= work.clock.now() + PUBLIC_DELIVERY:
            return match
    return None


def _private_clock(match: Match, user_id: UserId) -> Wait | None:
    game, audience = match.game, match.audience_in_private(user_id)
    if audience not in match.displays or match.displays[audience].refused is not None:
        return None
    if audience == PUBLIC:
        return game.wait if game.phase in _WATCHED else None
    if (seat := game.seat_of(user_id)) is None:
        return None
    if _is_watched(match) and seat in mode_of(game).awaited(game):
        return game.wait  # A flipper plays in private, against the group's clock.
    return mode_of(game).private_clock(game, seat)


def is_between_rounds(match: Match) -> bool:
    """Nobody is tapping against a clock, and the board has settled where it should be."""
    # Outside live games, only a reveal leaves time to spare.
    if not _is_watched(match) and match.game.phase is not Phase.REVEAL:
        return False
    cue, display = match.cue(PUBLIC), match.display(PUBLIC)
    return cue is not None and not cue.pinned and is_on_show(match, PUBLIC) and not display.repost


def _is_watched(match: Match) -> bool:
    return mode_of(match.game).urgency is Urgency.LIVE and match.game.phase in _WATCHED
