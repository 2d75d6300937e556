"""Seeded games with absent, late and beaten players. Every caption must agree with what they did.

What they did is noted here as it is done, so the record is checked as well as the words.
"""

import html
import re
from collections import Counter
from random import Random

import pytest

from bot.chat.screens import compose
from bot.chat.screens.canvas import canvas_for
from bot.game import moves
from bot.game.board import TILES, tile_name
from bot.game.state import Mode, Phase
from bot.service.games.formats import VERSION
from bot.service.games.match import PUBLIC, Match, Place
from bot.service.people.profiles import Person
from tests.game.support import Bare

WORDS = {
    "found": r"[A-D]\d [\d.]+ s ✓",
    "wrong": r"[A-D]\d [\d.]+ s ✗",
    "beaten": r"beaten to [A-D]\d by",
    "spared": r"spared: ",
    "passed": r"passed",
    "silent": r"did not point",
    "away": r"^away",
    "flipped": r"^flipped",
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


class Evening:
    def __init__(self, mode, seed):
        self.rng = Random(seed)
        self.table = Bare(4, mode, seed, seats=8, target=24)
        self.margins, self.idle, self.checked = {}, Counter(), Counter()

    @property
    def game(self):
        return self.table.game

    def play_round(self):
        table, rng = self.table, self.rng
        if self.game.mode is Mode.LIVE:
            self._wait_for(Phase.FLIP)
        number, flipper, seats = self.game.round, self.game.flipper, range(len(self.game.players))
        seats = [seat for seat in seats if self.game.is_in_round(seat)]
        # Two always turn up, so that the game goes on.
        here = [s for s in seats if s < 2 or rng.random() < (0.3 if self.idle[s] else 0.7)]
        did = {s: "away" if self.idle[s] >= 2 else "silent" for s in seats}
        did[flipper] = "flipped" if flipper in here else "flipped for"
        if flipper in here:
            table.do(flipper, moves.Flip(rng.choice(TILES)))
        self._wait_for(Phase.POINT, Phase.VISITS)
        self._check_flip(did[flipper])
        racers = rng.sample([s for s in here if s != flipper], len(set(here) - {flipper}))
        for seat in racers:
            table.do(seat, moves.Back())
        self._race(racers, did)
        if rng.random() < 0.2 and len(self.game.players) < 8:
            did[len(self.game.players)] = "joined"
            table.do(len(self.game.players), moves.Join(f"P{len(self.game.players)}"))
        if self.game.mode is Mode.LIVE:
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
            if self.game.mode is Mode.LONG:
                table.do(seat, moves.BeginVisit(), moves.Ready())
                table.wait(3000)
            table.wait(100 * (place if self.game.mode is Mode.LONG else 1))
            table.do(seat, moves.Point(tile))
            if tile is None:
                did[seat] = "passed"
            elif first_on.setdefault(tile, place) == place:
                did[seat] = "found" if tile == flipped else "wrong"
            else:
                did[seat] = "beaten" if tile == flipped else "spared"
                self.margins[seat] = f"{tile_name(tile)}.* {(place - first_on[tile]) / 10:.2f} s"

    def _check_flip(self, how):
        for text in self._screens().values():
            if re.search("which tile changed|Still to take|Your turn!", text):
                assert ("Time ran out, so I flipped." in text) == (how == "flipped for"), text
                assert "has flipped" not in text or how == "flipped", text

    def _check_vote(self, did):
        text = self._screens()[None]
        for seat, what in did.items():
            marks = re.findall(rf"([✅❌⏱😅]) [^✅❌⏱😅\n]*P{seat}", text)
            assert marks == ([MARKS[what]] if what in MARKS else []), text

    def _check_reveal(self, did):
        screens = self._screens()
        rows = {row.player.name: row for row in self._content(PUBLIC).picture.rows}
        for seat, what in did.items():
            self.checked[what] += 1
            told = [re.search(rf"P{seat}: \d+(?: \(.*?\))? · (.*)", screens[None])[1]]
            told += re.findall(r"Your round \d+: (.*)\. That is", screens.get(seat, ""))
            for words in told:
                assert {kind for kind, said in WORDS.items() if re.search(said, words)} == {what}
                assert what not in ("beaten", "spared") or re.search(self.margins[seat], words)
            assert told[0].endswith("away") == (self.idle[seat] >= 2)
            if what != "joined":
                assert rows[f"P{seat}"].pointing_note == PICTURE.get(what, "")
                assert ("I flipped" in rows[f"P{seat}"].note) == (what == "flipped for")
        if self.game.outcome is None:
            warned = re.search(r"⚠️ (.*) did nothing", screens[None])
            once = [seat for seat in did if self.idle[seat] == 1]
            assert bool(warned) == bool(once)
            assert (
                len(once) > 3 or not once or warned[1] == ", ".join(f"P{s}" for s in sorted(once))
            )

    def _wait_for(self, *phases):
        while self.game.phase not in phases:
            self.table.wait(self.game.clock.due - self.table.now)

    def _content(self, audience):
        match = Match(VERSION, "k3x9", Place(-1, title="Kitchen"), "en", "secret", self.game, 0)
        cue, person = match.cue(audience), Person(audience) if audience else None
        return cue and compose.screen(
            canvas_for(match, audience, cue, person, "bot", self.table.now)
        )

    def _screens(self):
        """By seat, and None for the group."""
        contents = {s: self._content(s + 1) for s in self.game.people} | {
            None: self._content(PUBLIC)
        }
        return {v: html.unescape(re.sub("<[^>]*>", "", c.text)) for v, c in contents.items() if c}


@pytest.mark.parametrize("mode", [Mode.LIVE, Mode.LONG])
def test_every_caption_and_picture_agrees_with_what_the_players_did(mode):
    checked = Counter()
    for seed in range(25):
        evening = Evening(mode, seed)
        while evening.game.outcome is None and evening.game.round < 8:
            evening.play_round()
        checked += evening.checked

    assert checked.keys() == WORDS.keys() and min(checked.values()) >= 5
