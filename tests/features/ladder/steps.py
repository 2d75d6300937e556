"""Climbing the ladder in a World through its buttons, in English."""

from tests.support.puzzle import Solver
from tests.support.watcher import game_of

MISS = "tile shape"


class Climber(Solver):
    async def begin(self):
        """Leaves them studying the first board."""
        await self.world.tap(self.user, await self.say("/ladder"), "Climb")
        return self

    async def play(self, *rounds):
        """Each is a round's mistakes. Leaves them on the next board, or at their result."""
        for mistakes in rounds:
            await self.play_round(mistakes)
            await self.press("Ready")
        return self.screen

    async def game(self):
        return (await self.world.stored(game_of(self.screen))).game


async def reach(world, user, level):
    """A climb that is stopped on this level, which is at least 2. Returns the result's message."""
    climber = await Climber(world, user).begin()
    await climber.play(*[""] * (level - 1))
    return await climber.say("/stop")
