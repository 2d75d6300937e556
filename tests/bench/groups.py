"""Groups of four who know only what their chats show."""

import time
from collections import Counter
from dataclasses import dataclass, replace

from bot.game.board import TILES, Colour, Shape, tile_name
from bot.playground.model import Message, User

NAMES = ("Krysia", "Iwona", "Michał", "Basia")
TAPS_A_ROUND = 14


@dataclass(frozen=True)
class Press:
    user: User
    message: Message
    """As it was then, so that a baseline can be sent the very same update."""
    data: str

    def make(self, tg):
        return tg.tap_data(self.user, self.message, self.data)


class Party:
    def __init__(self, tg, number, rng):
        self.players = [tg.add_user(f"{name} {number}") for name in NAMES]
        for player in self.players:
            tg.private(player).bot_status = "member"
        self.group = tg.add_group(f"Kitchen {number}", members=self.players)
        self.screen = None
        """The latest screen that asks something of them."""
        self.message = self.flipper = self.flipped = None
        self.shown_at = {}
        self._rng = rng

    @property
    def racers(self):
        return [player for player in self.players if player is not self.flipper]

    def presses(self):
        """All that the screen asks for. Each one changes the game."""
        first, *others = self.players
        match self.screen:
            case "lobby":
                wanted = [*((player, "join") for player in others), (first, "start")]
            case "study" | "reveal":
                wanted = [(player, "ready") for player in self.players]
            case "flip":
                self.flipped = self._rng.choice(TILES)
                wanted = [(self.flipper, tile_name(self.flipped))]
            case "race":
                tiles = [(self.flipped or 0) + miss for miss in range(3)]
                wanted = zip(self.racers, (tile_name(t % len(TILES)) for t in tiles), strict=True)
            case "vote":
                plates = list(Shape), list(Colour)
                wanted = [(p, self._rng.choice(plate)) for p in self.racers for plate in plates]
            case "end":
                wanted = [(first, "again")]
        message = replace(self.message)
        data = {b.data.split(":")[-1]: b.data for row in message.buttons for b in row if b.data}
        return [Press(user, message, data[code]) for user, code in wanted]


class Crowd:
    """Follows the bot's calls. `on_screen(party, screen)` hears of each new screen."""

    def __init__(self, stage, size, rng):
        self.tg = stage.tg
        self.parties = [Party(stage.tg, number, rng) for number in range(size)]
        self.on_screen = lambda party, screen: None
        self.calls = Counter()
        self.last_call_at = 0.0
        self._by_chat = {c.id: p for p in self.parties for c in (p.group, *p.players)}
        stage.tg.observers.append(self._see)

    def open(self, party):
        self.tg.say(party.players[0], party.group, "/play")

    def all_at(self, screen):
        return all(party.screen == screen for party in self.parties)

    def _see(self, call):
        if (party := self._by_chat.get(call.chat_id)) is None:
            return
        self.last_call_at = now = time.perf_counter()
        self.calls[_kind(call)] += 1
        message = call.message
        if message is None or message.deleted or (screen := _screen_of(message)) is None:
            return
        party.shown_at[screen] = now
        if screen == "flip":
            party.flipper = self.tg.users[message.chat.id]
        if screen not in ("cover", "ballot"):
            if screen == party.screen:
                return
            party.screen, party.message = screen, message
        self.on_screen(party, screen)


def _kind(call):
    if call.status != 200:
        return str(call.status)
    if call.method == "deleteMessage":
        return "deletions"
    return "private" if call.chat_id > 0 else "group"


def _screen_of(message):
    for row in message.buttons:
        for button in row:
            if button.data and button.data.startswith("g:"):
                return button.data.split(":")[3]
    return "cover" if message.picture and not message.chat.is_private else None
