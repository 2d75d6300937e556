"""People who press whatever the bot puts in front of them, some of them late and some never."""

import asyncio
import re
from dataclasses import dataclass

from bot.game.board import Size
from tests.monkey.buttons import offered, read, screen_of


@dataclass(frozen=True)
class Temper:
    thinks: tuple[float, float]
    """The shortest and longest time before a press, in seconds."""
    ignores: float
    """The share of screens that get no press."""


KEEN, LATE, ABSENT = Temper((0.3, 3), 0.02), Temper((2, 35), 0.1), Temper((1, 10), 0.8)
TEMPERS = {KEEN: 6, LATE: 1, ABSENT: 1}

APPETITES = {
    "join": 8,
    "start": 4,
    "add": 2,
    "leave": 0.3,
    "pass": 4,
    "again": 0.3,
    "ready": 12,
    "pause": 0.4,
    "resume": 8,
    "tell": 0.3,
    "score": 0.4,
}
"""How much a button is liked, by the last part of its data. Any other has 1."""
NEVER = re.compile(r":language:(?!en$)")
"""The checks read the toasts in English."""
SKILL, DOUBLE_TAPS, STRAY_TAPS, MENU_TAPS = 0.7, 0.1, 0.1, 0.3


class Player:
    def __init__(self, monkey, user, temper):
        self.user, self.temper = user, temper
        self.seen = []
        """Every button so far, with its message."""
        self._monkey, self._rng = monkey, monkey.rng
        self._last_seen = {}
        self._boards = {}

    def see(self, message):
        buttons = [data for data in offered(message) if not NEVER.search(data)]
        screen = screen_of(message)
        faces = self._monkey.world.watcher.faces(message)
        if screen and faces and screen.screen not in ("race", "vote"):
            self._boards[screen.game] = faces
        if not buttons or self._last_seen.get(message) == (message.text, buttons):
            return
        self._last_seen[message] = message.text, buttons
        self.seen += [(message, data) for data in buttons]
        if self._rng.random() < (self.temper.ignores if screen else 1 - MENU_TAPS):
            return
        chosen = self._good_moves(screen, faces, buttons) or self._guesses(screen, buttons)
        if self._rng.random() < STRAY_TAPS:
            chosen.append(self._rng.choice(buttons))
        for data in chosen:
            after = self._rng.uniform(*self.temper.thinks)
            self._press_later(after, message, data)
            if self._rng.random() < DOUBLE_TAPS:
                self._press_later(after + self._rng.uniform(0, 0.3), message, data)

    def _good_moves(self, screen, faces, buttons):
        """Remembering the board makes for contested tiles, and games that somebody wins."""
        before = screen and faces and self._boards.get(screen.game)
        if not before or self._rng.random() > SKILL:
            return []
        wanted = set()
        for tile, was, now in zip(Size.of(faces).tiles, before, faces, strict=True):
            if was and now and was != now:
                wanted |= {Size.of(faces).tile_name(tile), was.shape, was.colour}
        return [data for data in buttons if read(data) and read(data).code in wanted]

    def _guesses(self, screen, buttons):
        appetites = [APPETITES.get(data.rpartition(":")[2], 1) for data in buttons]
        if len(buttons) == 1 and self._rng.random() > appetites[0]:
            return []
        presses = 3 if screen and screen.screen in ("vote", "ballot", "plan") else 1
        return self._rng.choices(buttons, appetites, k=presses)

    def _press_later(self, seconds, message, data):
        """The screen may have gone by then, as it may on a slow phone."""
        asyncio.get_running_loop().call_later(seconds, self.press, message, data)

    def press(self, message, data):
        if self._monkey.playing:
            self._monkey.world.tg.tap_data(self.user, message, data)
