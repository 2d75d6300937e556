"""Opening a game that is played alone."""

from contextlib import suppress

from bot.game.mode import mode_of
from bot.game.moves import Pause, Refused
from bot.game.solo.mode import SoloMode
from bot.game.state import Game, Player
from bot.service.games import finding
from bot.service.games.actions import PlayerMove
from bot.service.games.opening import open_match
from bot.service.games.submit import submit
from bot.service.matches.match import Match, Place
from bot.service.records.profiles import Person
from bot.service.unit_of_work import UnitOfWork


def player(person: Person) -> Player:
    return Player(
        person.user_id, person.name, newcomer=not person.has_played, listens=person.boards_in_words
    )


async def open_alone(work: UnitOfWork, place: Place, language: str, game: Game) -> Match:
    """Pause their other runs, which would go on unwatched. Raises `Refused` if there is no room."""
    others = await finding.running_at(work, place)
    match = await open_match(work, place, language, game)
    for other in others:
        if isinstance(mode_of(other.game), SoloMode):
            with suppress(Refused):
                pause = PlayerMove(game.players[0].user_id, Pause(), work.clock.now())
                await submit(work, other, pause)
    return match
