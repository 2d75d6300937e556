"""What a notice takes for granted, so that one that has waited is not sent once it is untrue."""

from dataclasses import dataclass

from bot.game import majority
from bot.game.ids import ChatId
from bot.game.state import Game, Phase
from bot.service.games import finding
from bot.service.games.match import Place
from bot.service.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Premise:
    """It is stored with the notice."""

    chat_id: ChatId
    thread_id: int | None
    detailed: bool
    """Not only which games are on, but whether each is in play, and how its requests stand."""
    facts: str
    game_id: str | None = None
    """Set if the other games there do not matter."""


async def as_things_stand(
    work: UnitOfWork, place: Place, *, detailed: bool, game_id: str | None = None
) -> Premise:
    matches = [m for m in await finding.running_at(work, place) if game_id in (None, m.id)]
    facts = sorted(match.id + (_details(match.game) if detailed else "") for match in matches)
    return Premise(place.chat_id, place.thread_id, detailed, " ".join(facts), game_id)


async def holds(work: UnitOfWork, premise: Premise) -> bool:
    place = Place(premise.chat_id, premise.thread_id)
    return premise == await as_things_stand(
        work, place, detailed=premise.detailed, game_id=premise.game_id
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
