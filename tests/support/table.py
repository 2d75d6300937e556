"""Playing a game in a World through its buttons, in English."""

from bot.game.board import Colour, Shape
from bot.game.state import Phase
from tests.support.watcher import game_of

NAMES = ("Krysia", "Iwona", "Michał", "Basia", "Olek", "Zosia", "Tomek", "Ewa")


def labels_of(cookie):
    return cookie.shape.title(), cookie.colour.title()


def other_than(cookie):
    """Labels that are wrong in both halves."""
    shape = next(shape for shape in Shape if shape is not cookie.shape)
    return shape.title(), next(colour for colour in Colour if colour is not cookie.colour).title()


class Table:
    """The first player is the group's admin and flips first."""

    def __init__(self, world, group, players, thread_id=None):
        self.world, self.group, self.players, self.thread_id = world, group, players, thread_id
        self.id = None

    @classmethod
    async def gather(cls, world, players=3, title="Kitchen", thread_id=None, **group_options):
        """`players` is a number, or a list of names or users."""
        wanted = NAMES[:players] if isinstance(players, int) else players
        users = [await world.person(p) if isinstance(p, str) else p for p in wanted]
        group = world.tg.add_group(title, members=users, admins=users[:1], **group_options)
        return cls(world, group, users, thread_id)

    async def say(self, user, words, **options):
        return await self.world.say(user, self.group, words, thread_id=self.thread_id, **options)

    async def open(self, command="/play"):
        """Returns the lobby, with everyone seated."""
        lobby = await self.say(self.players[0], command)
        self.id = lobby.button("Join").data.split(":")[1]
        for player in self.players[1:]:
            await self.world.tap(player, lobby, "Join")
        await self.world.tap(self.players[0], lobby, "I'm the youngest")
        return lobby

    async def start(self, command="/play"):
        await self.world.tap(self.players[0], await self.open(command), "Start")
        return self

    def screen_in(self, chat):
        """The newest message there whose buttons belong to this game."""
        for message in reversed(self.world.posts(chat)):
            if game_of(message) == self.id:
                return message
        return None

    @property
    def screen(self):
        return self.screen_in(self.group)

    def private(self, user):
        return self.screen_in(self.world.tg.private(user))

    async def press(self, user, *labels):
        """In the group. Returns the last tap."""
        return [await self.world.tap(user, self.screen, label) for label in labels][-1]

    async def press_private(self, user, *labels):
        return [await self.world.tap(user, self.private(user), label) for label in labels][-1]

    async def details(self, user=None):
        """The alert behind the group's screen."""
        return (await self.press(user or self.players[0], "Details")).text

    async def result_of(self, user):
        return (await self.press(user, "My result")).text

    async def game(self):
        return (await self.world.stored(self.id)).game

    async def scores(self):
        return [player.score for player in (await self.game()).players]

    async def users(self, which):
        """`which` is "people", "racers" or "playing"; computers are left out."""
        game = await self.game()
        ids = [game.players[seat].user_id for seat in getattr(game, which)]
        return [player for player in self.players if player.id in ids]

    async def flipper(self):
        game = await self.game()
        return next(p for p in self.players if p.id == game.players[game.flipper].user_id)

    async def flip(self, tile="B3"):
        """Returns the cookie that is now underneath, as the flipper saw it."""
        flipper = await self.flipper()
        size = (await self.game()).size
        index = [size.tile_name(t) for t in size.tiles].index(tile)
        hidden = self.world.watcher.faces(self.private(flipper))[index]
        await self.press_private(flipper, tile)
        return hidden

    # A live game

    async def all_ready(self):
        for player in await self.users("people"):
            await self.press(player, "Ready")

    async def to_race(self, tile="B3"):
        """From the study or a reveal. Returns the hidden cookie."""
        await self.all_ready()
        hidden = await self.flip(tile)
        await self.world.wait(3)
        return hidden

    async def to_vote(self, tile="B3", finder=None):
        hidden = await self.to_race(tile)
        for racer in await self.users("racers"):
            await self.press(racer, tile if racer is finder else "Pass")
        return hidden

    async def to_reveal(self):
        """Let the clocks run out, and whatever waited for the round's end arrive."""
        while (await self.game()).phase is not Phase.REVEAL:
            await self.world.wait(5)
        await self.world.wait(2)

    async def play_round(self, best=None, tile="B3"):
        """`best` scores 4, unless flipping. The others pass and vote wrongly."""
        hidden = await self.to_vote(tile, best)
        for racer in await self.users("racers"):
            await self.press(racer, *(labels_of if racer is best else other_than)(hidden))
        await self.world.wait(2)

    async def play_out(self, winner):
        """Until the winner's picture."""
        while (await self.game()).outcome is None:
            await self.play_round(winner)
        if (await self.game()).phase is Phase.REVEAL:
            await self.all_ready()

    # A long game

    async def visit_to_race(self, user):
        await self.press_private(user, "Take my turn", "Ready")
        await self.world.wait(3)

    async def visit(self, user, tile, seconds, vote=()):
        await self.visit_to_race(user)
        await self.world.wait(seconds)
        await self.press_private(user, tile, *vote)

    async def play_long_round(self, best=None, tile="B3"):
        hidden = await self.flip(tile)
        for racer in await self.users("racers"):
            if racer is best:
                await self.visit(racer, tile, 2.5, labels_of(hidden))
            else:
                await self.visit(racer, "Pass", 1, other_than(hidden))
        await self.world.wait(2)

    async def play_long_out(self, winner):
        while (await self.game()).outcome is None:
            await self.play_long_round(winner)
        await self.world.wait(10)
