"""Promises 2, 3 and 6, checked after every call from what the chats show.

Promise 1 is checked by the Watcher, as in every other test.
"""

import re
from collections import Counter, defaultdict

from bot.game.board import Size
from tests.monkey.buttons import read, screen_of
from tests.support.watcher import IN_WORDS

GROUP_BUDGET, PRIVATE_BUDGET = 4, 3
HAS_THE_TILE = re.compile(r"You (have|pointed at) [A-E][1-5], in (?P<seconds>[\d.]+)")
WAS_BEATEN = re.compile(r".+ has [A-E][1-5], ")
_BETWEEN_ROUNDS = ("study", "paused", "deserted", "result", "away", "end")
_TILE = re.compile(r"\b[A-E][1-5]\b")


class Onlooker:
    def __init__(self, monkey):
        self.races = {}
        """The board that was raced on, by game and round."""
        self.studied = {}
        """The board before the flip, by game and round."""
        self._monkey, self._watcher = monkey, monkey.world.watcher
        self._claims = defaultdict(list)
        self._costs = Counter()
        self._rounds = {}
        self._messages = defaultdict(set)
        self._live = set()
        self._sent_unawares = set()
        self._abandoned_before = {}
        self._revealed = set()
        self._drawn = Counter()
        self._file_names = set()

    def look(self, call):
        if call.applied and call.method == "answerCallbackQuery":
            self._check_fairness(self._monkey.world.tg.taps[call.params["callback_query_id"]])
        elif call.applied and call.message and call.method.startswith(("send", "edit")):
            self._check_secrets(call)
            self._check_budget(call)

    def _check_secrets(self, call):
        message, breach = call.message, self._monkey.breach
        self._file_names.update(call.file_names)
        if call.file_names and len(self._file_names) > 1:
            breach(2, f"file names differ: {sorted(self._file_names)}")
        screen, faces = screen_of(message), self._watcher.faces(message)
        if screen is None or not faces:
            return
        key, scene = (screen.game, screen.round), self._watcher.scene(message)
        # The Watcher checks that a board in words tells no more than its picture.
        caption = message.text.partition(IN_WORDS)[0]
        if screen.screen in ("flip", "look"):
            self.studied[key] = faces
        if screen.code == "score":
            # A party has no flipper: the next race follows this study or reveal.
            self.studied[screen.game, screen.round + 1] = faces
        if screen.screen in ("race", "vote", "plan"):
            text = re.sub("Your vote is in: .*", "", caption).lower()
            named = [c for c in Size.LARGE.cookies if f"{c.colour} {c.shape}" in text]
            if named or hasattr(scene, "hidden"):
                breach(2, f"a hidden face is shown before the reveal: {message.text!r}")
            raced = self.races.setdefault(key, faces) if all(faces) else self.races.get(key, faces)
            if any(face not in (None, known) for face, known in zip(faces, raced, strict=True)):
                breach(2, f"{screen} shows a face that the race did not")
        if screen.screen == "race":
            if scene.marked is not None or scene.pointers or not all(faces):
                breach(2, f"the picture of {screen} marks a tile")
            tiles = [b for row in message.buttons for b in row if _TILE.search(b.text)]
            alike = {(_TILE.sub("", b.text), b.style, b.data.rpartition(":")[0]) for b in tiles}
            if len(tiles) != len(faces) or len(alike) > 1 or _TILE.search(caption):
                breach(2, f"the words or buttons of {screen} mark a tile")

    def _check_fairness(self, tap):
        """Only a race that is run on one message: a visitor races a stopwatch."""
        button = read(tap.data)
        if button is None or button.screen != "race" or tap.message.chat.is_private:
            return
        rivals = self._claims[button]
        rivals.append(tap)
        holders = [t for t in rivals if (t.text or "").startswith("You have " + button.code)]
        if len({holder.user.id for holder in holders}) > 1:
            self._monkey.breach(3, f"{button} was given twice")
        for beaten in (t for t in rivals if holders and WAS_BEATEN.match(t.text or "")):
            self._monkey.figures["contested tiles"] += tap in (beaten, holders[0])
            if self._monkey.arrived_first(beaten, holders[0]):
                self._monkey.breach(3, f"{button} went to the later of two taps")

    def _check_budget(self, call):
        """A live round has one message in each chat. A repost is another, with its own count."""
        message, screen = call.message, screen_of(call.message)
        if screen and screen.screen == "race" and not message.chat.is_private:
            self._live.add(screen.game)
        if screen and screen.screen in _BETWEEN_ROUNDS:
            return
        if screen and screen.screen == "reveal":
            # It is drawn again when somebody comes or goes, and moves if people have been talking.
            if (screen.game, screen.round) in self._revealed or message not in self._rounds:
                return
            self._revealed.add((screen.game, screen.round))
        if screen and screen.round:
            self._rounds[message] = screen.game, screen.round
        # A call whose success was hidden from the bot has to be made again.
        self._costs[message] += call.status == 200
        # A cover may have no buttons.
        self._drawn[message, screen.screen if screen else "cover"] += 1
        if call.method.startswith("send") and call.status != 200:
            self._sent_unawares.add(message)
        game, number = self._rounds.get(message, (None, None))
        # Covering what an upgrade has left behind is a part of the repost.
        if game not in self._live or message.chat.migrated_to:
            return
        budget = PRIVATE_BUDGET if message.chat.is_private else GROUP_BUDGET
        retries = self._monkey.outages_since(message.date) + self._spoilt(message)
        if self._costs[message] > budget + retries + self._reposted_in_place(message):
            self._monkey.breach(6, f"round {number} of {game} took {self._costs[message]} calls")
        messages = self._messages[game, number, message.chat]
        messages.add(message)
        began = min(other.date for other in messages)
        # A message with an unanswered edit is replaced, and so is the flipper's board.
        replaced = sum(self._spoilt(other) > 0 for other in messages)
        replaced += len(messages & self._sent_unawares)
        abandoned = self._monkey.world.tg.uplink.abandoned
        replaced += abandoned - self._abandoned_before.setdefault((game, number), abandoned)
        replaced += screen is not None and screen.screen == "flipped"
        if len(messages) > 1 + replaced + self._monkey.actions_since(began):
            self._monkey.breach(6, f"round {number} of {game} was posted again unasked")

    def _reposted_in_place(self, message):
        """A round cannot move, so somebody who asks for a screen has it drawn again, once."""
        twice = sum(self._drawn[message, pinned] > 1 for pinned in ("cover", "race", "vote"))
        return min(twice, self._monkey.actions_since(message.date))

    def _spoilt(self, message):
        return self._monkey.spoilt_edits[message.chat.id, message.id]
