"""Handling each stored update in its lane. A tap is answered only after the commit."""

import logging
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import Bot

from bot.chat.content import SEEN, Toast
from bot.chat.handlers import router
from bot.chat.handlers.context import Policy
from bot.chat.handlers.router import AccessCheckNeeded, Question, RankNeeded, Request
from bot.chat.handlers.routes import ButtonRoute, CommandRoute
from bot.chat.metrics import Metrics
from bot.chat.receiving import limits
from bot.chat.receiving.answers import TapAnswerer
from bot.chat.receiving.member_checker import MemberChecker
from bot.chat.receiving.stale import StaleCommands
from bot.chat.telegram.admins import Membership, Rank, rank_of
from bot.chat.telegram.identity import Identity
from bot.chat.telegram.updates import (
    BotAdded,
    Command,
    ForAnotherBot,
    Origin,
    Raw,
    Tap,
    read_update,
)
from bot.chat.wording import language_for, words_in
from bot.game.ids import ChatId, owner_of
from bot.game.waits import Moment
from bot.service.matches.match import Place
from bot.service.records import inbox
from bot.service.runtime.lanes import Lanes
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

ATTEMPTS = 3


class Dispatcher:
    def __init__(
        self,
        bot: Bot,
        identity: Identity,
        writer: Writer,
        lanes: Lanes,
        answerer: TapAnswerer,
        policy: Policy,
        metrics: Metrics,
        stale: StaleCommands,
        members: MemberChecker,
    ) -> None:
        self.unfinished: dict[int, int] = {}
        """The stamp of each inbox row that is in a lane, oldest first."""
        self._bot = bot
        self._identity, self._me = identity, identity.me
        self._writer = writer
        self._lanes = lanes
        self._answerer = answerer
        self._policy = policy
        self._metrics = metrics
        self._stale = stale
        self._members = members
        self._taps = limits.RateLimiter(limits.TAPS_AT_ONCE, limits.TAP_EVERY_MS)
        self._commands = limits.RateLimiter(limits.COMMANDS_AT_ONCE, limits.COMMAND_EVERY_MS)
        # Commands that queued up in an outage have their own limit, so new ones still get through.
        self._stale_commands = limits.RateLimiter(limits.COMMANDS_AT_ONCE, limits.COMMAND_EVERY_MS)
        self._openings = limits.RateLimiter(limits.OPENINGS_AT_ONCE, limits.OPENING_EVERY_MS)

    def dispatch(self, row_id: int, stamp: Moment, raw: Raw, blocked: Container[int]) -> None:
        self.unfinished[row_id] = stamp
        try:
            incoming = read_update(raw, self._me)
        except Exception as error:
            log.warning("Update %d cannot be read (%s).", row_id, type(error).__name__)
            self._lanes.push(f"#{row_id}", partial(self._set_aside, row_id))
            return
        if isinstance(incoming, ForAnotherBot):
            self._lanes.push(f"#{row_id}", partial(self._check_name, row_id, incoming.username))
            return
        if incoming is not None:
            self._members.hear(incoming, stamp)
        request = (
            None if incoming is None else self._stale.marked(router.request_for(incoming, stamp))
        )
        is_blocked = request is not None and _is_blocked(request, blocked)
        if request is not None and not is_blocked and self._within_limits(request):
            lane = request.game_id or request.incoming.origin.place.chat_id
            if request.needs_rank_here:
                self._lanes.push(lane, partial(self._handle, row_id, self._hushed(request)))
            else:
                self._lanes.join(lane, self._handle_waiting, (row_id, self._hushed(request)))
            return
        self._lanes.push(f"#{row_id}", partial(self._pass_over, row_id))
        if isinstance(incoming, Tap):
            toast = Toast() if is_blocked else _apology(incoming.origin, "toast-slow-down")
            self._answerer.answer(incoming.query_id, toast, stamp)

    def _within_limits(self, request: Request) -> bool:
        if not isinstance(request.incoming, Tap | Command):
            return True
        origin = request.incoming.origin
        commands = self._stale_commands if request.stale else self._commands
        allowance = commands if request.costs_a_message else self._taps
        allowed = allowance.take(origin.user_id or origin.place.chat_id, request.stamp)
        if not allowed:
            self._metrics.limited.inc()
        return allowed

    def _hushed(self, request: Request) -> Request:
        """Stop answering somebody who keeps trying to open games, to save the group's messages."""
        origin, route = request.incoming.origin, request.route
        if origin.private or request.stale:
            return request
        if not (isinstance(route, CommandRoute) and route.opens_a_game):
            return request
        who = origin.user_id or origin.place.chat_id
        return replace(request, may_reply=partial(self._openings.take, who, request.stamp))

    async def _handle_waiting(self, waiting: list[tuple[int, Request]]) -> None:
        """Handle as many as possible in one transaction, and then the rest one by one."""
        toasts: list[Toast | None] = []
        if len(waiting) > 1:
            handle = partial(self._handle_together, waiting)
            people = _senders(*(request for _, request in waiting))
            # If this fails, the update at fault will fail again below and be logged there.
            with suppress(Exception):
                toasts = await self._writer.run(handle, waiting[0][1].game_id, len(waiting), people)
        for (row_id, request), toast in zip(waiting, toasts, strict=False):
            self._finish(row_id, request, toast)
        for row_id, request in waiting[len(toasts) :]:
            await self._handle(row_id, request)

    async def _handle_together(
        self, waiting: list[tuple[int, Request]], work: UnitOfWork
    ) -> list[Toast | None]:
        """Handle updates in order, stopping at the first for which Telegram must be asked."""
        for _, request in waiting:
            if request.game_id and (user_id := request.incoming.origin.user_id):
                work.guests.expect(request.game_id, user_id)
        toasts = []
        for row_id, request in waiting:
            if isinstance(toast := await self._route(row_id, request, None, work), Question):
                break
            toasts.append(toast)
        return toasts

    async def _handle(self, row_id: int, request: Request) -> None:
        origin, game_id = request.incoming.origin, request.game_id
        rank = await rank_of(self._bot, origin) if request.needs_rank_here else None
        while True:
            route = partial(self._route, row_id, request, rank)
            try:
                toast = await self._writer.run(route, game_id, people=_senders(request))
            except Exception:
                log.exception("Update %d, for game %s, failed.", row_id, game_id or "none")
                if await self._count_failure(row_id, ATTEMPTS):
                    continue
                toast = _apology(origin, "toast-failed")
            if isinstance(toast, RankNeeded):
                rank = await self._rank(request, toast.group)
            elif isinstance(toast, AccessCheckNeeded):
                await self._find_in_any(origin, toast.groups)
                request = replace(request, access_checked=True)
            else:
                return self._finish(row_id, request, toast)

    async def _rank(self, request: Request, group: ChatId | None) -> Rank:
        origin = request.incoming.origin
        if group is None or origin.user_id is None:
            return await rank_of(self._bot, origin)
        if request.needs_rank:
            return await rank_of(self._bot, replace(origin, place=Place(group), private=False))
        return (await self._members.check(group, origin.user_id)).rank

    async def _find_in_any(self, origin: Origin, groups: Sequence[ChatId]) -> None:
        user_id = owner_of(origin.place.chat_id)
        for chat_id in groups:
            if await self._members.check(chat_id, user_id) is Membership.PRESENT:
                return

    async def _route(
        self, row_id: int, request: Request, rank: Rank | None, work: UnitOfWork
    ) -> Toast | Question | None:
        toast = await router.handle(work, request, rank, self._policy)
        if not isinstance(toast, Question):
            work.mark_handled(row_id)
        return toast

    def _finish(self, row_id: int, request: Request, toast: Toast | None) -> None:
        if isinstance(request.incoming, Tap):
            self._answerer.answer(request.incoming.query_id, toast or Toast(), request.stamp)
        elif toast is SEEN and isinstance(request.incoming, Command):
            self._answerer.react(request.incoming, request.stamp)
        del self.unfinished[row_id]

    async def _check_name(self, row_id: int, username: str) -> None:
        """Skip a command for another bot. If we now have that name, the next leader handles it."""
        if not await self._identity.has_become(username):
            await self._pass_over(row_id)

    async def _pass_over(self, row_id: int) -> None:
        async def mark(work: UnitOfWork) -> None:
            work.mark_handled(row_id)

        await self._writer.run(mark)
        del self.unfinished[row_id]

    async def _set_aside(self, row_id: int) -> None:
        await self._count_failure(row_id, 1)
        del self.unfinished[row_id]

    async def _count_failure(self, row_id: int, attempts: int) -> bool:
        """Count a failure, and return whether the update should be tried again."""
        again = await self._writer.run(lambda work: inbox.count_failure(work, row_id, attempts))
        if not again:
            self._metrics.set_aside.inc()
            log.error("Update %d is set aside.", row_id)
        return again


def _senders(*requests: Request) -> list[int]:
    return [user_id for request in requests if (user_id := request.incoming.origin.user_id)]


def _is_blocked(request: Request, blocked: Container[int]) -> bool:
    """News that a member or the bot has left, or that a group has moved, is never blocked."""
    incoming, route = request.incoming, request.route
    origin = incoming.origin
    if origin.private and isinstance(route, CommandRoute | ButtonRoute) and route.about_own_data:
        return False
    if isinstance(incoming, BotAdded):
        return not origin.private and origin.place.chat_id in blocked
    senders = (origin.place.chat_id, origin.user_id or 0)
    return isinstance(incoming, Command | Tap) and any(sender in blocked for sender in senders)


def _apology(origin: Origin, key: str) -> Toast:
    return Toast(words_in(language_for(origin.language)).text(key))
