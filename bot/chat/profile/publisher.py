"""Updating each part of the profile once after start-up, backing off if a call fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.backoff import backoff
from bot.chat.handlers.menus import publish_menus
from bot.chat.profile.descriptions import LONG, SHORT, publish_text
from bot.chat.profile.notes import Notes
from bot.chat.profile.photo import publish_photo
from bot.chat.telegram.errors import retry_after_ms
from bot.game.waits import HOUR, MINUTE
from bot.service.clock import Clock

log = logging.getLogger(__name__)


class Publisher:
    def __init__(self, bot: Bot, bot_id: int, notes: Notes, clock: Clock) -> None:
        self._notes = notes
        self._clock = clock
        self._parts: dict[str, Callable[[], Awaitable[None]]] = {
            "command menus": partial(publish_menus, bot),
            "description": partial(publish_text, LONG, bot, notes),
            "short description": partial(publish_text, SHORT, bot, notes),
            "profile photo": partial(publish_photo, bot_id, bot, notes),
        }
        self._due = dict.fromkeys(self._parts, 0)
        self._retries = dict.fromkeys(self._parts, 0)

    @property
    def idle(self) -> bool:
        return all(due > self._clock.now() for due in self._due.values())

    async def serve(self) -> None:
        wake = asyncio.Event()
        try:
            while self._due:
                part = min(self._due, key=self._due.__getitem__)
                if self._due[part] > self._clock.now():
                    await self._clock.wait(wake, self._due[part])
                elif (again_at := await self._publish(part)) is None:
                    del self._due[part]
                else:
                    self._due[part] = again_at
        except Exception:
            # No game depends on the profile, so a failure here must not stop the bot.
            log.exception("The bot's profile is left as it is until the next start.")
        finally:
            self._due.clear()

    async def _publish(self, part: str) -> int | None:
        """Return the time at which to try again, or None if there is no need."""
        if (not_before := int(await self._notes.read(f"{part} wait") or 0)) > self._clock.now():
            return not_before
        try:
            await self._parts[part]()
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
