"""The referee's own rules for each phase, and every way in which its taps may be read.

Taps count in order until the phase closes, so those that counted are a prefix. A tap whose toast
was lost is therefore in doubt only if it may have been late, and no later tap was accepted.
"""

import math
import re

from tests.chaos.record import SHAPES, TILES

CLOSED = re.compile(
    "That game is over|The game has (moved on|already started)|The race is over"
    "|Voting has closed|The tile has already been chosen|Time ran out, so I flipped"
)
KEEP_VOTE = "Keep vote, choose flip"
GRACE_SECONDS, AFTER_THE_FIND = 2, 3


class Foul(Exception):
    pass


class Phase:
    """`take` applies a tap, and returns a pattern for the toast that it deserves."""

    def __init__(self, names, open_until):
        self.names = names
        # The earliest that the phase's clock can run out. Outages only make it later.
        self.open_until = open_until
        self.acted = set()

    def answer_once_closed(self, press):
        return CLOSED


class Lobby(Phase):
    def __init__(self, names, open_until):
        super().__init__(names, open_until)
        self.seats, self.youngest, self.started = list(names)[:1], None, False

    def take(self, press):
        if self.started:
            return f"{CLOSED.pattern}|You already have a seat"
        if press.label == "youngest":
            self.youngest = press.user
            return "You will flip first"
        if press.label == "Start":
            self.started = True
            return "Here we go"
        if press.user in self.seats:
            return "You already have a seat"
        self.seats.append(press.user)
        return "You're in"


class Study(Phase):
    def take(self, press):
        if self.acted == self.names.keys():
            return CLOSED
        self.acted.add(press.user)
        waiting = ", ".join(name for user, name in self.names.items() if user not in self.acted)
        waiting = " and ".join(waiting.rsplit(", ", 1))
        return f"Ready! Waiting for {waiting}\\.$" if waiting else "Ready!$"


class Flip(Phase):
    tile = None

    def take(self, press):
        if self.tile:
            return CLOSED
        self.tile = press.label
        self.acted.add(press.user)
        return f"You flipped {self.tile}"


class Race(Phase):
    """In a long game each player has a race of their own."""

    def __init__(self, names, open_until, right_tile=None):
        super().__init__(names, open_until)
        self.claims, self._beaten_to, self._right_tile = {}, {}, right_tile
        self._passed = set()

    def take(self, press):
        if self._all_are_done() or press.user in self.claims:
            return self.answer_once_closed(press)
        self.acted.add(press.user)
        if press.label == "Pass":
            self._passed.add(press.user)
            return "You pass"
        for rival, claim in self.claims.items():
            if claim.label == press.label:
                self._beaten_to[press.user] = press.label
                return f"{self.names[rival]} has {press.label}"
        self.claims[press.user] = press
        if press.label == self._right_tile:
            self.open_until = min(self.open_until, press.made + AFTER_THE_FIND)
        return f"You (have|pointed at) {press.label}, in"

    def _all_are_done(self):
        """Whoever was beaten to a tile may try another, until the right one is taken."""
        found = any(claim.label == self._right_tile for claim in self.claims.values())
        return (self.acted if found else self._passed | self.claims.keys()) == self.names.keys()

    def answer_once_closed(self, press):
        """A double tap is answered as the first was, for as long as the round lasts."""
        if press.user not in self.claims:
            again = self._beaten_to.get(press.user) == press.label
            return f"{CLOSED.pattern}|.* has {press.label}" if again else CLOSED
        if self.claims[press.user].label == press.label:
            return f"{CLOSED.pattern}|You (have|pointed at) {press.label}, in"
        return f"{CLOSED.pattern}|You have already pointed"


class Ballot(Phase):
    """In a long game the next flipper may also make their vote final, and choose their tile."""

    def __init__(self, names, open_until):
        super().__init__(names, open_until)
        self.votes, self.planned = {}, None
        self._final = set()

    def take(self, press):
        if press.label == KEEP_VOTE:
            self._final.add(press.user)
            return CLOSED if self.planned else "Done"
        if press.label in TILES:
            if self.planned:
                return CLOSED
            self.planned = press.label
            return f"You will flip {press.label}"
        if press.user in self._final:
            return CLOSED
        self.acted.add(press.user)
        shape, colour = self.votes.get(press.user, (None, None))
        choice = press.label.lower()
        shape, colour = (choice, colour) if choice in SHAPES else (shape, choice)
        self.votes[press.user] = shape, colour
        if all(all(self.votes.get(user, [None])) for user in self.names):
            self.open_until = min(self.open_until, press.made + GRACE_SECONDS)
        if shape and colour:
            return f"Your vote: {colour} {shape}\\."
        return f"Your vote: {choice}, no "


def readings(kind, names, presses, opened, seconds=math.inf):
    """Each state in which the phase may have closed; the one with most taps counted comes first."""
    found = []
    for counted in range(len(presses), -1, -1):
        phase = kind(names, opened + seconds)
        if all(_deserved(press, phase.take(press)) for press in presses[:counted]) and all(
            _may_be_late(press, phase) for press in presses[counted:]
        ):
            found.append(phase)
    if not found:
        taps = "; ".join(map(str, presses))
        raise Foul(f"no reading of the {type(phase).__name__.lower()} fits its toasts: {taps}")
    return found


def _deserved(press, pattern):
    return press.toast is None or re.match(pattern, press.toast)


def _may_be_late(press, phase):
    return press.acknowledged >= phase.open_until and _deserved(
        press, phase.answer_once_closed(press)
    )
