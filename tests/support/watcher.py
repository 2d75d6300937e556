"""Checks promise 1 after every call of every end-to-end test, from what the chats show."""

import hashlib
import re
from collections import defaultdict

from bot.art.paint import paint
from bot.game.board import Size

_GAME_ID = re.compile(r"(?:^g:|start=game_)([a-z0-9]+)")
IN_WORDS = "The board, row by row:"
_TILE_IN_WORDS = re.compile(r"([A-E][1-5]) (\w+) (\w+)")
# The start of a JPEG of 1000 by 1000, which is as far as the stand-in reads.
_JPEG_HEADER = bytes.fromhex("ffd8 ffc0 0011 08 03e8 03e8")


class Watcher:
    def __init__(self, telegram):
        self.real_pictures = False
        self.telegram = telegram
        self.scenes = {}
        self.breaches = []
        self._boards = {}
        self._games_in = defaultdict(set)
        self._last_faces = {}
        telegram.observers.append(self._look)

    def paint(self, scene):
        """Notes which scene each picture came from. Pixels are costly, and drawn on request."""
        if self.real_pictures:
            jpeg = paint(scene)
        else:
            jpeg = _JPEG_HEADER + hashlib.sha256(repr(scene).encode()).digest()
        self.scenes[jpeg] = scene
        return jpeg

    def scene(self, message):
        return self.scenes.get(message.photo)

    def faces(self, message):
        """The cookies that a message shows, None for each under a napkin; () if it is no board."""
        return getattr(self.scene(message), "faces", ())

    def boards_in(self, *chats):
        return [message for chat in chats for message in chat.messages if self.faces(message)]

    def remember(self, game, faces):
        """The board of a game that began before we were watching."""
        self._last_faces[game] = faces

    def _look(self, call):
        message = call.message
        if not call.applied or message is None:
            return
        earlier = self._boards.pop(message, None)
        faces = () if message.deleted else self.faces(message)
        if not message.deleted and (heard := tiles_in_words(message)) not in ({}, by_name(faces)):
            self.breaches.append(f"the words {heard} are not of the picture that they are under")
        if not faces:
            return
        game = game_of(message) or (earlier[0] if earlier else self._guess_game(message, faces))
        self._games_in[message.chat].add(game)
        if all(faces):
            self._last_faces[game] = faces
        if call.method.startswith("send"):
            self.breaches.append(f"a board was sent, not edited in: {message.text!r}")
        if not message.protected:
            self.breaches.append(f"a board is not protected: {message.text!r}")
        if earlier and _differ(earlier[1], faces):
            self.breaches.append(f"a board changed with no cover between: {message.text!r}")
        for other, (other_game, other_faces) in self._boards.items():
            if (
                other_game == game
                and _seen_together(message, other)
                and _differ(faces, other_faces)
            ):
                self.breaches.append(f"{message.text!r} was shown beside {other.text!r}")
        self._boards[message] = game, faces

    def _guess_game(self, message, faces):
        """A board with no buttons is of the game whose last board was most like it."""

        def distance(game):
            changed = sum(a != b for a, b in zip(faces, self._last_faces[game], strict=True))
            # Two games may have had the same deal, and a game may be new to a supergroup.
            return changed > len(faces) / 2, game not in self._games_in[message.chat], changed

        alike = [game for game, last in self._last_faces.items() if len(last) == len(faces)]
        return min(alike, key=distance, default=None)


def tiles_in_words(message):
    """The colour and shape of each tile that an English caption lists."""
    found = _TILE_IN_WORDS.findall(message.text.partition(IN_WORDS)[2])
    return {tile: (colour, shape) for tile, colour, shape in found}


def by_name(faces):
    return {Size.of(faces).tile_name(t): (f.colour, f.shape) for t, f in enumerate(faces) if f}


def game_of(message):
    buttons = (button.data or button.url for row in message.buttons for button in row)
    return next((found[1] for text in buttons if (found := _GAME_ID.search(text))), None)


def _seen_together(message, other):
    # We can do nothing about a board in a chat that has shut us out.
    # In a group that a supergroup has replaced we may only cover it, and not even that if muted.
    if other.deleted or not other.chat.has_bot or (other.chat.migrated_to and other.chat.muted):
        return False
    return message.chat is other.chat or not (message.chat.is_private and other.chat.is_private)


def _differ(faces, others):
    return any(a and b and a != b for a, b in zip(faces, others, strict=True))
