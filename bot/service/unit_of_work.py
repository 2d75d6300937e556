"""The unit of work: one transaction, and the games that it has read."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.deadlines import due_at
from bot.game.ids import ChatId, UserId
from bot.game.mode import LOBBY_POOL, mode_of
from bot.game.state import Phase
from bot.game.waits import Moment, Outage
from bot.service.clock import Clock
from bot.service.matches.errors import attributed_to
from bot.service.matches.formats import dump_match, is_current, load_match
from bot.service.matches.guests import GuestStore, without_guests
from bot.service.matches.match import PUBLIC, Audience, Match, player_of
from bot.service.matches.planner import PendingCall, pending_calls
from db import broken_games, erasing, games


@dataclass(frozen=True, slots=True)
class PossibleWinners:
    """The people who could win a game in this group by its next deadline."""

    chat_id: ChatId
    user_ids: Sequence[UserId]
    deadline: Moment


class Reason(StrEnum):
    """Why a notice is sent, which decides its place in the order of calls. It is stored."""

    NEWS = "news"
    """It reports a change to a game."""
    ANSWER = "answer"
    TIDINGS = "tidings"
    """Its reader did not just ask for it, but it is about something that is happening now."""
    ROUTINE = "routine"
    """Thousands like it may fall due at once."""


@dataclass(slots=True)
class Changes:
    """What a transaction has left for delivery and for the deadline sweep."""

    calls: dict[str, dict[Audience, PendingCall]] = field(default_factory=dict)
    notices: list[tuple[int, ChatId, Reason]] = field(default_factory=list)
    """Each begins with its id in the outbox."""
    deletions: set[int] = field(default_factory=set)
    """The notices that only delete a message."""
    earliest_due: Moment | None = None
    chores: bool = False
    jobs: set[str] = field(default_factory=set)
    """The names of the features' jobs that should run again."""
    schedules: bool = False
    members_to_check: set[tuple[ChatId, UserId]] = field(default_factory=set)
    """Telegram should be asked whether each of these people is still in that group."""
    possible_winners: dict[str, PossibleWinners] = field(default_factory=dict)
    """By game id. Telegram should be asked about them too."""


@dataclass(slots=True)
class _Read:
    match: Match
    state: str
    user_ids: set[UserId]


