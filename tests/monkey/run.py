"""One seeded run: random people and random trouble, and then everybody walks away."""

import asyncio
import hashlib
import inspect
import logging
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from bot.host.settings import MOST_LIVE_GAMES, Webhook
from bot.playground.faults import Fault
from tests.monkey.actions import ACTIONS
from tests.monkey.audit import audit, left_over
from tests.monkey.faults import FAULTS
from tests.monkey.onlooker import Onlooker
from tests.monkey.players import KEEN, TEMPERS, Player
from tests.support.clock import MONDAY_NOON
from tests.support.postgres import free_port
from tests.support.table import NAMES
from tests.support.world import DAY, MINUTE, World

OPENINGS = ("/play", "/party")
GROUPS = len(OPENINGS)
SECONDS_BETWEEN_ACTIONS = 5
LATENCIES = (0.02, 0.15, 0.4)
DAYS_TO_END = 30


@dataclass
class Room:
    group: object
    players: list


class _ErrorLog(logging.Handler):
    def __init__(self, note, broken):
        super().__init__(logging.ERROR)
        self._note, self._broken = note, broken

    def emit(self, record):
        if not any(record.getMessage().startswith(f"game {game}: ") for game in self._broken):
            self._note(f"an error was logged: {self.format(record)}")


class Monkey:
    """Odd seeds receive by webhook, and even ones by polling."""

    def __init__(self, seed, seconds, actions=ACTIONS):
        self.seed, self.seconds, self.actions = seed, seconds, actions
        self.rng = Random(f"monkey {seed}")
        self.breaches, self.figures, self.transcript = [], Counter(), []
        self.playing = False
        self.broken = set()
        """The games that were broken on purpose."""
        self.cut_off = False
        """While set, every call to Telegram is dropped."""
        self.spoilt = Counter()
        """How many attempts to answer each tap met a fault."""
        self.spoilt_edits = Counter()
        """How many edits of each message, by chat and id, met a fault."""
        self._rooms, self._outages, self._acted_at = [], [], []
        self._shut_out_at = {}

    async def run(self, database_url):
        errors = _ErrorLog(self._note, self.broken)
        logging.root.addHandler(errors)
        try:
            async with World(database_url, seed=self.seed) as self.world:
                await self._set_up()
                await self._play()
                await self._walk_away()
                await audit(self)
        except Exception as error:
            error.add_note(f"To repeat it: {self.command}")
            raise
        finally:
            logging.root.removeHandler(errors)
        return self

    @property
    def command(self):
        return f"make monkey SEEDS={self.seed} SECONDS={self.seconds}"

    @property
    def fingerprint(self):
        return hashlib.sha256(repr(self.transcript).encode()).hexdigest()[:12]

    def report(self):
        heading = f"Seed {self.seed} broke a promise. To repeat it: {self.command}"
        return "\n  ".join([heading, *self.breaches[:10]])

    async def _set_up(self):
        tg, names = self.world.tg, iter(NAMES * GROUPS)
        for number in range(GROUPS):
            tempers = [KEEN, *self._choose(TEMPERS, self.rng.randint(2, 3))]
            players = [Player(self, tg.add_user(next(names)), temper) for temper in tempers]
            users = [player.user for player in players]
            group = tg.add_group(f"Group {number}", users, users[:1], supergroup=False)
            self._rooms.append(Room(group, players))
        # One person plays in two groups.
        self._rooms[-1].players.append(guest := self._rooms[0].players[1])
        self._rooms[-1].group.members[guest.user.id] = guest.user

        port = free_port()
        webhook = Webhook(f"http://127.0.0.1:{port}/", "secret", ("127.0.0.1", port))
        tg.flood_limits, tg.latency = True, self.rng.choice(LATENCIES)
        webhook = webhook if self.seed % 2 else None
        # The bot must also survive the wrong clocks that its start would normally refuse.
        self.world.options["check_clock"] = False
        await self.world.start(pacing=True, webhook=webhook, most_live_games=MOST_LIVE_GAMES)
        self.onlooker = Onlooker(self)
        for room in self._rooms:
            # The last player has yet to start the bot.
            for player in room.players[:-1]:
                await self.world.whisper(player.user, "/start")
        tg.observers += [self._record, self.onlooker.look, self._show]
        tg.fault_picker = self._pick_fault

    async def _play(self):
        loop, self.playing = asyncio.get_running_loop(), True
        for room, command in zip(self._rooms, OPENINGS, strict=True):
            self.world.tg.say(room.players[0].user, room.group, command)
        end = loop.time() + self.seconds
        while loop.time() < end and not self.breaches:
            await self.world.wait(min(MINUTE, self.rng.expovariate(1 / SECONDS_BETWEEN_ACTIONS)))
            ((name, _, action),) = self._choose({row: row[1] for row in self.actions})
            room = self.rng.choice(self._rooms)
            self.figures[f"action: {name}"] += 1
            self.transcript.append((self._elapsed, name))
            self._acted_at.append(self.world.tg.now())
            if inspect.isawaitable(doing := action(self, room, self.rng.choice(room.players))):
                await doing

    async def _walk_away(self):
        self.playing, self.world.tg.fault_picker = False, None
        await self.world.wait(MINUTE)
        for _ in range(DAYS_TO_END):
            if await left_over(self.world):
                await self.world.wait(DAY)
        self._collect()

    def _choose(self, weights, count=1):
        return self.rng.choices(list(weights), list(weights.values()), k=count)

    def _pick_fault(self, method, params):
        if self.cut_off:
            return Fault(drop=True)
        for name, chance, methods, fields in FAULTS:
            if method.startswith(methods) and self.rng.random() < chance:
                self.figures[f"fault: {name}"] += 1
                self.spoilt[params.get("callback_query_id")] += 1
                if method.startswith("edit"):
                    self.spoilt_edits[params["chat_id"], params["message_id"]] += 1
                return Fault(**fields)
        return None

    def _record(self, call):
        message = call.message
        shown = (message.id, message.text, message.labels) if message else call.params.get("text")
        self.transcript.append((self._elapsed, call.method, call.chat_id, call.status, shown))
        if call.status == 403:
            self._shut_out_at[call.chat_id] = call.at
        self._collect()

    def _show(self, call):
        if call.applied and (message := call.message) and not message.deleted:
            everyone = {player: None for room in self._rooms for player in room.players}
            for player in everyone:
                if player.user.id in message.chat.members:
                    player.see(message)

    def _collect(self):
        """Takes over what the Watcher and the stand-in have found."""
        while self.world.watcher.breaches:
            self.breach(1, self.world.watcher.breaches.pop(0))
        while self.world.tg.violations:
            self._note(f"a malformed request: {self.world.tg.violations.pop(0)}")

    def breach(self, promise, what):
        self._note(f"promise {promise}: {what}")

    def _note(self, what):
        self.breaches.append(f"at {self._elapsed} s, {what}")

    @property
    def _elapsed(self):
        return round(self.world.tg.now() - MONDAY_NOON.timestamp(), 3)

    # For actions

    @contextmanager
    def outage(self):
        """While this lasts, the bot is excused from hearing and answering."""
        self._outages.append(span := [self.world.tg.now(), float("inf")])
        yield
        span[1] = self.world.tg.now()

    @contextmanager
    def players_away(self):
        self.playing = False
        yield
        self.playing = True

    # For checks: what excuses the bot

    def was_out(self, start, end):
        return any(began <= end and start <= ended for began, ended in self._outages)

    def outages_since(self, moment):
        return sum(moment <= ended for _, ended in self._outages)

    def actions_since(self, moment):
        """Any action may lead to a repost, and pacing may hold that back for a while."""
        return sum(at > moment - MINUTE for at in self._acted_at)

    def arrived_first(self, tap, other):
        """A webhook that was down gets each person's backlog in no common order."""
        in_order = not self.world.tg.webhook or not self.was_out(tap.date, other.date)
        return in_order and tap.update_id < other.update_id

    def can_tidy(self, message):
        """Not in a chat that has shut the bot out since, or that a supergroup has replaced."""
        shut_out = self._shut_out_at.get(message.chat.id, 0) >= message.date
        return not shut_out and message.chat.migrated_to is None
