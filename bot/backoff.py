"""How long to wait before trying something again."""

from typing import TypeVar

Duration = TypeVar("Duration", int, float)


def backoff(retries: int, first: Duration, longest: Duration) -> Duration:
    """Return `first`, doubled once for each retry so far, but no more than `longest`."""
    # The exponent is capped because a long outage would otherwise overflow a float.
    return min(longest, first * (1 << min(retries, 32)))
