"""Updating each part of the profile once after start-up, slowly, and only if it has changed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.backoff import backoff
from bot.chat.profile.descriptions import LONG, SHORT, publish_text
from bot.chat.profile.menus import publish_menus
from bot.chat.profile.notes import Notes
from bot.chat.profile.photo import publish_photo
from bot.chat.telegram.errors import retry_after_ms
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES
from bot.game.waits import HOUR, MINUTE, SECOND
from bot.service.clock import Clock

log = logging.getLogger(__name__)

BETWEEN_LANGUAGES = 4 * SECOND
"""A language takes up to 8 calls, so the profile uses 2 of the bot's 30 calls a second."""


class Publisher:
    def __init__(self, bot: Bot, bot_id: int, notes: Notes, clock: Clock, paced: bool) -> None:
        self._notes = notes
        self._clock = clock
        self._paced = paced
        self._parts: dict[str, Callable[[AsyncIterator[str]], Awaitable[None]]] = {
            "command menus": partial(publish_menus, bot, notes),
            "description": partial(publish_text, LONG, bot, notes),
            "short description": partial(publish_text, SHORT, bot, notes),
            "profile photo": lambda _: publish_photo(bot_id, bot, notes),
        }
        self._unfinished = {part: asyncio.Event() for part in self._parts}
        """The event on which each unfinished part sleeps."""
        self._retries = dict.fromkeys(self._parts, 0)

    @property
    def idle(self) -> bool:
        return all(map(self._clock.is_asleep, self._unfinished.values()))

    async def serve(self) -> None:
        await asyncio.gather(*map(self._keep_trying, self._parts))

    async def _keep_trying(self, part: str) -> None:
        try:
            while (again_at := await self._publish(part)) is not None:
                await self._sleep_until(part, again_at)
        except Exception:
            # No game depends on the profile, so a failure here must not stop the bot.
            log.exception("The bot's %s is left as it is until the next start.", part)
        finally:
            del self._unfinished[part]

    async def _other_languages(self, part: str) -> AsyncIterator[str]:
        """Yield each language but the default one, after a pause."""
        for language in LANGUAGES:
            if language != DEFAULT_LANGUAGE:
                if self._paced:
                    await self._sleep_until(part, self._clock.now() + BETWEEN_LANGUAGES)
                yield language

    async def _sleep_until(self, part: str, moment: int) -> None:
        while self._clock.now() < moment:
            await self._clock.wait(self._unfinished[part], moment)

    async def _publish(self, part: str) -> int | None:
        """Return the time at which to try again, or None if there is no need."""
        if (not_before := int(await self._notes.read(f"{part} wait") or 0)) > self._clock.now():
            return not_before
        try:
            await self._parts[part](self._other_languages(part))
        except (BadRequest, InvalidToken, ValueError) as error:
            # An older Bot API server answers 404 to an unknown method, which raises InvalidToken.
            log.warning("The bot's %s cannot be set (%s).", part, error)
        except TelegramError as error:
            flood_ms = retry_after_ms(error)
            pause = max(backoff(self._retries[part], MINUTE, HOUR), flood_ms)
            self._retries[part] += 1
            log.warning("The bot's %s will be set in %d s (%s).", part, pause // 1000, error)
            again_at = self._clock.now() + pause
            if flood_ms:
                # A flood wait can last many hours, so it is stored to survive a restart.
                await self._notes.write(f"{part} wait", str(again_at))
            return again_at
        return None
