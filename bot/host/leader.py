"""Creating and starting everything that runs while this process is the leader.

None of it outlives the leadership. The next leader starts from the database, as it would after a
crash, so there is only one way to recover and every start exercises it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from telegram import Bot

from bot.chat.delivery.game_calls import GameCalls
from bot.chat.delivery.jobs import Job, MayUpload, Report
from bot.chat.delivery.notice_calls import send_notice
from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.scheduler import Scheduler
from bot.chat.delivery.sender import Sender
from bot.chat.handlers.context import Policy
from bot.chat.metrics import Metrics
from bot.chat.profile.notes import Notes
from bot.chat.profile.publisher import Publisher
from bot.chat.receiving.answers import TapAnswerer
from bot.chat.receiving.dispatcher import Dispatcher
from bot.chat.receiving.intake import Intake, Listener
from bot.chat.receiving.member_checker import MemberChecker
from bot.chat.receiving.polling import Poller
from bot.chat.receiving.stale import StaleCommands
from bot.chat.receiving.webhook_watch import keep_webhook
from bot.chat.telegram.identity import Identity
from bot.chat.telegram.updates import Raw, chat_of
from bot.game.waits import Moment
from bot.host.settings import Config
from bot.service.clock import Clock
from bot.service.hooks import HOOKS
from bot.service.runtime.chores import Chores
from bot.service.runtime.handover import take_over
from bot.service.runtime.heartbeat import Heartbeat
from bot.service.runtime.lanes import Lanes
from bot.service.runtime.pruning import Pruner
from bot.service.runtime.sweeper import Sweeper
from bot.service.runtime.timer import Timer
from bot.service.runtime.worker import JobRunner, Worker
from bot.service.runtime.writer import Writer
from db.leadership import Leadership

FINISH_SECONDS = 6


@dataclass(frozen=True)
class Resources:
    """The objects that are kept from one leadership to the next."""

    config: Config
    clock: Clock
    rng: Random
    bot: Bot
    identity: Identity
    intake: Intake
    sender: Sender
    pacer: Pacer
    metrics: Metrics


class Leader:
    def __init__(
        self, resources: Resources, leadership: Leadership, tasks: asyncio.TaskGroup
    ) -> None:
        self._resources, self._leadership, self._tasks = resources, leadership, tasks
        config, clock, bot = resources.config, resources.clock, resources.bot
        identity, intake, metrics = resources.identity, resources.intake, resources.metrics
        sender, pacer = resources.sender, resources.pacer
        identity.renamed.clear()
        self._me = me = identity.me
        self._bot_key = config.bot_key(me.id)
        policy = Policy(me.username, config.token, config.allowed_chats)
        self._writer = writer = Writer(leadership, clock, resources.rng, config.most_live_games)
        self._lanes = lanes = Lanes(tasks)
        self._answerer = TapAnswerer(bot, tasks, clock, metrics)
        self._game_calls = GameCalls(writer, sender, clock, me.username, intake.talk, pacer)
        notes = Notes(writer, self._bot_key)
        self._publisher = Publisher(bot, me.id, notes, clock, config.pacing)
        self.heartbeat = Heartbeat(writer, clock)
        stale = StaleCommands(self.heartbeat, clock)
        members = MemberChecker(bot, writer, clock)
        self.dispatcher = Dispatcher(
            bot, identity, writer, lanes, self._answerer, policy, metrics, stale, members
        )
        self.scheduler = Scheduler(self._run_job, pacer, sender.uplink, tasks, clock, metrics)
        writer.listeners.append(self.scheduler.hear)
        # Only in webhook mode can another process have stored a tap that a deadline must wait for.
        catch_up = self._dispatch_pending if config.webhook else intake.wait_for_stores
        self._workers: list[Scheduler | Worker | Identity] = [
            self.scheduler,
            Sweeper(writer, clock, self.heartbeat, lanes, catch_up),
            Timer(writer, clock, self.heartbeat, policy.allows),
            Pruner(writer, clock),
            Chores(writer, clock),
            members,
            *(JobRunner(writer, clock, *job) for hooks in HOOKS for job in hooks.jobs.items()),
            identity,
        ]

    @property
    def idle(self) -> bool:
        """True if there is nothing to do until an update arrives or time passes."""
        parts = (self._lanes, self._publisher, *self._workers)
        return not self._answerer.unfinished and all(part.idle for part in parts)

    async def serve(self, stop: asyncio.Event) -> None:
        """Lead until `stop` is set or the bot is renamed, and then finish the work in hand.

        The caller cancels the tasks that are still running.
        """
        intake, start = self._resources.intake, self._tasks.create_task
        await self._leadership.on_inbox_notice(intake.may_have_missed.set)
        start(self._writer.serve())
        await self.heartbeat.begin()
        start(self.heartbeat.serve())
        await take_over(self._writer, self._bot_key, self._me.username)
        intake.listener = Listener(self.heartbeat.heard, self._dispatch, self._writer.give_up)
        # Handle taps from before the outage first, while their games' deadlines are unchanged.
        await self._dispatch_pending()
        await _wait_for(lambda: self._lanes.idle, seconds=2)
        start(self.scheduler.unread.serve(self._writer))
        listening = [start(self._receive()), start(self._take_up_missed())]
        listening.append(start(self._publisher.serve()))
        for worker in self._workers:
            start(worker.serve())

        endings = [start(event.wait()) for event in (stop, self._resources.identity.renamed)]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for task in listening:
            task.cancel()
        intake.listener = None
        self.heartbeat.lost_hearing()
        await _wait_for(lambda: self.idle, FINISH_SECONDS)
        await self.heartbeat.beat()

    async def _receive(self) -> None:
        resources, webhook = self._resources, self._resources.config.webhook
        if webhook is None:
            await Poller(resources.bot, resources.intake, self.heartbeat, resources.clock).serve()
        else:
            await keep_webhook(resources.bot, webhook.url, webhook.secret, self.heartbeat)

    async def _take_up_missed(self) -> None:
        signal = self._resources.intake.may_have_missed
        while await signal.wait():
            signal.clear()
            await self._dispatch_pending()

    async def _dispatch_pending(self) -> None:
        await self._resources.intake.dispatch_pending(self._writer, self.dispatcher.unfinished)

    def _dispatch(self, row_id: int, stamp: Moment, raw: Raw, blocked: Container[int]) -> None:
        if (chat_id := chat_of(raw)) is not None and chat_id not in blocked:
            self.scheduler.heard_from(chat_id)
        self.dispatcher.dispatch(row_id, stamp, raw, blocked)

    def _run_job(self, job: Job, may_upload: MayUpload) -> Awaitable[Report]:
        if job.call is not None:
            return self._game_calls.make(str(job.owner), job.call, may_upload)
        sender, username = self._resources.sender, self._me.username
        return send_notice(self._writer, sender, username, int(job.owner), job.chat_id, may_upload)


async def _wait_for(condition: Callable[[], bool], seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110 (it spans several parts, and is brief)
                await asyncio.sleep(0.005)
