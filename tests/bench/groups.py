"""Groups of players who know only what their chats show."""

import time
from collections import Counter
from dataclasses import dataclass, replace

from bot.game.board import Size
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


class Group:
    def __init__(self, tg, title, players, rng):
        self.players = players
        self.chat = tg.add_group(title, members=players)
        self.screen = None
        """The latest screen that asks something of them."""
        self.message = self.flipper = self.flipped = None
        self.shown_at = {}
        self._rng = rng

    def on_buttons(self, wanted):
        message = replace(self.message)
        data = {b.data.split(":")[-1]: b.data for row in message.buttons for b in row if b.data}
        return [Press(user, message, data[code]) for user, code in wanted]

    def _votes(self, voters):
        plates = Size.CLASSIC.shapes, Size.CLASSIC.colours
        return [(voter, self._rng.choice(plate)) for voter in voters for plate in plates]


class Foursome(Group):
    command = "/play"

    def __init__(self, tg, number, rng):
        players = [tg.add_user(f"{name} {number}") for name in NAMES]
        for player in players:
            tg.private(player).bot_status = "member"
        super().__init__(tg, f"Kitchen {number}", players, rng)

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
                self.flipped = self._rng.choice(Size.CLASSIC.tiles)
                wanted = [(self.flipper, Size.CLASSIC.tile_name(self.flipped))]
            case "race":
                tiles = [(self.flipped or 0) + miss for miss in range(3)]
                wanted = zip(
                    self.racers,
                    (Size.CLASSIC.tile_name(t % len(Size.CLASSIC.tiles)) for t in tiles),
                    strict=True,
                )
            case "vote":
                wanted = self._votes(self.racers)
            case "end":
                wanted = [(first, "again")]
        return self.on_buttons(wanted)


class Party(Group):
    command = "/party"

    def __init__(self, tg, number, size, rng):
        players = [tg.add_user(f"{NAMES[n % len(NAMES)]} {number}.{n}") for n in range(size)]
        super().__init__(tg, f"Hall {number}", players, rng)

    def presses(self):
        """Everyone enters in the study, and then points and votes in every round."""
        match self.screen:
            case "study":
                wanted = [(player, "score") for player in self.players]
            case "race":
                wanted = [
                    (player, Size.CLASSIC.tile_name(self._rng.choice(Size.CLASSIC.tiles)))
                    for player in self.players
                ]
            case "vote":
                wanted = self._votes(self.players)
            case "reveal":
                wanted = []
            case "end":
                wanted = [(self.players[0], "again")]
        return self.on_buttons(wanted)


class Crowd:
    """Follows the bot's calls. `on_screen(group, screen)` hears of each new screen."""

    def __init__(self, stage, games, rng, party_sizes=()):
        self.tg = stage.tg
        self.foursomes = [Foursome(stage.tg, number, rng) for number in range(games)]
        self.parties = [Party(stage.tg, n, size, rng) for n, size in enumerate(party_sizes)]
        self.groups = [*self.foursomes, *self.parties]
        self.on_screen = lambda group, screen: None
        self.calls = Counter()
        self.last_call_at = 0.0
        self._by_chat = {c.id: p for p in self.groups for c in (p.chat, *p.players)}
        stage.tg.observers.append(self._see)

    def open(self, group):
        self.tg.say(group.players[0], group.chat, group.command)

    def all_at(self, screen):
        return all(group.screen == screen for group in self.groups)

    def _see(self, call):
        if (group := self._by_chat.get(call.chat_id)) is None:
            return
        self.last_call_at = now = time.perf_counter()
        self.calls[_kind(call)] += 1
        message = call.message
        if message is None or message.deleted or (screen := _screen_of(message)) is None:
            return
        group.shown_at[screen] = now
        if screen == "flip":
            group.flipper = self.tg.users[message.chat.id]
        if screen not in ("cover", "ballot"):
            if screen == group.screen:
                return
            group.screen, group.message = screen, message
        self.on_screen(group, screen)


def _kind(call):
    if call.status != 200:
        return str(call.status)
    if call.method == "deleteMessage":
        return "deletions"
    if not call.method.startswith(("send", "edit")):
        return "other"
    return "private" if call.chat_id > 0 else "group"


def _screen_of(message):
    for row in message.buttons:
        for button in row:
            if button.data and button.data.startswith("g:"):
                return button.data.split(":")[3]
    return "cover" if message.picture and not message.chat.is_private else None
