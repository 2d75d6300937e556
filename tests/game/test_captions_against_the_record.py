"""Seeded games with absent, late and beaten players. Every caption must agree with what they did.

What they did is noted here as it is done, so the record is checked as well as the words.
"""

import html
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from random import Random

import pytest

from bot.chat.names import SEAT_MARKS
from bot.chat.screens import compose
from bot.chat.screens.canvas import canvas_for
from bot.chat.wording import words_in
from bot.features.party.rules.state import own_score
from bot.features.party.screens import ranking, standings
from bot.features.table.rules.highlights import Feat
from bot.features.table.rules.moves import BeginVisit
from bot.features.table.rules.state import table_of
from bot.features.table.screens import details
from bot.game import moves
from bot.game.board import Colour, Cookie, Shape, Size
from bot.game.mode import mode_of
from bot.game.state import Phase
from bot.service.matches.formats import VERSION
from bot.service.matches.match import PUBLIC, Match, Place
from bot.service.records.profiles import Person
from tests.game.random_players import PLAYERS
from tests.game.support import Bare, BareParty, BarePuzzle

WORDS = {
    "found": r"[A-D]\d [\d.]+ s ✓",
    "wrong": r"[A-D]\d [\d.]+ s ✗",
    "beaten": r"beaten to [A-D]\d by",
    "spared": r"spared: ",
    "passed": r"passed",
    "silent": r"did not point|^missed the deadline",
    "away": r"^away",
    "flipped": r"^(you )?flipped",
    "flipped for": r"time ran out, so I flipped",
    "joined": r"^joined",
}
PICTURE = {
    "beaten": "beaten",
    "spared": "spared",
    "passed": "passed",
    "silent": "no answer",
    "away": "away",
}
MARKS = {"found": "✅", "wrong": "❌", "beaten": "⏱", "spared": "😅"}


def plain(text):
    return html.unescape(re.sub("<[^>]*>", "", text))


