"""Playing any mode by its buttons: well, badly, and not at all."""

from bot.chat.handlers.routes import CommandRoute, routes_of
from bot.game.board import Size
from bot.game.deadlines import due_at
from bot.game.waits import HOUR
from tests.monkey.buttons import offered, read
from tests.support.table import Table
from tests.support.watcher import game_of

MOST_STEPS, MOST_FINDS_ALONE = 150, 13
OPENING_BUTTONS = ("m:practise", "m:daily", "m:challenge", "m:ladder")
"""Of the modes that are played alone, which no command opens."""
ALWAYS_PRESSED = ("ready", "turn", "resume", "plan")


async def play_every_mode(table):
    world, host = table.world, table.players[0]
    menu = await table.say(host, "/settings")
    for setting in ("target:10", "seats:8"):
        await world.tap_data(host, menu, f"m:group:{setting}")
    openers = [f"/{name}" for name, route in routes_of(CommandRoute).items() if route.opens_a_game]
    for command in openers:
        await table.say(host, command)
        await _Game(table, table.players).play()
        # Fewer are told of more fully. They pause, and then walk away.
        await table.say(host, command)
        await _Game(table, table.players[:4]).play(walk_away=True)
        await table.say(host, command)
        await _Game(table, table.players[:4]).play(ban_the_leader=True)

    for button in OPENING_BUTTONS:
        for user, walk_away in zip(table.players[1:3], (False, True), strict=True):
            alone = Table(world, world.tg.private(user), [user])
            await world.tap_data(user, await world.whisper(user, "/start"), button)
            await _Game(alone, [user]).play(walk_away)


class _Game:
    """The host of a table does nothing, and the last at it has blocked the bot."""

    def __init__(self, table, players):
        self._world, self._chat, self._players = table.world, table.group, players
        self._active = players[1:] or players
        self._id = game_of(self._world.last(self._chat))
        self._answered, self._boards, self._races = set(), {}, 0

    async def play(self, walk_away=False, ban_the_leader=False):
        world, last, banned = self._world, self._players[-1], None
        await self._fill_the_lobby()
        if shut_out := len(self._players) > 4:
            world.tg.block(last)
        for _ in range(MOST_STEPS):
            game = (await world.stored(self._id)).game
            if (due := due_at(game)) is None:
                break
            if walk_away and game.rounds_scored and self._active:
                await world.say(self._active[0], self._chat, "/pause")
                self._active = []
            if ban_the_leader and game.rounds_scored == 2 and banned is None:
                leader = max(game.players, key=lambda player: player.score)
                banned = next(user for user in self._active if user.id == leader.user_id)
                self._active = [user for user in self._active if user is not banned]
                world.tg.ban(banned, self._chat)
                await world.settle()
            if not await self._press_what_is_new():
                # A long wait stops short first, so that its reminder is sent.
                wait = due - world.clock.now()
                world.clock.skip(max(1, wait - HOUR if wait > HOUR else wait))
                await world.settle()
        await self._press_what_is_new()
        if banned:
            world.tg.join(banned, self._chat)
        if shut_out:
            world.tg.unblock(last)
            await world.whisper(last, "/start")

    async def _fill_the_lobby(self):
        lobby = self._world.last(self._chat)
        buttons = _buttons(lobby)
        if "start" in buttons:
            host, *guests = self._players
            presses = [(guest, "join") for guest in guests] + [(host, "youngest"), (host, "start")]
            for user, code in presses:
                await self._world.tap_data(user, lobby, buttons[code])

    async def _press_what_is_new(self):
        world, pressed = self._world, False
        for seat, user in enumerate(self._active):
            for chat in dict.fromkeys((world.tg.private(user), self._chat)):
                for message in world.posts(chat)[-3:]:
                    buttons = _buttons(message)
                    offer = (user.id, *buttons.values())
                    if (
                        chat.has_bot
                        and game_of(message) == self._id
                        and offer not in self._answered
                    ):
                        self._answered.add(offer)
                        for code in self._choose(seat, user, message, buttons):
                            world.tg.tap_data(user, message, buttons[code])
                            pressed = True
        await world.settle()
        return pressed

    def _choose(self, seat, user, message, buttons):
        """Two in four find the tile and name the cookie, and two share a wrong tile."""
        faces = self._world.watcher.faces(message)
        before = self._boards.get(user.id) or faces
        if "pass" in buttons:
            size = Size.of(faces)
            changed = next((t for t in size.tiles if before[t] != faces[t]), 0)
            self._boards[user.id, "hidden"] = before[changed]
            choices = (
                (size.tile_name(changed),) * 2
                + (size.tile_name(size.tiles[changed - 1]),) * 2
                + ("pass",)
            )
            # Somebody who never misses would climb a ladder for ever.
            self._races += 1
            tired = len(self._players) == 1 and self._races > MOST_FINDS_ALONE
            return ["pass" if tired else choices[seat % len(choices)]]
        if faces and all(faces) and "heart" not in buttons:
            self._boards[user.id] = faces
        wanted = (*ALWAYS_PRESSED, "B3", *(("score",) if seat in (0, 2) else ()))
        codes = [code for code in wanted if code in buttons]
        if "heart" in buttons and (hidden := self._boards.get((user.id, "hidden"))):
            codes += (hidden.shape, hidden.colour) if seat % 5 < 2 else ("circle", "yellow")
        return codes


def _buttons(message):
    """By the last part of their data."""
    return {button.code: data for data in offered(message) if (button := read(data))}
