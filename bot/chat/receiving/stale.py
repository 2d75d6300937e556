"""Commands that waited out a long outage. Whoever sent them has probably stopped watching."""

from dataclasses import replace

from bot.chat.handlers.router import Request
from bot.chat.telegram.updates import Command
from bot.game.waits import MINUTE
from bot.service.clock import Clock
from bot.service.runtime.heartbeat import Heartbeat

STALE_AFTER = 5 * MINUTE


class StaleCommands:
    def __init__(self, heartbeat: Heartbeat, clock: Clock) -> None:
        self._heartbeat = heartbeat
        self._clock = clock
        self._answered: set[tuple[int, str]] = set()
        self._backlog = 0

    def marked(self, request: Request) -> Request:
        """Mark an old command. It still acts, but only the first of its kind in a chat replies."""
        command = request.incoming
        # Only look while catching up, or a wrong system clock would make every command stale.
        if not (self._heartbeat.catching_up and isinstance(command, Command) and command.sent_at):
            return request
        if self._clock.real_now() - command.sent_at < STALE_AFTER:
            return request
        if self._backlog != self._heartbeat.backlogs_cleared:
            self._backlog, self._answered = self._heartbeat.backlogs_cleared, set()
        kind = command.origin.place.chat_id, "" if request.route is None else command.name
        answered = kind in self._answered
        self._answered.add(kind)
        return replace(request, stale=True, answered=answered)