class Evening:
    KINDS = frozenset(WORDS)

    def __init__(self, mode, seed):
        self.rng = Random(seed)
        self.table = Bare(4, mode, seed, seats=8, target=24)
        self.margins, self.idle, self.checked = {}, Counter(), Counter()

    @property
    def game(self):
        return self.table.game

    def play_round(self):
        table, rng = self.table, self.rng
        if self.game.mode == "live":
            self._wait_for(Phase.FLIP)
        number, flipper, seats = self.game.round, self.game.flipper, range(len(self.game.players))
        seats = [seat for seat in seats if self.game.is_in_round(seat)]
        # Two always turn up, so that the game goes on.
        here = [s for s in seats if s < 2 or rng.random() < (0.3 if self.idle[s] else 0.7)]
        did = {s: "away" if self.idle[s] >= 2 else "silent" for s in seats}
        did[flipper] = "flipped" if flipper in here else "flipped for"
        if flipper in here:
            table.do(flipper, moves.Flip(rng.choice(Size.CLASSIC.tiles)))
        self._wait_for(Phase.POINT, Phase.VISITS)
        self._check_flip(did[flipper])
        racers = rng.sample([s for s in here if s != flipper], len(set(here) - {flipper}))
        for seat in racers:
            table.do(seat, moves.Back())
        self._race(racers, did)
        if rng.random() < 0.2 and len(self.game.players) < 8:
            did[len(self.game.players)] = "joined"
            table.do(len(self.game.players), moves.Join(f"P{len(self.game.players)}"))
        if self.game.mode == "live":
            self._wait_for(Phase.VOTE)
            self._check_vote(did)
        while self.game.rounds_scored < number:
            table.wait(self.game.clock.due - table.now)
        for seat in seats:
            self.idle[seat] = 0 if seat in here else self.idle[seat] + 1
        self._check_reveal(did)

    def _race(self, racers, did):
        table, flipped, first_on = self.table, self.game.flipped, {}
        for place, seat in enumerate(racers, 1):
            tile = self.rng.choice([flipped, flipped, (flipped + 1) % 16, None])
            if self.game.mode == "long":
                table.do(seat, BeginVisit(), moves.Ready())
                table.wait(3000)
            table.wait(100 * (place if self.game.mode == "long" else 1))
            table.do(seat, moves.Point(tile))
            if tile is None:
                did[seat] = "passed"
            elif first_on.setdefault(tile, place) == place:
                did[seat] = "found" if tile == flipped else "wrong"
            else:
                did[seat] = "beaten" if tile == flipped else "spared"
                self.margins[seat] = (
                    f"{Size.CLASSIC.tile_name(tile)}.* {(place - first_on[tile]) / 10:.2f} s"
                )

    def _check_flip(self, how):
        for text in self._screens().values():
            if re.search("which tile changed|Still to play|Your turn!", text):
                assert ("Time ran out, so I flipped." in text) == (how == "flipped for"), text
                assert "has flipped" not in text or how == "flipped", text

    def _check_vote(self, did):
        text = self._screens()[None]
        for seat, what in did.items():
            marks = re.findall(rf"([✅❌⏱😅]) [^✅❌⏱😅\n]*P{seat}", text)
            assert marks == ([MARKS[what]] if what in MARKS else []), text

    def _check_reveal(self, did):
        screens, story = self._screens(), table_of(self.game).highlight
        self._check_highlight(story, did)
        rows = {row.player.name: row for row in self._content(PUBLIC).picture.rows}
        for seat, what in did.items():
            self.checked[what] += 1
            alert = details.of_round(self._canvas(PUBLIC), seat)
            told = [
                re.search(rf"(?:P{seat}|{SEAT_MARKS[seat]}): \d+(?: \(.*?\))? · (.*)", alert)[1]
            ]
            told += re.findall(
                r"Your round \d+: (.*)\. (?:That is|You still)", screens.get(seat, "")
            )
            for words in told:
                assert {kind for kind, said in WORDS.items() if re.search(said, words)} == {what}
                assert what not in ("beaten", "spared") or re.search(self.margins[seat], words)
            assert told[0].endswith("away") == (self.idle[seat] >= 2)
            if what != "joined":
                assert rows[f"P{seat}"].pointing_note == PICTURE.get(what, "")
                assert ("I flipped" in rows[f"P{seat}"].note) == (what == "flipped for")
        if self.game.outcome is None:
            warned = re.search(r"⚠️ (.*), still there", screens[None])
            once = [seat for seat in did if self.idle[seat] == 1]
            assert bool(warned) == bool(once)
            named = [f"P{seat}" for seat in sorted(once)]
            assert len(once) > 3 or not once or re.split(", | and ", warned[1]) == named

    def _check_highlight(self, story, did):
        told = {
            Feat.PHOTO_FINISH: lambda: (did[story.seat], did[story.rival]) == ("found", "beaten"),
            Feat.FOOLED_ALL: lambda: did[story.seat] == "flipped" and "found" not in did.values(),
            Feat.FOUND: lambda: did[story.seat] == "found",
            Feat.NOT_FOUND: lambda: "found" not in did.values(),
        }
        scores = self.table.scores
        assert told.get(story.feat, lambda: scores[story.seat] == max(scores))(), story

    def _wait_for(self, *phases):
        while self.game.phase not in phases:
            self.table.wait(self.game.clock.due - self.table.now)

    def _content(self, audience):
        return (canvas := self._canvas(audience)) and compose.screen(canvas)

    def _canvas(self, audience):
        match = Match(VERSION, "k3x9", Place(-1, title="Kitchen"), "en", "secret", self.game, 0)
        cue, person = match.cue(audience), Person(audience) if audience else None
        return cue and canvas_for(match, audience, cue, person, "bot", self.table.now)

    def _screens(self):
        """By seat, and None for the group."""
        contents = {s: self._content(s + 1) for s in self.game.people} | {
            None: self._content(PUBLIC)
        }
        return {v: plain(c.text) for v, c in contents.items() if c}


