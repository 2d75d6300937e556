"""The guests that one transaction has read. Those that change are written back as it commits."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game.guests import CrowdMode, Guest
from bot.game.ids import SeatIndex, UserId
from bot.game.mode import mode_of
from bot.game.state import Game
from bot.service.matches import formats
from bot.service.matches.match import Match
from db import guests, profiles


@dataclass(slots=True)
class _Read:
    by_seat: dict[SeatIndex, Guest] = field(default_factory=dict)
    seats: dict[UserId, SeatIndex | None] = field(default_factory=dict)
    """None for somebody who is known not to have entered."""
    expected: set[UserId] = field(default_factory=set)
    whole: bool = False


class GuestStore:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection
        self._read: defaultdict[str, _Read] = defaultdict(_Read)
        self._changed: dict[tuple[str, SeatIndex], Guest] = {}
        self._newcomers: dict[int, str] = {}
        self._has_played: dict[UserId, bool] = {}

    def expect(self, game_id: str, user_id: UserId) -> None:
        """Note a guest who will be needed soon, so that all of them are read in one statement."""
        self._read[game_id].expected.add(user_id)

    async def fetch(self, game_id: str, only: UserId | None) -> list[Guest]:
        """Return the guest `only`, if they have joined. With None, return all guests by seat."""
        read = self._read[game_id]
        if only is None:
            if not read.whole:
                _note(read, await guests.of_game(self._connection, game_id))
                read.whole = True
            return [read.by_seat[seat] for seat in sorted(read.by_seat)]
        if only not in read.seats and not read.whole:
            wanted = {only, *read.expected} - read.seats.keys()
            read.seats |= dict.fromkeys(wanted)
            _note(read, await guests.among(self._connection, game_id, wanted))
        return [] if (seat := read.seats.get(only)) is None else [read.by_seat[seat]]

    async def at_seats(self, game_id: str, seats: Collection[SeatIndex]) -> list[Guest]:
        read = self._read[game_id]
        if missing := set(seats) - read.by_seat.keys():
            _note(read, await guests.at_seats(self._connection, game_id, missing))
        return [read.by_seat[seat] for seat in seats]

    async def with_newcomer(self, game_id: str, game: Game) -> Game:
        """Mark the guest who has just entered if it is their first game. A crowd shares a read."""
        seat = SeatIndex(len(game.players) - 1)
        player = game.players[seat]
        if player.user_id not in self._has_played:
            wanted = {player.user_id, *self._read[game_id].expected}
            played = await profiles.have_played(self._connection, wanted)
            self._has_played |= {user_id: user_id in played for user_id in wanted}
        newcomer = not self._has_played[player.user_id]
        return game.with_player(seat, replace(player, newcomer=newcomer))

    async def load_into(self, match: Match, only: UserId | None) -> None:
        """Load one guest, or all of them, into a game of a `CrowdMode`. Others are unchanged."""
        if isinstance(mode := mode_of(match.game), CrowdMode):
            match.game = mode.with_guests(match.game, await self.fetch(match.id, only))

    def keep(self, match: Match) -> None:
        """Note the changes to the guests that are loaded."""
        if not isinstance(mode := mode_of(match.game), CrowdMode):
            return
        game_id, read = match.id, self._read[match.id]
        for guest in mode.guests(match.game):
            seat, player = guest.progress.seat, guest.player
            if (before := read.by_seat.get(seat)) == guest:
                continue
            if before is None:
                self._newcomers[player.user_id] = player.name
            else:
                # Erasure gives the seat another id.
                read.seats[before.player.user_id] = None
            read.seats[player.user_id] = seat
            read.by_seat[seat] = self._changed[game_id, seat] = guest

    def forget(self, game_id: str) -> None:
        self._read.pop(game_id, None)
        self._changed = {key: guest for key, guest in self._changed.items() if key[0] != game_id}

    async def flush(self) -> None:
        rows = [
            {
                "game_id": game_id,
                "seat": seat,
                "user_id": g.player.user_id,
                "state": formats.dump(g),
            }
            for (game_id, seat), g in self._changed.items()
        ]
        await guests.save(self._connection, rows)
        await profiles.save_names(self._connection, self._newcomers)
        self._changed, self._newcomers = {}, {}


def _note(read: _Read, stored: Iterable[str]) -> None:
    """Add stored guests, but keep any that this transaction has read, as those may be newer."""
    for guest in (formats.load(Guest, state) for state in stored):
        if read.by_seat.setdefault(guest.progress.seat, guest) is guest:
            read.seats[guest.player.user_id] = guest.progress.seat


async def load_whole(connection: AsyncConnection, stored: str) -> Match:
    """A stored game with all of its guests, for reading outside a unit of work."""
    match = formats.load_match(stored)
    await GuestStore(connection).load_into(match, None)
    return match


def without_guests(match: Match) -> Match:
    """The match as it is stored. The result shares its displays with the original."""
    mode = mode_of(match.game)
    if not isinstance(mode, CrowdMode):
        return match
    return replace(match, game=mode.with_guests(match.game, ()))
