"""Asking Telegram who is still in a group, because large groups do not announce departures."""

import asyncio
import logging
from collections import OrderedDict
from functools import partial
from itertools import islice
from typing import Generic, TypeVar

from telegram import Bot

from bot.chat.handlers import membership
from bot.chat.telegram.admins import Membership, membership_of
from bot.chat.telegram.updates import Command, Incoming, MemberLeft, MembersJoined, Tap
from bot.game.ids import ChatId, UserId
from bot.game.waits import MINUTE, SECOND, Moment
from bot.service.clock import Clock
from bot.service.runtime.worker import Worker
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import Changes, PossibleWinners

log = logging.getLogger(__name__)

T = TypeVar("T")
Member = tuple[ChatId, UserId]

JUST_SEEN = 2 * MINUTE
"""For this long after they write or tap in a group, only a ban shows that somebody has gone."""
BETWEEN_QUESTIONS = 10 * SECOND
"""A game asks about one player no more often than this."""
BEFORE_A_DEADLINE = 10 * SECOND
LONG_WAIT = MINUTE
"""If a game's deadline is further off than this, it asks again just before the deadline."""
AT_ONCE, PAUSE_SECONDS = 10, 0.5


class _Recent(Generic[T]):
    """A value for each member, which is forgotten after a while."""

    def __init__(self, lasts: int) -> None:
        self._lasts = lasts
        self._entries: OrderedDict[Member, tuple[Moment, T]] = OrderedDict()

    def put(self, member: Member, at: Moment, value: T) -> None:
        self._entries[member] = at, value
        self._entries.move_to_end(member)
        while next(iter(self._entries.values()))[0] <= at - self._lasts:
            self._entries.popitem(last=False)

    def get(self, member: Member, now: Moment) -> tuple[Moment, T] | None:
        entry = self._entries.get(member)
        return entry if entry is not None and entry[0] > now - self._lasts else None


class MemberChecker(Worker):
    """Its questions are kept only in memory, because whoever needs an answer asks again."""

    def __init__(self, bot: Bot, writer: Writer, clock: Clock) -> None:
        super().__init__(writer, clock)
        self._bot = bot
        self._seen = _Recent[Membership](JUST_SEEN)
        self._asked_by_games = _Recent[None](BETWEEN_QUESTIONS)
        self._waiting: OrderedDict[Member, None] = OrderedDict()
        self._before_deadlines: dict[str, PossibleWinners] = {}

    def hear(self, incoming: Incoming, stamp: Moment) -> None:
        origin, chat_id = incoming.origin, incoming.origin.place.chat_id
        match incoming:
            case Command() | Tap() if origin.user_id is not None and not origin.private:
                self._seen.put((chat_id, origin.user_id), stamp, Membership.PRESENT)
            case MembersJoined(user_ids=user_ids):
                for user_id in user_ids:
                    self._seen.put((chat_id, user_id), stamp, Membership.PRESENT)
            case MemberLeft(user_id=user_id):
                self._seen.put((chat_id, user_id), stamp, Membership.LEFT)

    async def check(self, chat_id: ChatId, user_id: UserId) -> Membership:
        """Ask now, and return the answer once it has been stored and acted on."""
        asked_at = self._clock.now()
        answer = await membership_of(self._bot, chat_id, user_id)
        if (seen := self._seen.get((chat_id, user_id), self._clock.now())) is not None:
            seen_at, seen_as = seen
            # People can tap in a public group without joining, or leave while we are asking.
            is_there = seen_as is Membership.PRESENT and answer is not Membership.BANNED
            if is_there or seen_at > asked_at:
                answer = seen_as
        if answer is Membership.BANNED:
            self._seen.put((chat_id, user_id), asked_at, answer)
        try:
            await self._writer.run(partial(membership.answered, chat_id, user_id, answer))
        except Exception:
            log.exception("chat %d: an answer about a member could not be acted on", chat_id)
        return answer

    async def serve(self) -> None:
        while True:
            next_time = self._queue_those_near_a_deadline()
            if not (batch := list(islice(self._waiting, AT_ONCE))):
                await self._clock.wait(self._wake, next_time)
                continue
            await asyncio.gather(*(self.check(*member) for member in batch))
            for member in batch:
                del self._waiting[member]
            if len(batch) == AT_ONCE:
                await asyncio.sleep(PAUSE_SECONDS)

    def _after_commit(self, changes: Changes) -> None:
        self._waiting.update(dict.fromkeys(changes.members_to_check))
        for game_id, winners in changes.possible_winners.items():
            self._queue_first(winners)
            self._before_deadlines.pop(game_id, None)
            if winners.deadline > self._clock.now() + LONG_WAIT:
                self._before_deadlines[game_id] = winners
        if changes.members_to_check or changes.possible_winners:
            self._wake.set()

    def _queue_those_near_a_deadline(self) -> int | None:
        """Return when this is next needed."""
        games, soon = self._before_deadlines, self._clock.now() + BEFORE_A_DEADLINE
        for game_id in [game_id for game_id, game in games.items() if game.deadline <= soon]:
            self._queue_first(games.pop(game_id))
        return min((game.deadline - BEFORE_A_DEADLINE for game in games.values()), default=None)

    def _queue_first(self, winners: PossibleWinners) -> None:
        """A game does not wait for its answers, so its questions go ahead of the rest."""
        now = self._clock.now()
        for user_id in winners.user_ids:
            member = winners.chat_id, user_id
            if self._asked_by_games.get(member, now) is None:
                self._asked_by_games.put(member, now, None)
                self._waiting[member] = None
                self._waiting.move_to_end(member, last=False)
