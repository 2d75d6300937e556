"""Handling each stored update in its lane. A tap is answered only after the commit."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from telegram import Bot

from bot.chat.content import Toast
from bot.chat.handlers import router
from bot.chat.handlers.context import Policy
from bot.chat.handlers.router import RankNeeded, Request
from bot.chat.handlers.routes import CommandRoute
from bot.chat.metrics import Metrics
from bot.chat.receiving import limits
from bot.chat.receiving.answers import TapAnswerer
from bot.chat.receiving.stale import StaleCommands
from bot.chat.telegram.admins import Rank, rank_of
from bot.chat.telegram.identity import Identity
from bot.chat.telegram.updates import Command, ForAnotherBot, Origin, Raw, Tap, read_update
from bot.chat.wording import language_for, words_in
from bot.game.waits import Moment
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
        self._taps = limits.RateLimiter(limits.TAPS_AT_ONCE, limits.TAP_EVERY_MS)
        self._commands = limits.RateLimiter(limits.COMMANDS_AT_ONCE, limits.COMMAND_EVERY_MS)
        # Commands that queued up in an outage have their own limit, so new ones still get through.
        self._stale_commands = limits.RateLimiter(limits.COMMANDS_AT_ONCE, limits.COMMAND_EVERY_MS)
        self._openings = limits.RateLimiter(limits.OPENINGS_AT_ONCE, limits.OPENING_EVERY_MS)

    def dispatch(self, row_id: int, stamp: Moment, raw: Raw) -> None:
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
        request = (
            None if incoming is None else self._stale.marked(router.request_for(incoming, stamp))
        )
        if request is not None and self._within_limits(request):
            lane = request.game_id or request.incoming.origin.place.chat_id
            if request.needs_rank:
                self._lanes.push(lane, partial(self._handle, row_id, self._hushed(request)))
            else:
                self._lanes.join(lane, self._handle_waiting, (row_id, self._hushed(request)))
            return
        self._lanes.push(f"#{row_id}", partial(self._pass_over, row_id))
        if isinstance(incoming, Tap):
            toast = _apology(incoming.origin, "toast-slow-down")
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
        answer = self._openings.take(origin.user_id or origin.place.chat_id, request.stamp)
        return request if answer else replace(request, answered=True)

    async def _handle_waiting(self, waiting: list[tuple[int, Request]]) -> None:
        """Handle as many as possible in one transaction, and then the rest one by one."""
        toasts: list[Toast | None] = []
        if len(waiting) > 1:
            handle = partial(self._handle_together, waiting)
            # If this fails, the update at fault will fail again below and be logged there.
            with suppress(Exception):
                toasts = await self._writer.run(handle, waiting[0][1].game_id, len(waiting))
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
            if isinstance(toast := await self._route(row_id, request, None, work), RankNeeded):
                break
            toasts.append(toast)
        return toasts

    async def _handle(self, row_id: int, request: Request) -> None:
        origin, game_id = request.incoming.origin, request.game_id
        rank = await rank_of(self._bot, origin) if request.needs_rank else None
        while True:
            try:
                toast = await self._writer.run(partial(self._route, row_id, request, rank), game_id)
            except Exception:
                log.exception("Update %d, for game %s, failed.", row_id, game_id or "none")
                if await self._count_failure(row_id, ATTEMPTS):
                    continue
                toast = _apology(origin, "toast-failed")
            if not isinstance(toast, RankNeeded):
                return self._finish(row_id, request, toast)
            rank = await rank_of(self._bot, origin, toast.group)

    async def _route(
        self, row_id: int, request: Request, rank: Rank | None, work: UnitOfWork
    ) -> Toast | RankNeeded | None:
        toast = await router.handle(work, request, rank, self._policy)
        if not isinstance(toast, RankNeeded):
            work.mark_handled(row_id)
        return toast

    def _finish(self, row_id: int, request: Request, toast: Toast | None) -> None:
        if isinstance(request.incoming, Tap):
            self._answerer.answer(request.incoming.query_id, toast or Toast(), request.stamp)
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


def _apology(origin: Origin, key: str) -> Toast:
    return Toast(words_in(language_for(origin.language)).text(key))
