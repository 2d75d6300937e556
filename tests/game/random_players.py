"""Players who do anything, in any order: a kind for each mode."""

from contextlib import suppress

from bot.features.table.rules.moves import BeginPlan, BeginVisit, PlanFlip, Start
from bot.game import deadlines, moves
from bot.game.mode import mode_of
from bot.game.moves import Refused
from bot.game.state import Level, Phase
from bot.game.waits import DAY, Outage
from tests.game.support import Bare, BareParty, BarePuzzle


def any_move(game, rng):
    """Mostly sensible, so that games get somewhere; often not the mover's to make."""
    tile = rng.choice([game.flipped or 0, rng.choice(game.size.tiles)])
    hidden = game.tiles.down[tile]
    if rng.random() < 0.004:
        removal = moves.Remove(rng.randint(1, len(game.players) or 1), by_admin=rng.random() < 0.3)
        return rng.choice([moves.Leave(), moves.AskToStop(), Start(), removal])
    if rng.random() < 0.01:
        return rng.choice([moves.Join("Late"), moves.Pause(), moves.Resume(), moves.Back()])
    return rng.choice(
        [
            moves.Ready(),
            BeginVisit(),
            moves.Flip(tile),
            rng.choice([BeginPlan(), PlanFlip(tile)]),
            moves.Point(rng.choice([tile, tile, None])),
            moves.Vote(hidden.shape, hidden.colour),
            moves.Vote(shape=rng.choice(game.size.shapes)),
            moves.Vote(colour=rng.choice(game.size.colours)),
        ]
    )


class Seated(Bare):
    PAUSES = (1, 700, 3000)

    def __init__(self, mode, rng):
        computers = rng.choices(list(Level), k=rng.randint(0, 2))
        rules = {"target": 10, "equal_turns": rng.random() < 0.5, "seats": 8}
        super().__init__(rng.randint(2, 6), mode, rng.randrange(1000), computers, **rules)

    def act(self, rng):
        anybody = rng.randrange(len(self.game.players) + 1)
        seat = rng.choice([anybody, *mode_of(self.game).awaited(self.game)[:1]])
        self.do(seat, any_move(self.game, rng))


class Crowd(BareParty):
    PAUSES = (1, 6000, 20_000)
    """Longer, as mostly the clock moves a party on."""

    def __init__(self, _, rng):
        super().__init__(rng.choice([0, 1, 3, 14]), rng.randrange(1000))
        self.members = len(self.game.players) + rng.randint(1, 4)

    def act(self, rng):
        person, move = rng.randrange(self.members), any_move(self.game, rng)
        (self.tap if isinstance(move, moves.Point | moves.Vote) else self.do)(person, move)


class Solver(BarePuzzle):
    PAUSES = (1, 3000, 10_000)

    def __init__(self, _, rng):
        super().__init__(rng.randrange(1000))

    def act(self, rng):
        aside = rng.choice([moves.Pause(), moves.Resume(), moves.Resume()])
        stranger = rng.random() < 0.05
        self.do(int(stranger), aside if rng.random() < 0.15 else any_move(self.game, rng))


PLAYERS = {"live": Seated, "long": Seated, "party": Crowd, "daily": Solver}


def random_game(mode, rng):
    return PLAYERS[mode](mode, rng)


def random_steps(table, rng, steps=900):
    """Yields after each step, until the game ends."""
    missed = 0
    for _ in range(steps):
        if table.game.phase is Phase.ENDED:
            return
        luck = rng.random()
        if luck > 0.9993:
            # Everybody wanders off for this many deadlines.
            missed = 14
        if missed or 0.003 <= luck < 0.006:
            missed = max(0, missed - 1)
            table.wait(max(0, deadlines.due_at(table.game) - table.now))
        elif luck < 0.003:
            outage = Outage(table.now, table.now + rng.choice([1000, 60_000, DAY]))
            table.game, table.now = deadlines.resume(table.game, outage), outage.end
        elif luck < 0.15:
            table.wait(rng.choice(table.PAUSES))
        else:
            with suppress(Refused):
                table.act(rng)
        yield
