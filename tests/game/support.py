"""A game with no chat around it: every picture is confirmed the moment it is due."""

from dataclasses import replace
from random import Random

import bot.host  # noqa: F401  Importing it installs the features.
from bot.features.daily.rules.deal import for_attempt
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.rules.state import Standing
from bot.features.table.rules.moves import Start
from bot.game import confirmations, deadlines, moves
from bot.game.board import Board, Size
from bot.game.cues import cue_for
from bot.game.mode import MODES
from bot.game.play import events_between, play
from bot.game.solo import state as solo
from bot.game.state import Player, Rules, Termination
from bot.game.waits import DAY

TILE = {Size.CLASSIC.tile_name(tile): tile for tile in Size.CLASSIC.tiles}


class Bare:
    """Seat `n` has user id `n + 1`, and seat 0 flips first."""

    def __init__(self, people=3, mode="live", seed=0, computers=(), **rules):
        self.rng, self.now, self.events = Random(seed), 1_000_000, []
        players = [Player(seat + 1, f"P{seat}", youngest=seat == 0) for seat in range(people)]
        players += [Player(-1 - n, "Computer", level=level) for n, level in enumerate(computers)]
        opened = MODES[mode].opening(Rules(**rules), None, self.now, Random(0))
        self.game = replace(opened, players=tuple(players))
        self.do(0, Start())

    def do(self, seat, *several):
        for move in several:
            self._become(play(self.game, seat + 1, move, self.now, self.rng))
            self._confirm()

    def wait(self, ms):
        target = self.now + ms
        while (due := deadlines.due_at(self.game)) is not None and due <= target:
            self.now = max(self.now, due)
            self._become(deadlines.time_out(self.game, self.now, self.rng))
            self._confirm()
        self.now = target

    def set_scores(self, *scores):
        players = (replace(p, score=s) for p, s in zip(self.game.players, scores, strict=True))
        self.game = replace(self.game, players=tuple(players))

    def put(self, tile, up, down):
        ups, downs = list(self.game.tiles.up), list(self.game.tiles.down)
        ups[tile], downs[tile] = up, down
        self.game = replace(self.game, board=Board(tuple(ups), tuple(downs)))

    @property
    def scores(self):
        return [player.score for player in self.game.players]

    def to_race(self, tile=TILE["B3"]):
        """In a live game. Returns the hidden cookie."""
        for seat in self.game.people:
            self.do(seat, moves.Ready())
        self.do(self.game.flipper, moves.Flip(tile))
        self.wait(3000)
        return self.game.tiles.down[tile]

    def play_round(self, perfect=(), tile=TILE["B3"]):
        """The first of `perfect` takes the tile, and all of them vote rightly. The rest pass."""
        hidden = self.to_race(tile)
        racers = self.game.racers
        for seat in racers:
            self.do(seat, moves.Point(tile if seat in perfect else None))
        for seat in set(perfect) & set(racers):
            self.do(seat, moves.Vote(hidden.shape, hidden.colour))
        number = self.game.round
        while self.game.rounds_scored < number:
            self.wait(1000)

    def _become(self, game):
        self.events += events_between(self.game, game)
        self.game = game

    def _confirm(self):
        before = None
        while before != self.game:
            before = self.game
            for viewer in (None, *self.game.people):
                if cue_for(self.game, viewer) is not None:
                    self._become(confirmations.shown(self.game, viewer, self.now, self.rng))


class BareParty(Bare):
    """User 1 opens it, and the first `people` have tapped already."""

    MODE = MODES["party"]

    def __init__(self, people=3, seed=0, **rules):
        self.rng, self.now, self.events = Random(seed), 1_000_000, []
        self.game = self.MODE.opening(Rules(**rules), Player(1, "P0"), self.now, self.rng)
        self._confirm()
        for seat in range(people):
            self.tap(seat)

    def tap(self, person, *several):
        """As in the bot, a tap is played with nobody else fetched. With no move, it only enters."""
        for move in several or [None]:
            guests = {guest.player.user_id: guest for guest in self.MODE.guests(self.game)}
            own = [guests[person + 1]] if person + 1 in guests else []
            alone = self.MODE.with_guests(self.game, own)
            after = self.MODE.tapped_by(alone, person + 1, f"P{person}", move or moves.Point(0))
            if move is not None:
                after = play(after, person + 1, move, self.now, self.rng)
            guests |= {guest.player.user_id: guest for guest in self.MODE.guests(after)}
            self._become(self.MODE.with_guests(after, list(guests.values())))


class BarePuzzle(Bare):
    """User 1's attempt at puzzle number `seed`."""

    STANDING = Standing(1000, 99_999, 100_000, 2 * DAY, "America/Argentina/Buenos_Aires")

    def __init__(self, seed=0):
        self.rng, self.now, self.events = Random(seed), 1_000_000, []
        deal = for_attempt("secret", seed, Random(seed))
        self.game = DAILY.open(Player(1, "P0"), seed, deal, self.now + DAY, self.now)
        self._confirm()

    def _become(self, game):
        """The bot adds a standing as the attempt is finished."""
        if game.outcome is not None and game.outcome.termination is Termination.WON:
            sheet = replace(solo.of(game).sheet, standing=self.STANDING)
            game = replace(game, mode_state=replace(solo.of(game), sheet=sheet))
        super()._become(game)
