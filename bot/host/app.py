"""The running bot: start up, then lead or stand by until told to stop."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from random import Random, SystemRandom

from sqlalchemy.ext.asyncio import AsyncEngine
from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from bot.art.paint import warm_up
from bot.backoff import backoff
from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.sender import Sender
from bot.chat.metrics import Metrics
from bot.chat.receiving.intake import Intake
from bot.chat.receiving.polling import SECOND_POLLER, SecondPoller
from bot.chat.receiving.webhook import webhook_app
from bot.chat.telegram.errors import retry_after_ms
from bot.chat.telegram.identity import Identity, Me, get_me
from bot.chat.telegram.transport import make_bot
from bot.host import problems, start_checks, storage
from bot.host.leader import Leader, Resources
from bot.host.problems import Problem
from bot.host.servers import listening
from bot.host.settings import DEFAULT_STATUS, Config
from bot.host.status import Status, status_app
from bot.service.clock import Clock
from db import uptime
from db.engine import DATABASE_ERRORS, explain
from db.leadership import Leadership, try_to_lead
from db.probe import try_writing
from migrations.runner import Schema, inspect_schema

log = logging.getLogger(__name__)

RETRY_SECONDS, LONGEST_RETRY_SECONDS = 1.0, 8.0


class _Stopped(Exception):
    """Raised to cancel a leader's tasks."""


class _Outgrown(Exception):
    """A later version migrated the database while this one stood by."""


class App:
    def __init__(
        self, config: Config, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        self.config = config
        self.clock = clock or Clock()
        self.status = Status(self.clock, Metrics())
        self.stop = asyncio.Event()
        # Deals and tokens must not be predictable from earlier ones.
        self._rng = rng or SystemRandom()

    @property
    def idle(self) -> bool:
        leader = self.status.leader
        return leader is not None and leader.idle and leader.heartbeat.hearing.is_set()

    async def run(self) -> None:
        """Run until told to stop. Raises `Problem` for a failure that only the host can fix."""
        config = self.config
        async with AsyncExitStack() as stack:
            painters = stack.enter_context(ThreadPoolExecutor(1, "painter"))
            opening = storage.for_writing(config.database, problems.file_in_use(config.database))
            engine = await stack.enter_async_context(opening)
            # An upgrade waits for `_prepare`, so that a refused start changes nothing.
            await storage.migrate(config.database, engine, unless_behind=True)
            log.info("Games are kept in %s.", config.database)
            painters.submit(warm_up)
            on_date = self.clock.compare_with if config.check_clock else None
            bot = make_bot(config.token, config.api_url, config.test_environment, on_date)
            stack.push_async_callback(bot.request.shutdown)
            if config.status is not None:
                # A second process on this machine may find the default port taken, which is fine.
                optional = config.status == DEFAULT_STATUS
                served = status_app(self.status, engine)
                await stack.enter_async_context(
                    listening(served, config.status, "STATUS", optional)
                )
            if (me := await self._sign_in(bot)) is None:
                return
            await self._prepare(engine, me)
            intake = Intake(engine, self.clock)
            if config.webhook is not None:
                served = webhook_app(intake, config.webhook.secret)
                await stack.enter_async_context(listening(served, config.webhook.listen, "WEBHOOK"))
            identity, metrics = Identity(bot, me, self.clock), self.status.metrics
            sender, pacer = Sender(bot, painters), Pacer(config.pacing)
            resources = Resources(
                config, self.clock, self._rng, bot, identity, intake, sender, pacer, metrics
            )
            await self._serve(resources, engine)

    async def _prepare(self, engine: AsyncEngine, me: Me) -> None:
        """Make the checks that need Telegram, migrate, and move the clock past all stored times."""
        start_checks.check_system_clock(self.clock)
        try:
            await start_checks.check_same_bot(engine, self.config.bot_key(me.id))
            await storage.migrate(self.config.database, engine)
            if warning := await start_checks.stored_time_warning(engine, self.clock):
                log.warning("%s", warning)
            async with engine.connect() as connection:
                self.clock.pass_by(await uptime.latest_reading(connection))
        except DATABASE_ERRORS as error:
            raise Problem(problems.unreachable_database(self.config.database, error)) from None

    async def _serve(self, resources: Resources, engine: AsyncEngine) -> None:
        # Raised afterwards: before Python 3.11.4, `except*` wraps what is raised in it in a group.
        problem = None
        try:
            while not self.stop.is_set():
                await self._lead_or_stand_by(resources, engine)
                # Back off, because each failure may repeat a message that was sent but not stored.
                relapses = trouble.relapses if (trouble := self.status.trouble) else 0
                await self._pause(backoff(relapses, RETRY_SECONDS, LONGEST_RETRY_SECONDS))
        except* InvalidToken:
            problem = problems.rejected_token(self.config.test_environment)
        except* SecondPoller:
            problem = SECOND_POLLER
        except* _Outgrown:
            problem = problems.NEWER_DATABASE
        if problem is not None:
            raise Problem(problem)

    async def _sign_in(self, bot: Bot) -> Me | None:
        """Ask Telegram who we are until it answers. Return None if told to stop first."""
        retries = 0
        while not self.stop.is_set():
            try:
                return await get_me(bot)
            except InvalidToken:
                raise Problem(problems.rejected_token(self.config.test_environment)) from None
            except TelegramError as error:
                self._report(problems.unreachable_telegram(error))
                pause = backoff(retries, RETRY_SECONDS, LONGEST_RETRY_SECONDS)
                await self._pause(max(pause, retry_after_ms(error) / 1000))
                retries += 1
        return None

    async def _lead_or_stand_by(self, resources: Resources, engine: AsyncEngine) -> None:
        try:
            async with try_to_lead(engine) as leadership:
                if leadership is None:
                    self.status.database_is_back()
                    self._report("Standing by: another process leads.", healthy=True)
                elif await inspect_schema(engine) is Schema.NEWER:
                    raise _Outgrown
                else:
                    # The database may have passed to another bot while we stood by.
                    bot_key = self.config.bot_key(resources.identity.me.id)
                    await start_checks.check_same_bot(engine, bot_key)
                    if self.status.trouble is not None:
                        async with leadership.transaction() as connection:
                            await try_writing(connection)
                        self.status.database_is_back()
                    await self._lead(resources, leadership)
        except* DATABASE_ERRORS as errors:
            cause = explain(errors.exceptions[0])
            self._report(f"The database is away or cannot be written ({cause}); the games wait.")
            self.status.database_failed(self.status.condition)

    async def _lead(self, resources: Resources, leadership: Leadership) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                self.status.leader = leader = Leader(resources, leadership, tasks)
                self._report(f"Running as @{resources.identity.me.username}.", healthy=True)
                await leader.serve(self.stop)
                raise _Stopped
        except* _Stopped:
            if self.stop.is_set():
                log.info("Stopped.")
        finally:
            self.status.leader = resources.intake.listener = None

    def _report(self, condition: str, healthy: bool = False) -> None:
        if condition != self.status.condition:
            log.log(logging.INFO if healthy else logging.WARNING, "%s", condition)
        self.status.condition, self.status.healthy = condition, healthy

    async def _pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.stop.wait(), seconds)
