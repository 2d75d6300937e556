"""Which bot the token belongs to, and noticing when it is renamed."""

import asyncio
import logging
from dataclasses import dataclass

from telegram import Bot
from telegram.error import NetworkError, TelegramError

from bot.chat.telegram.errors import retry_after_ms
from bot.chat.telegram.fields import Malformed, required
from bot.game.waits import HOUR, MINUTE
from bot.service.clock import Clock

log = logging.getLogger(__name__)

ASK_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Me:
    id: int
    username: str
    can_join_groups: bool = True

    def is_called(self, username: str) -> bool:
        return self.username.lower() == username.lower()


async def get_me(bot: Bot, seconds: float | None = None) -> Me:
    """Call getMe. `Bot.initialize` is avoided because it can put the token in an error.

    It also requires fields that we do not use.
    """
    await bot.request.initialize()
    user = await bot.do_api_request("getMe", read_timeout=seconds)
    try:
        found = required(user, "id", int), required(user, "username", str)
    except Malformed as error:
        raise NetworkError(f"the answer to getMe cannot be read: {error}") from None
    return Me(*found, user.get("can_join_groups") is not False)


class Identity:
    """Tracks the bot's username. Telegram does not announce a change, so we ask every hour."""

    def __init__(self, bot: Bot, me: Me, clock: Clock) -> None:
        self.me = me
        self.renamed = asyncio.Event()
        self._bot = bot
        self._clock = clock
        self._asking = asyncio.Lock()
        self._due, self._not_before = clock.now() + HOUR, 0

    @property
    def idle(self) -> bool:
        return not self._asking.locked() and self._clock.now() < self._due

    async def serve(self) -> None:
        wake = asyncio.Event()
        while True:
            await self._clock.wait(wake, self._due)
            if self._clock.now() >= self._due:
                await self._ask()

    async def has_become(self, username: str) -> bool:
        """Check whether the bot was renamed to `username`, asking at most once a minute."""
        await self._ask()
        return self.me.is_called(username)

    async def _ask(self) -> None:
        async with self._asking:
            if self._clock.now() < self._not_before:
                return
            pause = MINUTE
            try:
                me = await get_me(self._bot, ASK_SECONDS)
            except TelegramError as error:
                log.debug("Cannot check the bot's name: %s", error)
                pause = max(pause, retry_after_ms(error))
            else:
                if me.username != self.me.username:
                    self.me = me
                    self.renamed.set()
            now = self._clock.now()
            self._due, self._not_before = now + max(HOUR, pause), now + pause
