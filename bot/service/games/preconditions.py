"""What must still be true when a waiting notice is sent. If it is not, the notice is dropped."""

from dataclasses import dataclass

from bot.game import majority
from bot.game.ids import ChatId, ThreadId
from bot.game.state import Game, Phase
from bot.service.games import finding
from bot.service.matches.match import Place
from bot.service.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Precondition:
    """A summary of a chat's games, stored with a notice and compared when the notice is sent."""

    chat_id: ChatId
    thread_id: ThreadId | None
    detailed: bool
    """True if `facts` includes each game's phase and its requests to stop or kick."""
    facts: str
    game_id: str | None = None
    """If set, only this game is compared."""


async def current(
    work: UnitOfWork, place: Place, *, detailed: bool, game_id: str | None = None
) -> Precondition:
    matches = [m for m in await finding.running_at(work, place) if game_id in (None, m.id)]
    facts = sorted(match.id + (_details(match.game) if detailed else "") for match in matches)
    return Precondition(place.chat_id, place.thread_id, detailed, " ".join(facts), game_id)


async def holds(work: UnitOfWork, precondition: Precondition) -> bool:
    place = Place(precondition.chat_id, precondition.thread_id)
    return precondition == await current(
        work, place, detailed=precondition.detailed, game_id=precondition.game_id
    )


def _details(game: Game) -> str:
    players = [game.players[seat] for seat in game.people]
    details = [game.phase.value] if game.phase in (Phase.LOBBY, Phase.PAUSED) else []
    if any(player.asked_to_stop_in is not None for player in players):
        details.append(f"stop{majority.stop_requests_missing(game)}")
    for seat in game.people:
        if game.players[seat].removal_asked:
            details.append(f"remove{seat}-{majority.removal_requests_missing(game, seat)}")
    return "".join(f":{detail}" for detail in details)
