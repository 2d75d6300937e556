"""The game that a group is watching, which no other message may push out of sight."""

from bot.game.mode import Urgency, mode_of
from bot.game.state import Phase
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


def is_between_rounds(match: Match) -> bool:
    """Nobody is tapping against a clock, and the board has settled where it should be."""
    cue, display = match.cue(PUBLIC), match.display(PUBLIC)
    return cue is not None and not cue.pinned and is_on_show(match, PUBLIC) and not display.repost


def _is_watched(match: Match) -> bool:
    return mode_of(match.game).urgency is Urgency.LIVE and match.game.phase in _WATCHED
