"""Scoring a game from its record, and holding the bot's export against that.

It imports nothing from the bot: the rules are written again here and in `phases`.
"""

import re
from functools import partial
from itertools import product

from tests.chaos.phases import CLOSED, Ballot, Flip, Foul, Lobby, Race, Study, readings
from tests.chaos.record import TILES, changed_tiles

TARGET = 16
STUDY, FLIP, RACE, VOTE, REVEAL, LAST_REVEAL, VISIT_RACE = 90, 30, 20, 25, 30, 10, 30
# A toast gives a time in hundredths of a second.
ROUNDING_MS = 10
_REFUSED = f"{CLOSED.pattern}|You have already pointed"


class Referee:
    """`judge` raises `Foul` at the first thing that the record cannot explain."""

    def __init__(self, record, export):
        self.record, self.export = record, export
        self.live = record.mode == "live"
        self.number = 0
        self.scores, self.playing, self.winners = {}, [], []
        self.in_doubt = 0
        self._idle, self._underneath = {}, {}
        self._planned = None
        # No phase began before the last tap that an earlier one accepted.
        self._opened = 0

    def judge(self):
        try:
            termination = self._play()
        except Foul as foul:
            raise Foul(f"round {self.number}: {foul}") from None
        players = [(player["user_id"], player["score"]) for player in self.export["players"]]
        expect("the number of rounds", len(self.export["rounds"]), self.number)
        expect("the seats and scores", players, list(self.scores.items()))
        expect("the ending", self.export["termination"], termination)
        expect("the winners", self.export["winners"], self.winners)
        expect("the mode", self.export["mode"], self.record.mode)

    def _play(self):
        lobby = self._read(Lobby, self.record.names, ["lobby"], float("inf"))[0]
        self.playing, flipper = list(lobby.seats), lobby.youngest
        self.scores, self._idle = dict.fromkeys(lobby.seats, 2), dict.fromkeys(lobby.seats, 0)
        self._study("study", STUDY)
        while self.number != self.record.stopped_after:
            self.number += 1
            self._note_the_idle(self._round(flipper))
            best = max(self.scores[user] for user in self.playing)
            self._study("reveal", LAST_REVEAL if best >= TARGET else REVEAL)
            if best >= TARGET:
                self.winners = [user for user in self.playing if self.scores[user] == best]
                return "won"
            if len(self.playing) < 2:
                self._wait_for_a_return(lobby.seats)
            after = lobby.seats.index(flipper) + 1
            flipper = next(u for u in (lobby.seats * 2)[after:] if u in self.playing)
        return "stopped"

    def _round(self, flipper):
        """Returns who took part."""
        if self.number > len(self.export["rounds"]):
            raise Foul("the export ends before anybody has won")
        told = self.export["rounds"][self.number - 1]
        racers = [user for user in self.playing if user != flipper]
        tile, hidden = self._turned_over()
        expect("the flipper", told["flipper"], flipper)
        expect("the tile", told["tile"], tile)
        expect("the hidden cookie", (told["hidden"]["shape"], told["hidden"]["colour"]), hidden)
        acted = self._flip(flipper, tile) | self._race(racers, tile, told["pointed"])
        ballot = self._ballot(racers, told["votes"])
        for claim in told["pointed"]:
            points = 2 if claim["tile"] == tile else -1
            self.scores[claim["user_id"]] = max(0, self.scores[claim["user_id"]] + points)
        for user, (shape, colour) in ballot.votes.items():
            self.scores[user] += (shape == hidden[0]) + (colour == hidden[1])
        return acted | ballot.acted

    def _turned_over(self):
        before, after = (self.record.boards.get(n) for n in (self.number - 1, self.number))
        if not (before and after):
            raise Foul("it was scored, but its boards were never shown")
        tiles = changed_tiles(before, after)
        if len(tiles) != 1:
            raise Foul(f"the tiles that changed are {tiles}")
        tile, index = tiles[0], TILES.index(tiles[0])
        expect("the face turned up", after[index], self._underneath.get(tile, after[index]))
        self._underneath[tile] = before[index]
        return tile, before[index]

    def _flip(self, flipper, tile):
        if self._planned:
            expect("the planned flip", tile, self._planned)
            expect("the taps after a planned flip", self.record.on(self.number, "flip"), [])
            return {flipper}
        flips = self._read(Flip, [flipper], ["flip"], FLIP if self.live else float("inf"))
        # When time runs out in a live game, the bot flips any tile.
        fitting = [flip for flip in flips if flip.tile == tile or (self.live and not flip.tile)]
        return first_of(fitting, f"{tile} was flipped", [flip.tile for flip in flips]).acted

    def _race(self, racers, tile, pointed):
        if self.live:
            heats = [self._read(partial(Race, right_tile=tile), racers, ["race"], RACE)]
        else:
            heats = [self._visit(user) for user in racers]
        ways = [
            ({u: c for race in way for u, c in race.claims.items()}, way) for way in product(*heats)
        ]
        fitting = [way for claims, way in ways if _took_the_tiles(claims, pointed)]
        allowed = [list(map(str, claims.values())) for claims, _ in ways]
        way = first_of(fitting, f"the export has the claims {pointed}", allowed)
        return {user for race in way for user in race.acted}

    def _visit(self, user):
        own = [p for p in self.record.on(self.number, "invite", "race") if p.user == user]
        began = min((press.made for press in own), default=0)
        race = [press for press in own if press.screen == "race"]
        return readings(Race, self._named([user]), race, began, VISIT_RACE)

    def _ballot(self, racers, votes):
        seconds = VOTE if self.live else float("inf")
        ballots = self._read(Ballot, racers, ["vote", "ballot", "plan"], seconds)
        told = {vote["user_id"]: (vote["shape"], vote["colour"]) for vote in votes}
        expect("the number of votes", len(votes), len(told))
        fitting = [ballot for ballot in ballots if ballot.votes == told]
        if self.record.on(self.number + 1, "flip"):
            # They were asked for a tile, so a plan that may have been late was late.
            fitting.sort(key=lambda ballot: ballot.planned is not None)
        ballot = first_of(fitting, f"the export has the votes {told}", [b.votes for b in ballots])
        self._planned = ballot.planned
        return ballot

    def _study(self, screen, seconds):
        if self.live:
            ready = self._read(Study, self.playing, [screen], seconds)[0].acted
            self._idle |= dict.fromkeys(ready, 0)

    def _note_the_idle(self, acted):
        for user in self.playing:
            self._idle[user] = 0 if user in acted else self._idle[user] + 1
        self.playing = [user for user in self.playing if self._idle[user] < 2]

    def _wait_for_a_return(self, seats):
        """Only somebody at a table of two ever goes away here."""
        if not self.record.on(self.number, "deserted"):
            raise Foul("the game went on with one player")
        self.playing, self._idle = list(seats), dict.fromkeys(seats, 0)
        self._study("study", STUDY)

    def _read(self, kind, users, screens, seconds):
        names = self._named(users)
        # In a live game the flipper has the group's buttons too, and is only ever refused.
        presses = [p for p in self.record.on(self.number, *screens) if p.user in names]
        found = readings(kind, names, presses, self._opened, seconds)
        firsts = {(p.user, p.label): p for p in reversed(presses)}.values()
        accepted = (p.made for p in firsts if p.toast and not re.match(_REFUSED, p.toast))
        self._opened = max([self._opened, *accepted])
        self.in_doubt += len({_outcome(phase) for phase in found}) > 1
        return found

    def _named(self, users):
        return {user: self.record.names[user] for user in users}


def _outcome(phase):
    return repr([getattr(phase, name, None) for name in ("tile", "claims", "votes", "planned")])


def _took_the_tiles(claims, pointed):
    """Each claimed tile went to one claimant, in the time they were told, and to none slower."""
    if sorted(taken["tile"] for taken in pointed) != sorted({c.label for c in claims.values()}):
        return False
    for taken in pointed:
        rivals = {user: toasted_ms(c) for user, c in claims.items() if c.label == taken["tile"]}
        if taken["user_id"] not in rivals:
            return False
        own, known = rivals[taken["user_id"]], [ms for ms in rivals.values() if ms is not None]
        if own is not None and abs(own - taken["ms"]) > ROUNDING_MS:
            return False
        if any(ms + ROUNDING_MS < taken["ms"] for ms in known):
            return False
    return True


def toasted_ms(claim):
    return claim.toast and 1000 * float(re.search(r"in ([0-9.]+)", claim.toast)[1])


def first_of(fitting, told, allowed):
    if not fitting:
        raise Foul(f"{told}, but the taps allow only {allowed}")
    return fitting[0]


def expect(what, told, expected):
    if told != expected:
        raise Foul(f"{what} should be {expected}, not {told}")
