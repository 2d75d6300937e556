"""What a use case that answers nobody may have to say. The chat layer finds the words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from bot.game.ids import UserId
from bot.service.games.match import Match, Place, Posted

if TYPE_CHECKING:
    from bot.service.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Audience:
    """Who should hear of a game, as far as can be told of one that may be unreadable."""

    game_id: str
    place: Place
    in_private: Sequence[UserId]


class Announcer(Protocol):
    async def set_aside(self, work: "UnitOfWork", audience: Audience) -> None: ...

    async def resumed(self, work: "UnitOfWork", audience: Audience) -> None: ...

    async def take_down(self, work: "UnitOfWork", match: Match, posted: Posted) -> None:
        """Remove a message that its game is about to lose track of."""
