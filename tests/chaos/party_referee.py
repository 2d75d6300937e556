"""The referee of a party, who likewise imports nothing from the bot."""

from functools import partial

from tests.chaos.phases import Ballot, Foul, Phase
from tests.chaos.referee import ROUNDING_MS, Referee, expect, first_of, toasted_ms

ROUNDS, RACE, VOTE, FOR_NEWCOMERS = 7, 12, 12, 4


class OpenRace(Phase):
    """Tiles are not exclusive. `awaited` is None if only the clock can end it."""

    def __init__(self, awaited, names, open_until):
        super().__init__(names, open_until)
        self.claims, self._awaited = {}, awaited

    def take(self, press):
        self.acted.add(press.user)
        if self._awaited is not None and self._awaited <= self.acted:
            self.open_until = min(self.open_until, press.made + FOR_NEWCOMERS)
        claim = self.claims.get(press.user)
        if claim is None and press.label == "Pass":
            return "You pass"
        if self.claims.setdefault(press.user, press).label != press.label:
            return "You have already pointed"
        return f"You pointed at {press.label}, in"

    def answer_once_closed(self, press):
        closed = super().answer_once_closed(press)
        return f"{closed.pattern}|{self.take(press)}" if press.user in self.claims else closed


class OpenBallot(Ballot):
    def __init__(self, awaited, names, open_until):
        super().__init__(names, open_until)
        self._awaited = awaited

    def take(self, press):
        until, toast = self.open_until, super().take(press)
        voted = {user for user, vote in self.votes.items() if all(vote)}
        all_in = self._awaited is not None and self._awaited <= voted
        self.open_until = min(until, press.made + FOR_NEWCOMERS) if all_in else until
        return toast


class PartyReferee(Referee):
    def _play(self):
        entered = [player["user_id"] for player in self.export["players"]]
        played = ("You pointed", "Your vote")
        moved = {p.user for p in self.record.presses if p.toast and p.toast.startswith(played)}
        expect("those who moved but were not entered", moved - set(entered), set())
        self.playing, self.scores = entered, dict.fromkeys(entered, 2)
        self._finds = {user: [] for user in entered}
        while self.number < (self.record.stopped_after or ROUNDS):
            self.number += 1
            self._party_round()
        if self.record.stopped_after:
            return "stopped"
        self.winners = [user for user in entered if self.place(user) == 1]
        return "won"

    def place(self, user):
        def merit(guest):
            return self.scores[guest], len(self._finds[guest]), -sum(self._finds[guest])

        return 1 + sum(merit(rival) > merit(user) for rival in self.playing)

    def _party_round(self):
        if self.number > len(self.export["rounds"]):
            raise Foul("the export ends early")
        told = self.export["rounds"][self.number - 1]
        tile, hidden = self._turned_over()
        expect("the tile", told["tile"], tile)
        expect("the hidden cookie", (told["hidden"]["shape"], told["hidden"]["colour"]), hidden)

        # The export leaves out those who only passed, so the bot may wait for more than these.
        last = self.export["rounds"][self.number - 2]
        awaited = {move["user_id"] for move in (*last["pointed"], *last["votes"])}
        awaited = awaited if self.number > 1 else None
        pointed = sorted((claim["user_id"], claim["tile"]) for claim in told["pointed"])
        races = self._read(partial(OpenRace, awaited), self.record.names, ["race"], RACE)
        fitting = [r for r in races if sorted((u, c.label) for u, c in r.claims.items()) == pointed]
        claims = first_of(fitting, f"the export has the claims {pointed}", len(races)).claims
        # Claims are in the order of their updates, so the bonus is judged without the bot's times.
        first = next((user for user, claim in claims.items() if claim.label == tile), None)
        for claim in told["pointed"]:
            user, found = claim["user_id"], claim["tile"] == tile
            if (ms := toasted_ms(claims[user])) is not None and abs(ms - claim["ms"]) > ROUNDING_MS:
                raise Foul(f"{claims[user]} is stored with {claim['ms']} ms")
            self.scores[user] = max(0, self.scores[user] + (2 + (user == first) if found else -1))
            self._finds[user] += [claim["ms"]] * found

        votes = {vote["user_id"]: (vote["shape"], vote["colour"]) for vote in told["votes"]}
        ballots = self._read(partial(OpenBallot, awaited), self.record.names, ["vote"], VOTE)
        first_of([b for b in ballots if b.votes == votes], f"the export has {votes}", len(ballots))
        for user, (shape, colour) in votes.items():
            self.scores[user] += (shape == hidden[0]) + (colour == hidden[1])
