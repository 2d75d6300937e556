"""Games, kills and faults together, and then the verdict."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import median_low

from bot.playground import Telegram
from tests.chaos import books
from tests.chaos.bad_days import BROKEN, BadDays
from tests.chaos.fleet import Fleet, until
from tests.chaos.mischief import Mischief
from tests.chaos.party_referee import ROUNDS
from tests.chaos.players import Guest, Player
from tests.chaos.witness import Room, Witness
from tests.support.world import SPEC_PATH

# Every outage restarts the short clocks, so only in a lull can an idle player's time run out.
KILLS_BETWEEN_LULLS, LULL_SECONDS = 25, 33
# Longer than any clock that a simulated player lets run out, with a retry on top.
STUCK_SECONDS = 120
SABOTAGE_SECONDS = 0.3
GUESTS = 30


@dataclass(frozen=True)
class Plan:
    seed: int = 1
    games: int = 60
    parties: int = 3
    party_rounds: int = ROUNDS
    kills: int = 40
    restarts: int = 4
    fault_rate: float = 0.03
    long_hangs: float = 0.1
    idlers: float = 0.2
    skill: float = 0.8
    pacing: int = 1
    bad_days: int = 1
    herd: int = 300
    history: int = 3000
    sabotage: str | None = None


class Experiment:
    def __init__(self, plan, cluster, folder, say=lambda _line: None):
        self.plan, self.cluster, self.folder, self.say = plan, cluster, folder, say
        self.verdict = books.Verdict()
        self.figures = self.verdict.figures
        self.rooms = []
        self.tg = Telegram(flood_limits=bool(plan.pacing), spec_path=SPEC_PATH, keep_history=False)
        self._witness = Witness(self.tg)
        self._in_progress = []
        self._sabotage = (plan.sabotage, SABOTAGE_SECONDS) if plan.sabotage else ()

    async def run(self):
        began, url = time.monotonic(), await self.cluster.new_database()
        self._bad_days = bad_days = BadDays(self, url)
        if self.plan.bad_days:
            await bad_days.prepare()
        await self.tg.start()
        try:
            async with Fleet(self.folder, self.tg, url, self.plan.pacing) as self.fleet:
                await self._play()
                await books.let_it_settle(self.tg, url, bad_days.bystanders)
        finally:
            await self.tg.stop()
        await books.judge(self.rooms, self.folder, url, self.verdict, bad_days.bystanders)
        if self.plan.bad_days:
            async for detail in bad_days.faults():
                self.verdict.fault("stuck", detail)
        errors = [line for line in self.fleet.errors() if f"game {BROKEN}:" not in line]
        for line in self.tg.violations + errors:
            self.verdict.fault("other", line)
        self.figures["games in progress at the median kill"] = median_low(self._in_progress or [0])
        self.figures["pictures read"] = len(self._witness.pictures)
        self.figures["seconds"] = round(time.monotonic() - began)
        return self.verdict

    async def _play(self):
        plan = self.plan
        mischief = Mischief(
            self.tg, self._rng("faults"), self.figures, plan.fault_rate, plan.long_hangs
        )
        await self.fleet.start(self._sabotage)
        await self.fleet.leader()
        self.tg.fault_picker = mischief.pick
        try:
            async with asyncio.TaskGroup() as self._tasks:
                self._tasks.create_task(self._witness.note_acknowledgements())
                self._tasks.create_task(mischief.repeat_updates())
                await self._storm()
                await self._parties()
                await self._wait_for_the_games()
                raise _Over
        except* _Over:
            self.tg.fault_picker = None

    async def _storm(self):
        plan, rng = self.plan, self._rng("kills")
        restarts = {(n + 1) * plan.kills // (plan.restarts + 1): n for n in range(plan.restarts)}
        troubles = self._bad_days.in_order() if plan.bad_days else []
        for kill in range(plan.kills):
            # Games begin in step with the kills, however fast the machine is.
            self._open_rooms(plan.games * (kill + 1) / (0.85 * plan.kills))
            if kill in restarts:
                await self._restart_postgres(rng, ("immediate", "fast")[restarts[kill] % 2])
            for number, (trouble, under_kills) in enumerate(troubles, 1):
                if kill == number * plan.kills // (len(troubles) + 1):
                    self.figures[f"bad days: {trouble.__name__.replace('_', ' ')}"] += 1
                    task = self._tasks.create_task(trouble())
                    await asyncio.wait([task], timeout=0 if under_kills else None)
            if kill and kill % KILLS_BETWEEN_LULLS == 0:
                await asyncio.sleep(LULL_SECONDS)
            await self._kill(rng, standby=kill % 4 != 1)
            if kill % 10 == 9:
                over = sum(room.over for room in self.rooms)
                self.say(f"{kill + 1} kills; {len(self.rooms)} games begun, {over} over")
        self._open_rooms(plan.games)

    async def _parties(self):
        """Only clocks move a party on, and the storm would restart them for ever. So parties
        come after it, with one kill in the first rush of each race and vote."""
        rng = self._rng("parties")
        parties = [self._open_a_party(rng) for _ in range(self.plan.parties)]
        # The verdict reports a party that is stuck.
        with suppress(TimeoutError):
            for number in range(1, self.plan.party_rounds + 1) if parties else ():
                room = parties[number % len(parties)]
                for kind in ("race", "vote"):
                    await self.fleet.start(self._sabotage)
                    await until(partial(_has_reached, room, kind, number), STUCK_SECONDS)
                    await asyncio.sleep(rng.uniform(0.1, 0.8))
                    await self.fleet.kill(await self.fleet.leader())
                    self.figures["kills in a party's race or vote"] += 1

    def _open_a_party(self, rng):
        room, rounds = Room(self._witness, "party", GUESTS), self.plan.party_rounds
        for user in room.users:
            Guest(room, user, Random(rng.random()), self._tasks, self.plan.skill)

        def stop_early(screen):
            if (screen.kind, screen.round) == ("reveal", rounds) and not room.record.stopped_after:
                room.record.stopped_after = rounds
                self.tg.say(room.users[0], room.group, "/stop")

        if rounds < ROUNDS:
            room.listeners.append(stop_early)
        self.rooms.append(room)
        room.open()
        return room

    async def _kill(self, rng, standby):
        fleet, pause = self.fleet, rng.uniform(0, 4)
        if standby:
            await fleet.start(self._sabotage)
            await asyncio.gather(fleet.all_up(), asyncio.sleep(pause))
        # With no standby to wait for, the kill falls while the leader is still recovering.
        await asyncio.sleep(rng.uniform(0, 0.6))
        await fleet.kill(await fleet.leader())
        killed = time.monotonic()
        way = "a standby took over" if standby else "a new process was started"
        self.figures[f"kills after which {way}"] += 1
        self._in_progress.append(sum(bool(room.screens) and not room.over for room in self.rooms))
        if not standby:
            await fleet.start(self._sabotage)
        await fleet.leader()
        slowest, ms = f"slowest recovery in ms when {way}", (time.monotonic() - killed) * 1000
        self.figures[slowest] = max(self.figures[slowest], round(ms))

    async def _restart_postgres(self, rng, mode):
        await asyncio.sleep(rng.uniform(0.5, 2))
        leader = await self.fleet.leader()
        terms = leader.err.count("Running as")
        await asyncio.to_thread(self.cluster.stop, mode)
        await asyncio.sleep(rng.uniform(0, 2))
        await asyncio.to_thread(self.cluster.start)
        # The same process must come back by itself.
        await until(lambda: leader.err.count("Running as") > terms)
        self.figures[f"Postgres restarts: {mode}"] += 1

    def _open_rooms(self, wanted):
        plan = self.plan
        while (number := len(self.rooms)) < min(wanted, plan.games):
            rng = self._rng(f"game {number}")
            mode = "long" if number % 3 == 2 else "live"
            # Each idle step waits for a lull, so only the earlier games have them.
            idle = number < plan.games * 0.6 and rng.random() < plan.idlers / 0.6
            walks_out = idle and mode == "live" and number < plan.games * 0.15
            room = Room(self._witness, mode, 2 if walks_out else rng.choice([2, 3, 3, 4, 4]))
            players = [
                Player(room, user, Random(rng.random()), self._tasks, plan.skill)
                for user in room.users
            ]
            if walks_out:
                players[1].leaves = 1
            elif idle:
                steps = ["ready", "flip", "race", "vote"] if mode == "live" else ["look", "race"]
                players[1].skips = (step := rng.choice(steps)), 2 if step == "flip" else 1
            self.figures["games with an idle player"] += idle
            self.rooms.append(room)
            self._tasks.create_task(_soon(room.open, rng.uniform(0, 2)))

    async def _wait_for_the_games(self):
        calm = time.monotonic()

        def moving(room):
            return not room.over and time.monotonic() < max(calm, room.last_change) + STUCK_SECONDS

        # A game that never stops changing is stuck too.
        with suppress(TimeoutError):
            await until(lambda: not any(map(moving, self.rooms)), 8 * STUCK_SECONDS)

    def _rng(self, purpose):
        return Random(f"{self.plan.seed} {purpose}")


class _Over(Exception):
    """Raised to cancel the players."""


def _has_reached(room, kind, number):
    return room.over or room.showing(kind, number) or len(room.record.boards) > number + 1


async def _soon(action, seconds):
    await asyncio.sleep(seconds)
    action()
