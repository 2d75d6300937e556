"""Standing at Telegram's side: noting taps, toasts and boards, and checking that eyes close."""

import asyncio
import re
import time
from dataclasses import dataclass

from tests.chaos.record import Press, Record, changed_tiles
from tests.chaos.sight import read_board

NAMES = ("Krysia", "Iwona", "Michał", "Basia")
COMMANDS = {"live": "/play", "long": "/longgame", "party": "/party"}
_BUTTON = re.compile(r"g:[a-z0-9]+:([0-9]+):([a-z]+):")
_BEFORE_THE_FLIP = ("flip", "look", "waiting")


@dataclass(frozen=True)
class Screen:
    """A message as it was at one moment. A player may tap it after it has changed."""

    message: object
    kind: str | None
    round: int | None
    text: str
    faces: tuple
    buttons: tuple

    def data(self, label):
        return next(button.data for button in self.buttons if button.text.endswith(label))


class Room:
    """One group, its players' private chats, and the one game that they play."""

    def __init__(self, witness, mode, players):
        self.tg = tg = witness.tg
        names = [f"Guest {n}" for n in range(players)] if mode == "party" else NAMES[:players]
        self.users = [tg.add_user(name) for name in names]
        self.group = tg.add_group("Kitchen", members=self.users, admins=self.users[:1])
        self.chats = [self.group, *map(tg.private, self.users)]
        self.record = Record(self.group.id, mode, {u.id: u.first_name for u in self.users})
        self.screens = {}
        self.listeners = []
        self.breaches = []
        self.over = False
        self.last_change = time.monotonic()
        self._witness = witness
        witness.rooms.update(dict.fromkeys((chat.id for chat in self.chats), self))

    def open(self):
        for user in self.users if self.record.mode != "party" else ():
            self.tg.say(user, self.tg.private(user), "/start")
        self._ask_for_a_game()

    def _ask_for_a_game(self):
        self.tg.say(self.users[0], self.group, COMMANDS[self.record.mode])

    def showing(self, kind, number):
        return any((s.kind, s.round) == (kind, number) for s in self.screens.values())

    def press(self, user, screen, label):
        tap = self.tg.tap_data(user, screen.message, screen.data(label))
        press = Press(user.id, screen.kind, screen.round, label, time.monotonic())
        self.record.presses.append(press)
        self._witness.follow(tap, press)
        return press

    def see(self, message, faces):
        self.last_change = time.monotonic()
        if message.deleted:
            self.screens.pop(message, None)
            return
        if "Send it again" in message.text and not self.record.presses:
            self._ask_for_a_game()
        buttons = tuple(button for row in message.buttons for button in row)
        found = next(filter(None, (_BUTTON.match(b.data or "") for b in buttons)), None)
        kind, number = (found[2], int(found[1])) if found else (None, None)
        screen = Screen(message, kind, number, message.text, faces, buttons)
        if faces:
            self._check_board(screen)
        self.screens[message] = screen
        self.over |= kind == "end"
        for listener in self.listeners:
            listener(screen)

    def boards_left(self):
        """A long game's last reveal is meant to stay in the group, as nobody may be watching."""
        boards = self.record.boards
        final = boards[max(boards)] if boards and self.record.mode == "long" else None
        return [
            screen
            for screen in self.screens.values()
            if screen.faces and not (screen.message.chat is self.group and screen.faces == final)
        ]

    def _check_board(self, screen):
        chat = screen.message.chat
        if not screen.message.protected:
            self.breaches.append(f"a board is not protected: {screen.text!r}")
        for other in self.screens.values():
            together = other.message.chat is chat or self.group in (chat, other.message.chat)
            if together and other.faces and changed_tiles(other.faces, screen.faces):
                self.breaches.append(f"{screen.text!r} was shown beside {other.text!r}")
        if screen.kind is not None and all(screen.faces):
            flips = screen.round - (screen.kind in _BEFORE_THE_FLIP)
            if self.record.boards.setdefault(flips, screen.faces) != screen.faces:
                self.breaches.append(f"two different boards were shown after {flips} flips")


class Witness:
    def __init__(self, telegram):
        self.tg = telegram
        self.rooms = {}
        self.pictures = {}
        self._uploads = {}
        self._unanswered = {}
        self._unacknowledged = {}
        telegram.observers.append(self._observe)

    def follow(self, tap, press):
        self._unanswered[tap.id] = self._unacknowledged[tap.update_id] = press

    async def note_acknowledgements(self):
        """A late note only makes the referee less sure, never wrong."""
        while True:
            pending = {update.id for update in self.tg.updates.pending()}
            for update_id in self._unacknowledged.keys() - pending:
                self._unacknowledged.pop(update_id).acknowledged = time.monotonic()
            await asyncio.sleep(0.03)

    def _observe(self, call):
        if not call.applied:
            return
        if call.method == "answerCallbackQuery":
            # Bystanders' taps are not followed.
            if press := self._unanswered.pop(call.params["callback_query_id"], None):
                press.toast = call.params.get("text")
        elif call.message is not None:
            # A picture uploaded to a bystander's chat may come to a room by its file_id.
            for value in call.params.values():
                if isinstance(value, bytes):
                    self._uploads[call.message.picture.number] = value
            if room := self.rooms.get(call.message.chat.id):
                room.see(call.message, self._faces(call.message.picture))

    def _faces(self, picture):
        if picture is None:
            return ()
        if picture.number not in self.pictures:
            self.pictures[picture.number] = read_board(self._uploads.pop(picture.number))
        return self.pictures[picture.number]