@dataclass
class Go:
    """One person's round against the bot's flip."""

    what: str
    tile: int | None
    hidden: Cookie
    ms: int = 0
    first: bool = False
    shape: Shape | None = None
    colour: Colour | None = None

    @classmethod
    def chosen(cls, game, rng):
        hidden = game.tiles.down[game.flipped]
        what = rng.choice(["found", "found", "wrong", "passed", "silent"])
        tile = {"found": game.flipped, "wrong": (game.flipped + 1) % 16}.get(what)
        shape = rng.choice([hidden.shape, rng.choice(game.size.shapes), None])
        colour = rng.choice([hidden.colour, rng.choice(game.size.colours), None])
        return cls(what, tile, hidden, shape=shape, colour=colour)

    @property
    def points(self):
        return [] if self.what == "silent" else [moves.Point(self.tile)]

    @property
    def votes(self):
        halves = {"shape": self.shape, "colour": self.colour}
        return [moves.Vote(**{half: choice}) for half, choice in halves.items() if choice]

    @property
    def halves(self):
        return self.shape is self.hidden.shape, self.colour is self.hidden.colour

    def score_from(self, before):
        pointing = {"found": 2 + self.first, "wrong": -1}.get(self.what, 0)
        return max(0, before + pointing) + sum(self.halves)

    def check(self, told, gain, form=r": (.*)\. That is ([+−]?\d+)"):
        did, said_gain = re.search(form, told).groups()
        race, *votes = did.split(", ")
        kinds = {kind for kind, said in WORDS.items() if re.search(said, race, re.IGNORECASE)}
        assert kinds == {self.what}, told
        assert (
            self.tile is None
            or f"{Size.CLASSIC.tile_name(self.tile)} {self.ms / 1000:.2f} s" in race
        ), told
        assert ("first" in did) == self.first, told
        ticks = zip((self.shape, self.colour), self.halves, strict=True)
        assert [v[-1] for v in votes if v[-1] in "✓✗"] == ["✗✓"[ok] for v, ok in ticks if v], told
        assert int(said_gain.replace("−", "-")) == gain, told


class BotFlips(Evening):
    KINDS = frozenset({"found", "wrong", "passed", "silent"})

    def _check_cookie(self, tile, hidden):
        told = f"under {Size.CLASSIC.tile_name(tile)} was the {hidden.colour} {hidden.shape}"
        assert f"Round {self.game.round}: {told}" in self._caption()

    def _caption(self):
        return plain(self._content(PUBLIC).text)


