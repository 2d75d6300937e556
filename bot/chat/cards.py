"""A card is a message that a feature keeps up to date. It is drawn just before its call is made."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.notices import Notice
from bot.game.ids import ChatId
from bot.service.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Cards:
    """One feature's. Each function is given every card's notice, and ignores ids that it lacks."""

    draw: Callable[[UnitOfWork, Notice, str], Awaitable[Notice | None]]
    """Also takes the bot's username. None means that there is nothing to send."""
    delivered: Callable[[UnitOfWork, Notice, ChatId, int], Awaitable[None]]
    lost: Callable[[UnitOfWork, Notice], Awaitable[None]]
    """Its message has been deleted."""


CARDS: list[Cards] = []
"""It is filled when the features are installed."""
