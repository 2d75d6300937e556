"""The chats and games in which somebody has just acted, and so is waiting for a response."""

from collections.abc import Collection

from cachetools import LRUCache

from bot.game.waits import MINUTE
from bot.service.clock import Clock
from bot.service.matches.planner import PendingCall

SPAN = 2 * MINUTE
REMEMBERED = 10_000


class Attention:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until: LRUCache[int | str, int] = LRUCache(REMEMBERED)
        """When the wait ends, keyed by chat id or by game id."""

    def heard_from(self, chat_id: int) -> None:
        self._until[chat_id] = self._clock.now() + SPAN

    def is_on(self, chat_or_game: int | str) -> bool:
        return self._until.get(chat_or_game, 0) > self._clock.now()

    def follows(self, game_id: str, calls: Collection[PendingCall]) -> bool:
        """Whether somebody has just acted in this game. A tap in any of its chats counts."""
        for call in calls:
            if self.is_on(call.chat_id):
                self._until[game_id] = max(self._until[call.chat_id], self._until.get(game_id, 0))
        return self.is_on(game_id)
