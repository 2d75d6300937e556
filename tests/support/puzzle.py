"""Playing the daily puzzle in a World through its buttons, in English."""

from bot.game.board import Size
from tests.support.table import labels_of, other_than

PLAY = "Play today's puzzle"
LOOK, COVER, RACE, VOTE, GRACE = 30, 3, 20, 25, 2
ROUNDS = range(1, 6)


class Solver:
    """One person, who knows only what their chat has shown them."""

    def __init__(self, world, user):
        self.world, self.user, self.chat = world, user, world.tg.private(user)

    @property
    def screen(self):
        return self.world.last(self.chat)

    @property
    def faces(self):
        return self.world.watcher.faces(self.screen)

    async def say(self, words):
        return await self.world.whisper(self.user, words)

    async def press(self, *labels):
        world, chat = self.world, self.chat
        return [await world.tap(self.user, world.showing(chat, it), it) for it in labels][-1]

    async def begin(self, card=None):
        """By /daily, or from a group's card. Leaves them studying the first board."""
        if card is None:
            await self.say("/daily")
        else:
            await self.world.follow(self.user, card.button(PLAY).url)
        await self.world.tap(self.user, self.screen, PLAY)
        return self

    async def to_race(self):
        """Returns the changed tile, a wrong one, and the hidden cookie."""
        before = self.faces
        await self.press("Ready")
        await self.world.jump(COVER)
        return self.spot(before)

    def spot(self, before):
        size = Size.of(before)
        (tile,) = (tile for tile in size.tiles if before[tile] != self.faces[tile])
        return size.tile_name(tile), size.tile_name(size.tiles[tile - 1]), before[tile]

    async def play_round(self, mistakes="", seconds=1):
        """`mistakes` has any of the words tile, pass, shape and colour."""
        right, wrong, hidden = await self.to_race()
        await self.world.jump(seconds)
        await self.press("Pass" if "pass" in mistakes else wrong if "tile" in mistakes else right)
        halves = zip(("shape", "colour"), labels_of(hidden), other_than(hidden), strict=True)
        await self.press(*(bad if half in mistakes else good for half, good, bad in halves))
        await self.world.jump(GRACE)

    async def play_out(self, mistakes=None, seconds=1, rounds=ROUNDS):
        """`mistakes` is by round, from 1. Returns the result's message."""
        for number in rounds:
            await self.play_round((mistakes or {}).get(number, ""), seconds)
        await self.press("Ready")
        return self.screen


async def solve(world, user, mistakes=None, seconds=1, card=None):
    """A whole puzzle, such as `solve(world, anna, {2: "pass", 5: "tile shape"})`.

    Each race takes `seconds`, and a round five more. Returns the result's message.
    """
    return await (await Solver(world, user).begin(card)).play_out(mistakes, seconds)
