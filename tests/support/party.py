"""Playing a party in a World through its buttons, in English."""

from bot.game.board import Size
from bot.game.state import Phase
from tests.support.table import Table, labels_of, other_than
from tests.support.watcher import game_of

STUDY, COVER, RACE, VOTE, REVEAL = 20, 3, 12, 12, 15
LABELS = [Size.CLASSIC.tile_name(tile) for tile in Size.CLASSIC.tiles]


class Party(Table):
    """Nobody in it has opened the bot. The first is the group's admin, and the second opens it."""

    @classmethod
    async def gather(cls, world, players=4, **options):
        names = [f"Guest {n}" for n in range(players)] if isinstance(players, int) else players
        return await super().gather(world, [world.tg.add_user(name) for name in names], **options)

    async def start(self, command="/party"):
        self.id = game_of(await self.say(self.players[1], command))
        return self

    async def until(self, phase):
        """Lives through each deadline on the way."""
        while (game := await self.game()).phase is not phase:
            await self.world.jump((game.clock.due - self.world.clock.now()) / 1000)

    async def to_race(self):
        """Returns the changed tile, a wrong one, and the hidden cookie's labels, as seen."""
        before = self.world.watcher.faces(self.screen)
        await self.until(Phase.POINT)
        after = self.world.watcher.faces(self.screen)
        size = Size.of(before)
        (tile,) = (tile for tile in size.tiles if before[tile] != after[tile])
        return size.tile_name(tile), size.tile_name(size.tiles[tile - 1]), before[tile]

    async def together(self, presses):
        """Taps that arrive in one batch, in this order."""
        screen = self.screen
        taps = [
            self.world.tg.tap_data(u, screen, screen.button(label).data) for u, label in presses
        ]
        await self.world.settle()
        assert all(tap.answered for tap in taps)
        return taps

    async def play_round(self, finders=(), namers=(), wrong=(), guessers=()):
        """`guessers` vote wrongly, which enters them and scores nothing."""
        right, other, hidden = await self.to_race()
        await self.together([*((u, right) for u in finders), *((u, other) for u in wrong)])
        await self.until(Phase.VOTE)
        await self.together([(u, label) for u in namers for label in labels_of(hidden)])
        await self.together([(u, other_than(hidden)[0]) for u in guessers])
        await self.until(Phase.REVEAL)

    async def play_out(self, finders=(), namers=(), wrong=()):
        while (await self.game()).outcome is None:
            await self.play_round(finders, namers, wrong)
        await self.until(Phase.ENDED)

    async def my_score(self, user):
        return (await self.press(user, "My score")).text

    async def details(self):
        """Of the reveal on show."""
        return (await self.press(self.players[0], "Details")).text

    async def ranking(self):
        """Of a party that has ended, and is small enough for an alert."""
        return (await self.press(self.players[0], "Full ranking")).text
