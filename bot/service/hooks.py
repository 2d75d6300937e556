"""What the service layer tells the features. Each hook runs in the transaction that caused it."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.ids import ChatId, UserId
from bot.game.state import Game
from bot.service.matches.match import Match, Place, Posted
from bot.service.unit_of_work import UnitOfWork

ByChat = Mapping[ChatId, Collection[UserId]]
Job = Callable[[UnitOfWork], Awaitable[int | None]]
"""Returns when to run again. It also runs at each start, and when `Changes.jobs` names it."""


@dataclass(frozen=True, slots=True)
class Recipients:
    """Who should hear news of a game. The game itself may be unreadable."""

    game_id: str
    place: Place
    in_private: Sequence[UserId]


async def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Hooks:
    game_opened: Callable[[UnitOfWork, Match], Awaitable[None]] = _nothing
    record_result: Callable[[AsyncConnection, Match], Awaitable[Game | None]] = _nothing
    """Writes a finished game into the scoreboards. It runs again if they are rebuilt."""
    game_ended: Callable[[UnitOfWork, Match], Awaitable[Game | None]] = _nothing
    """Runs once, after `record_result`. Either may return the game with more in `mode_state`."""
    offer_after: Callable[[UnitOfWork, Match], Awaitable[tuple[str, str] | None]] = _nothing
    """A mode asks this when a game has gone well. Gives a label and button data for its ending."""
    screen_wanted: Callable[[UnitOfWork, Match, UserId], Awaitable[None]] = _nothing
    """A player has opened the game in private, where it has no screen for them."""
    possible_winners: Callable[[Game], Sequence[UserId]] = lambda _: ()
    """Who could win if this game can end in its present phase. It runs after every move."""
    game_set_aside: Callable[[UnitOfWork, Recipients], Awaitable[None]] = _nothing
    game_brought_back: Callable[[UnitOfWork, Recipients], Awaitable[None]] = _nothing
    message_abandoned: Callable[[UnitOfWork, Match, Posted], Awaitable[None]] = _nothing
    """A game is about to lose track of this message, so it should be taken down."""
    member_left: Callable[[UnitOfWork, ChatId, UserId], Awaitable[None]] = _nothing
    members_changed: Callable[[UnitOfWork, ByChat], Awaitable[None]] = _nothing
    """These people have come into a group or left it, or have been struck there or put back."""
    erase_person: Callable[[UnitOfWork, UserId], Awaitable[None]] = _nothing
    """Runs at the start of every step of an erasure, so it must be safe to repeat."""
    language_changed: Callable[[UnitOfWork, ChatId], Awaitable[None]] = _nothing
    """A group has chosen another language."""
    move_group: Callable[[UnitOfWork, ChatId, ChatId], Awaitable[None]] = _nothing
    """From the old id to the new, when a group becomes a supergroup."""
    forget_messages: Callable[[UnitOfWork], Awaitable[None]] = _nothing
    """Another bot has taken over the database, so stored message ids no longer mean anything."""
    prune: Callable[[UnitOfWork], Awaitable[None]] = _nothing
    """Deletes old rows, once an hour."""
    achievements: Sequence[str] = ()
    """Those that it awards. Each has the messages achievement-NAME and achievement-NAME-how."""
    jobs: Mapping[str, Job] = field(default_factory=dict)


HOOKS: list[Hooks] = []
"""One for each feature. It is filled when the features are installed."""
