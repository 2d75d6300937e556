"""Time limits. Every moment and length in the game is whole milliseconds."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NewType, overload

if TYPE_CHECKING:

    class Moment(int):
        """Milliseconds since 1970. Subtracting one moment from another gives a plain int."""

        def __add__(self, length: int, /) -> "Moment": ...
        @overload
        def __sub__(self, earlier: "Moment", /) -> int: ...  # type: ignore[overload-overlap]
        @overload
        def __sub__(self, length: int, /) -> "Moment": ...
        def __sub__(self, other: int, /) -> int: ...

else:
    Moment = NewType("Moment", int)

LONG_AGO = Moment(0)

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

COVER = 3 * SECOND
VOTE = 25 * SECOND
VOTE_GRACE = 2 * SECOND
LAST_REVEAL = 10 * SECOND
DESERTED = 10 * MINUTE
LISTENING_PACE = 4
"""How many times longer the clocks are for somebody who has boards read to them."""

PUBLIC_DELIVERY = 10 * MINUTE
LONGEST_SHORT_CLOCK = 5 * MINUTE
DEADLINE_STEPS = 24


@dataclass(frozen=True, slots=True)
class Outage:
    """A period in which the bot could not receive updates."""

    start: Moment
    end: Moment

    def since(self, moment: Moment) -> int:
        """How much of the outage lies after `moment`."""
        return max(0, self.end - max(self.start, moment))


@dataclass(frozen=True, slots=True)
class Wait:
    """A timer that starts when its screen is delivered. Until then, `deadline` limits delivery."""

    length: int
    deadline: Moment
    started: Moment | None = None
    sent: Moment | None = None
    """The start of the earliest call that may have shown the picture."""
    early: Moment | None = None
    """When to stop waiting, now that everyone has acted."""
    outage: Outage | None = None
    """The latest outage during this wait. `started` and `sent` were moved later by it."""
    moved: int = 0
    """How often outages have moved the deadline far enough to be worth showing again."""

    @classmethod
    def pending(cls, length: int, now: Moment, deliver_within: int = PUBLIC_DELIVERY) -> "Wait":
        return cls(length, now + max(length, deliver_within))

    @property
    def due(self) -> Moment:
        return self.deadline if self.early is None else self.early

    def begun(self, at: Moment) -> "Wait":
        return replace(self, started=at, deadline=at + self.length)

    def moved_on(self, at: Moment) -> Moment:
        """A tap from before an outage may be handled after it, and must move with the clock."""
        return at if self.outage is None else at + self.outage.since(at)

    def elapsed(self, at: Moment) -> int:
        return 0 if self.started is None else max(0, self.moved_on(at) - self.started)

    def is_estimate(self, at: Moment) -> bool:
        return self.outage is not None and at > self.outage.start

    def after(self, outage: Outage) -> "Wait":
        """Restart a short timer or extend a long one. The outage adds to nobody's reaction time."""
        if self.started is None:
            deadline = self.deadline + (outage.end - outage.start)
        elif self.length > LONGEST_SHORT_CLOCK:
            deadline = self.deadline + outage.since(self.started)
        else:
            deadline = max(self.deadline, outage.end + self.length)
        step = max(1, self.length // DEADLINE_STEPS)
        shown_wrongly = self.started is not None and deadline // step != self.deadline // step
        return Wait(
            self.length,
            deadline,
            started=None if self.started is None else self.started + outage.since(self.started),
            sent=None if self.sent is None else self.sent + outage.since(self.sent),
            early=None if self.early is None else max(self.early, outage.end + COVER),
            outage=None if self.started is None and self.sent is None else outage,
            moved=self.moved + shown_wrongly,
        )
