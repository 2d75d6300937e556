"""Rate limits for each person's taps and commands."""

from collections import OrderedDict

TAPS_AT_ONCE, TAP_EVERY_MS = 60, 200
COMMANDS_AT_ONCE, COMMAND_EVERY_MS = 30, 4000
REACTIONS_AT_ONCE, REACTION_EVERY_MS = 10, 3000
"""These are for each group."""
OPENINGS_AT_ONCE, OPENING_EVERY_MS = 12, 20_000
"""Past this limit a person can still open a game, but is not told why if they cannot."""


class RateLimiter:
    """A token bucket for each person, forgotten once it is full again."""

    def __init__(self, at_once: int, every_ms: int) -> None:
        self._every = every_ms
        self._depth = at_once * every_ms
        self._full_at: OrderedDict[int, int] = OrderedDict()

    def take(self, who: int, now: int) -> bool:
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(now, self._full_at.get(who, now)) + self._every
        if full_at - now > self._depth:
            return False
        self._full_at[who] = full_at
        self._full_at.move_to_end(who)
        return True