class PartyEvening(BotFlips):
    def __init__(self, _, seed):
        self.rng, self.table, self.checked = Random(seed), BareParty(2, seed), Counter()
        self.scores, self.finds = {0: 2, 1: 2}, defaultdict(list)

    def play_round(self):
        table, rng = self.table, self.rng
        self._wait_for(Phase.POINT)
        tile, hidden = self.game.flipped, self.game.tiles.down[self.game.flipped]
        # Somebody always taps, so that the party goes on.
        table.tap(0)
        comers = [*self.scores, *[len(self.scores)] * rng.randrange(2)]
        goes = {p: Go.chosen(self.game, rng) for p in rng.sample(comers, len(comers))}
        for place, (person, go) in enumerate(goes.items(), 1):
            table.wait(100)
            table.tap(person)
            table.tap(person, *go.points)
            go.ms = 100 * place
        finders = [person for person, go in goes.items() if go.what == "found"]
        for person in finders:
            goes[person].first = person == finders[0]
            self.finds[person].append(goes[person].ms)

        self._wait_for(Phase.VOTE)
        count = {0: "Nobody", 1: "One player"}.get(len(finders), f"{len(finders)} players")
        assert f"It was {Size.CLASSIC.tile_name(tile)}. {count} found it." in self._caption()
        for person, go in goes.items():
            table.tap(person, *go.votes)

        self._wait_for(Phase.REVEAL)
        self._check_cookie(tile, hidden)
        self._check_tallies(goes, finders)
        self._check_standings(goes)

    def _details(self):
        guests = mode_of(self.game).guests(self.game)
        return ranking.of_round(words_in("en"), self.game.mode_state.recap, guests)

    def _check_tallies(self, goes, finders):
        text, named = self._details(), sum(all(go.halves) for go in goes.values())
        assert f"tile: {len(finders)} of {len(goes)}. Named the cookie: {named}." in text
        first = [(f"P{person}", f"{goes[person].ms / 1000:.2f}") for person in finders[:1]]
        assert re.findall(r"First: (\w+), in ([\d.]+) s", text) == first
        assert [t.count for t in self._content(PUBLIC).picture.tallies] == [len(finders), named]

    def _check_standings(self, goes):
        before = {person: self.scores.get(person, 2) for person in goes}
        self.scores = {person: go.score_from(before[person]) for person, go in goes.items()}
        merits = {p: (self.scores[p], len(self.finds[p]), -sum(self.finds[p])) for p in goes}
        places = {p: 1 + sum(other > merits[p] for other in merits.values()) for p in goes}
        for person, go in goes.items():
            self.checked[go.what] += 1
            told = standings.own(own_score(self.game, person + 1), None, words_in("en"))
            score = self.scores[person]
            go.check(told, score - before[person])
            assert f"Your score: {score}. Your place: {places[person]} of {len(goes)}." in told
        leaders = sorted(goes, key=lambda person: (places[person], person))[:3]
        listed = re.findall(r"^(\d+)\. P(\d+): (\d+)", self._details(), re.MULTILINE)
        assert [tuple(map(int, row)) for row in listed] == [
            (places[person], person, self.scores[person]) for person in leaders
        ]
        drawn = self._content(PUBLIC).picture.leaders
        assert [(row.player.name, row.score) for row in drawn] == [
            (f"P{person}", self.scores[person]) for person in leaders
        ]


class PuzzleEvening(BotFlips):
    def __init__(self, _, seed):
        self.rng, self.table, self.checked = Random(seed), BarePuzzle(seed), Counter()
        self.score = 0

    def play_round(self):
        table = self.table
        self._wait_for(Phase.POINT)
        tile, go = self.game.flipped, Go.chosen(self.game, self.rng)
        go.ms = 100 * self.rng.randint(1, 150)
        table.wait(go.ms)
        table.do(0, *go.points)

        self._wait_for(Phase.VOTE)
        name = Size.CLASSIC.tile_name(tile)
        assert {
            "found": f"You found {name} in {go.ms / 1000:.2f} s",
            "wrong": f"It was {name}. You pointed at {Size.CLASSIC.tile_name(go.tile or 0)}",
            "passed": f"It was {name}. You passed",
            "silent": f"It was {name}. You did not point",
        }[go.what] in self._caption()
        table.do(0, *go.votes)

        self._wait_for(Phase.REVEAL, Phase.PAUSED)
        before, self.score = self.score, go.score_from(self.score)
        assert (self.game.phase is Phase.PAUSED) == (not go.votes and self.game.round < 5)
        if self.game.phase is Phase.PAUSED:
            assert "is waiting for you" in self._caption()
            table.do(0, moves.Resume())
        self.checked[go.what] += 1
        self._check_cookie(tile, go.hidden)
        go.check(self._caption(), self.score - before, r"Your moves: (.*)\nThis round: ([+−]?\d+)")
        assert f"Your score: {self.score}." in self._caption()


EVENINGS = {
    "live": Evening,
    "long": Evening,
    "party": PartyEvening,
    "daily": PuzzleEvening,
}


@pytest.mark.parametrize("mode", PLAYERS)
@pytest.mark.slow
def test_every_caption_and_picture_agrees_with_what_the_players_did(mode):
    checked = Counter()
    for seed in range(25):
        evening = EVENINGS[mode](mode, seed)
        while evening.game.outcome is None and evening.game.round < 8:
            evening.play_round()
        checked += evening.checked

    assert checked.keys() == evening.KINDS and min(checked.values()) >= 5