@dataclass(eq=False, repr=False)
class UnitOfWork:
    """A match that was read here is written back if it has changed. There is no `save`."""

    connection: AsyncConnection
    clock: Clock
    rng: Random
    outages: Sequence[Outage]
    most_live_games: int | None

    def __post_init__(self) -> None:
        self.changes = Changes()
        self.guests = GuestStore(self.connection)
        self.seen_in: defaultdict[ChatId, set[UserId]] = defaultdict(set)
        """Who wrote or tapped in each group. They are stored together, before the commit."""
        self._fetched: dict[str, str | None] = {}
        self._aside: dict[str, str] = {}
        """The phase of each fetched game that is set aside."""
        self._read: dict[str, _Read] = {}
        self._handled: list[int] = []

    async def fetch(self, game_ids: Collection[str]) -> None:
        """Read many games in one statement, ahead of need."""
        if missing := {game_id for game_id in game_ids if game_id not in self._fetched}:
            self._fetched |= dict.fromkeys(missing)
            for game_id, (state, phase) in (await games.load(self.connection, missing)).items():
                self._fetched[game_id] = state
                if phase in broken_games.PHASES:
                    self._aside[game_id] = phase

    async def stored(self, game_id: str) -> Match | None:
        """The stored game, or None if it is set aside. Use cases call `games.finding` instead."""
        await self.fetch([game_id])
        return None if game_id in self._aside else await self.even_if_aside(game_id)

    async def even_if_aside(self, game_id: str) -> Match | None:
        """Load a game even if it is set aside. Changes to such a game cause no call or deadline."""
        if game_id not in self._read:
            await self.fetch([game_id])
            if (state := self._fetched[game_id]) is None:
                return None
            with attributed_to(game_id):
                loaded = load_match(state)
            # A game in an old format is not written again just because it was read.
            state = state if is_current(state) else dump_match(loaded)
            self._read[game_id] = _Read(loaded, state, loaded.user_ids)
        return self._read[game_id].match

    async def is_aside(self, game_id: str) -> bool:
        await self.fetch([game_id])
        return game_id in self._aside

    def bring_back(self, game_id: str) -> None:
        del self._aside[game_id]
        self._read[game_id].state = ""

    async def delete(self, game_ids: Collection[str]) -> None:
        await erasing.delete_games(self.connection, game_ids)
        for game_id in game_ids:
            self._read.pop(game_id, None)
            self.guests.forget(game_id)
            self._fetched[game_id], self.changes.calls[game_id] = None, {}

    def outages_ahead_of(self, match: Match) -> list[Outage]:
        """The outages for which the game's deadlines have not yet been extended."""
        if match.id in self._aside:
            return []  # It gets all of its lost time at once, when it is brought back.
        if match.game.wait is None or not self.outages or self.outages[-1].end <= match.outage_seen:
            return []
        return [outage for outage in self.outages if outage.end > match.outage_seen]

    async def add(self, match: Match) -> None:
        await games.add(self.connection, match.id, game_columns(match, "", True, self.clock.now()))
        self._fetched[match.id] = ""
        self._read[match.id] = _Read(match, "", set())

    def mark_handled(self, inbox_id: int) -> None:
        self._handled.append(inbox_id)

    async def flush(self) -> None:
        """Write what has changed so far, so that a query finds it."""
        await games.save(self.connection, await self._flush_all_but_states())

    async def finish(self) -> None:
        """Nothing may be written after this."""
        await games.save_last(self.connection, await self._flush_all_but_states(), self._handled)

    async def _flush_all_but_states(self) -> dict[str, dict[str, Any]]:
        """Write seats and guests, and return the columns of each game that has changed."""
        changed, came = {}, []
        for game_id, read in self._read.items():
            with attributed_to(game_id):
                match = without_guests(read.match)
                columns = self._columns_if_changed(match, read.state)
            if columns is None:
                continue
            changed[game_id] = columns
            if (due := columns["due_at"]) is not None:
                self.changes.earliest_due = min(due, self.changes.earliest_due or due)
            seated = match.user_ids
            came += [(game_id, user_id) for user_id in seated - read.user_ids]
            await games.unseat(self.connection, game_id, read.user_ids - seated)
            read.state, read.user_ids = columns["state"], seated
        await games.seat(self.connection, came)
        await self.guests.flush()
        return changed

    def _columns_if_changed(self, match: Match, stored: str) -> dict[str, Any] | None:
        phase_aside = self._aside.get(match.id)
        calls = self.changes.calls[match.id] = {} if phase_aside else pending_calls(match)
        if not phase_aside:
            _forget_finished_displays(match, calls)
        if (state := dump_match(match)) == stored:
            return None
        columns = game_columns(match, state, bool(calls), self.clock.now())
        return columns | broken_games.IDLE | {"phase": phase_aside} if phase_aside else columns


def _forget_finished_displays(match: Match, calls: Collection[Audience]) -> None:
    """Displays are keyed by user id, which must not be kept once that person has left the game."""
    over = match.game.phase is Phase.ENDED
    for audience in [a for a in match.displays if a != PUBLIC and a not in calls]:
        if over or not match.has_playing(player_of(audience)):
            del match.displays[audience]


def game_columns(match: Match, state: str, undelivered: bool, now: Moment) -> dict[str, Any]:
    """The state, and the copies of its fields that are searched on."""
    game, mode = match.game, mode_of(match.game)
    return {
        "chat_id": match.place.chat_id,
        "mode": mode.category,
        "phase": game.phase.value,
        "started": game.board is not None,
        "running": game.outcome is None,
        "due_at": due_at(game),
        "undelivered": undelivered,
        "finished_at": None if game.outcome is None else game.outcome.at,
        "outage_seen": match.outage_seen,
        "state": state,
        "pool": (LOBBY_POOL if game.phase is Phase.LOBBY else mode.pool).name,
        "rests_at": None if mode.pool.rests_after is None else now + mode.pool.rests_after,
    }
