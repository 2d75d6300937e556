"""A date's puzzle, and one attempt at it."""

import hmac
from functools import lru_cache
from random import Random

from bot.game.board import Size
from bot.game.solo.deal import Deal, common, disguised

SIZE = Size.CLASSIC


@lru_cache(maxsize=4)
def of_the_day(secret: str, number: int) -> Deal:
    return common(SIZE, Random(hmac.digest(secret.encode(), f"puzzle {number}".encode(), "sha256")))


def for_attempt(secret: str, number: int, rng: Random) -> Deal:
    return disguised(of_the_day(secret, number), rng)
