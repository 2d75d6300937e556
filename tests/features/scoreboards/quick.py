"""Games played with the rules alone and stored by the running bot, at a fraction of the cost."""

from dataclasses import dataclass, replace
from random import Random

from bot.features.table.rules import laps
from bot.features.table.rules.moves import Start
from bot.features.table.rules.seats import COMPUTER_NAME
from bot.game import moves, rounds
from bot.game.board import Colour, Shape
from bot.game.mode import MODES
from bot.game.play import play
from bot.game.state import Player, Rules, Termination
from bot.game.waits import Wait
from bot.service.games.opening import open_match
from bot.service.games.submit import _apply
from bot.service.matches.match import PUBLIC, Place
from bot.service.records import members, profiles


@dataclass(frozen=True)
class Act:
    finds: bool | None = None
    """None passes, and False points at a wrong tile."""
    right: int = 0
    """How many halves of the vote are right, of the `chosen`."""
    chosen: int = 2
    ms: int = 3000


PERFECT, FIND, MISS = Act(True, 2), Act(True), Act(False)
BOTH, HALF, NOTHING = Act(right=2), Act(right=1), Act()
IDLE = None
TO_TEN = Rules(target=10, seats=8)


async def in_the_bot(world, use_case):
    """As one of the bot's own transactions, so that what it leaves is delivered."""
    result = await world.app.status.leader._writer.run(use_case)
    await world.settle()
    return result


class QuickGame:
    """Seats are the places in `players`, then the computer's. Seat 0 flips first."""

    def __init__(self, table, players=None, mode="live", rules=TO_TEN, computer=None):
        self.table, self.players = table, players or table.players
        self._now, self._rng = table.world.clock.now(), table.world.rng
        seated = [Player(user.id, user.full_name) for user in self.players]
        seated[0] = replace(seated[0], youngest=True)
        if computer is not None:
            seated.append(Player(-1, COMPUTER_NAME, level=computer))
        opened = MODES[mode].opening(rules, None, self._now, Random(0))
        self._steps = [replace(opened, players=tuple(seated))]
        self._move(0, Start())
        if table.group.is_private:
            self._steps = [replace(self.game, mode="practice")]

    @property
    def game(self):
        return self._steps[-1]

    def round(self, *acts):
        """One act for each seat; the flipper's is ignored, and the rest score nothing."""
        game = self.game
        if game.round == game.rounds_scored:
            game = laps.begin_round(game, 1000, self._now, self._rng)
        if game.flipped is None:
            game = laps.flip(game, game.flipper, self._rng.choice(game.size.tiles))
        for seat in game.racers:
            if (act := acts[seat] if seat < len(acts) else NOTHING) is not IDLE:
                game = _acted(game, seat, act)
        self._steps.append(laps.finish_round(game, self._now))
        return self

    def repeat(self, *acts):
        """The same round until the game is over."""
        while self.game.outcome is None:
            self.round(*acts)
        return self

    def won_by(self, user):
        return self.repeat(*(PERFECT if player is user else NOTHING for player in self.players))

    def shared_by_the_second_and_third(self):
        self.round(NOTHING, BOTH, BOTH).round(NOTHING, NOTHING, PERFECT).round(NOTHING, PERFECT)
        return self.round(NOTHING, BOTH, BOTH)

    def leave(self, seat):
        return self._move(seat, moves.Leave())

    def stop(self):
        self._steps.append(rounds.end(self.game, Termination.STOPPED, self._now))
        return self

    async def store(self, announce=True):
        """Returns the closing message."""
        world, group = self.table.world, self.table.group

        async def replay(work):
            language = (await profiles.enter_group(work, group.id, group.title, "en")).language
            for user in self.players:
                await profiles.meet(work, user.id, user.full_name, user.language_code, False)
                members.seen(work, group.id, user.id)
            place = Place(group.id, title=group.title)
            match = await open_match(work, place, language, self._steps[0])
            for step in self._steps[1:]:
                await _apply(work, match, step)
            # The stored game has gained its honours, so it is the one to close.
            await _apply(work, match, rounds.end(match.game, Termination.WON, self._now))
            if not announce:
                match.display(PUBLIC).refused = ""
            return match.id

        self.table.id = await in_the_bot(world, replay)
        await world.wait(1)
        return self.table.screen

    def _move(self, seat, move):
        self._steps.append(play(self.game, self.players[seat].id, move, self._now, self._rng))
        return self


async def win(table, winner, players=None, mode="live", announce=False):
    return await QuickGame(table, players, mode).won_by(winner).store(announce)


def _acted(game, seat, act):
    hidden = game.tiles.down[game.flipped]
    tile = {None: None, True: game.flipped, False: (game.flipped + 1 + seat) % 16}[act.finds]
    game = rounds.claim(game, seat, tile, Wait(0, 0, started=0), act.ms)
    shape = next(s for s in Shape if (s is hidden.shape) == (act.right >= 1))
    colour = next(c for c in Colour if (c is hidden.colour) == (act.right == 2))
    vote = moves.Vote(shape if act.chosen >= 1 else None, colour if act.chosen == 2 else None)
    return rounds.vote(game, seat, vote)
