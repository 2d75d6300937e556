"""Groups playing by themselves in real time, each at its own point in the round."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from random import Random

from bot.game.state import RELAXED_PACE
from bot.game.waits import COVER, SECOND
from tests.bench.groups import Crowd, Party

THINKING = {"flip": 0.3, "race": 0.14, "vote": 0.2, "lobby": 0.1, "end": 0.1}
"""Shares of a round. Studying the reveal takes what is left, so that rounds keep their length."""
PARTY_THINKING = {"study": 15, "race": 5, "vote": 8, "reveal": 0, "end": 3}
"""Seconds within which everyone taps. A party keeps its own time."""


class Play:
    def __init__(self, crowd, round_seconds, rng, record):
        self.crowd, self.round_seconds = crowd, round_seconds
        self._rng, self._record = rng, record
        self._loop = asyncio.get_running_loop()
        self._flip_at, self._next_round_at = {}, {}
        self.stopped = False
        self.start_counting()
        crowd.on_screen = self._react

    def start_counting(self):
        self.began = time.perf_counter()
        self.taps = []
        """Each press and its tap, if they are being recorded."""
        self.seen = Counter()
        self.seconds = defaultdict(list)
        self.crowd.calls.clear()

    def later(self, seconds, action, *arguments):
        self._loop.call_later(seconds, lambda: self.stopped or action(*arguments))

    def _react(self, group, screen):
        if isinstance(group, Party):
            self._react_at_a_party(group, screen)
            return
        self.seen[screen] += 1
        self._time(group, screen)
        if screen in ("cover", "ballot"):
            return
        now = time.perf_counter()
        if screen in THINKING:
            think = THINKING[screen] * self.round_seconds * self._rng.uniform(0.85, 1.15)
        else:
            think = max(0.02 * self.round_seconds, self._next_round_at.get(group, 0) - now)
            think = think if screen == "reveal" else 0.1 * self.round_seconds
            self._next_round_at[group] = now + think + self.round_seconds
        presses = group.presses()
        moments = [*sorted(self._rng.uniform(0.1, 1) * think for _ in presses[1:]), think]
        for press, moment in zip(presses, moments, strict=True):
            self.later(moment, self._press, group, screen, press)

    def _react_at_a_party(self, party, screen):
        self.seen[f"party {screen}"] += 1
        if screen == "cover":
            return
        if screen == "race":
            at = party.shown_at
            self.seconds["party race late"].append(at["race"] - at["cover"] - COVER / SECOND)
        for press in party.presses():
            moment = self._rng.uniform(0.1, 1) * PARTY_THINKING[screen]
            self.later(moment, self._press, party, screen, press)

    def _press(self, group, screen, press):
        tap = press.make(self.crowd.tg)
        self.seen["taps"] += 1
        if screen == "flip":
            self._flip_at[group] = tap.made_at
        if self._record:
            self.taps.append((press, tap))

    def _time(self, group, screen):
        at = group.shown_at
        if screen == "race" and group in self._flip_at:
            flip, uncover = self._flip_at.pop(group), at["cover"] + COVER / SECOND
            self.seconds["race late"].append(at["race"] - max(flip, uncover))
            if flip > uncover + 0.05:
                self.seconds["flip to board"].append(at["race"] - flip)
            if "last race" in at:
                self.seconds["round"].append(at["race"] - at["last race"])
            at["last race"] = at["race"]
        elif screen == "lobby":
            at.pop("last race", None)


@asynccontextmanager
async def playing(
    stage,
    database,
    games,
    round_seconds,
    record=True,
    opening_rounds=1,
    party_sizes=(),
    languages=("en",),
):
    """Yields once every group has sent its command and has had time to leave its lobby."""
    rng = Random(1)
    crowd = Crowd(stage, games, rng, party_sizes)
    # At the usual pace a flip may take no longer than 30 s.
    pace = 1 if round_seconds <= 80 else RELAXED_PACE
    await database.introduce(crowd.foursomes, pace, languages)
    play = Play(crowd, round_seconds, rng, record)
    for group in crowd.groups:
        play.later(rng.uniform(0, opening_rounds * round_seconds), crowd.open, group)
    try:
        await asyncio.sleep((opening_rounds + 0.25) * round_seconds)
        play.start_counting()
        yield play
    finally:
        play.stopped = True
