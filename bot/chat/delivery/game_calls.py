"""One call for a game: record that it may happen, make it, record how it went."""

from dataclasses import dataclass, replace

from telegram.error import TelegramError

from bot.chat.content import Content
from bot.chat.delivery.errands import NOT_NEEDED, Report
from bot.chat.delivery.failures import after_failure
from bot.chat.delivery.messenger import Messenger, digest_of
from bot.chat.delivery.verdicts import Verdict, verdict_on
from bot.chat.screens import compose, scenes
from bot.chat.screens.canvas import canvas_for
from bot.game.cues import Screen
from bot.game.state import Mode
from bot.service import displays, profiles, reminders
from bot.service.clock import Clock
from bot.service.gaps import Action, Gap, next_gap
from bot.service.match import TABLE, Match, Posted
from bot.service.work import Work
from bot.service.writer import Writer

_SENDS = (Action.SEND, Action.REPOST)


@dataclass(frozen=True, slots=True)
class _Call:
    began: int
    content: Content | None = None
    """None deletes."""
    picture: str | None = None
    """The digest of the picture that the message will have."""
    caption_only: bool = False
    thread_id: int | None = None
    silent: bool = False


class GameCalls:
    def __init__(self, writer: Writer, messenger: Messenger, clock: Clock, username: str) -> None:
        self._writer = writer
        self._messenger = messenger
        self._clock = clock
        self._username = username

    async def make(self, game_id: str, gap: Gap) -> Report:
        call = await self._writer.run(lambda work: self._prepare(work, game_id, gap), game_id)
        if call is None:
            return NOT_NEEDED
        message_id, error = gap.message_id, None
        try:
            message_id = await self._call(gap, call)
        except TelegramError as raised:
            error = raised
        at = self._clock.now()

        async def record(work: Work) -> Report:
            if (match := await work.match(game_id)) is None:
                return Report()
            verdict = None if error is None else verdict_on(error)
            if error is None or verdict is Verdict.UNCHANGED:
                assert message_id is not None
                await _succeeded(work, match, gap, call, message_id, at)
                return Report(verdict=verdict)
            return await after_failure(work, match, gap, error, call.began, self._username)

        return await self._writer.run(record, game_id)

    async def _prepare(self, work: Work, game_id: str, gap: Gap) -> _Call | None:
        match, now = await work.match(game_id), work.clock.now()
        if match is None or next_gap(match, gap.audience) != gap:
            return None
        if gap.action is Action.DELETE:
            return _Call(now)
        private = gap.audience != TABLE
        person = await profiles.person(work, gap.audience) if private else None
        if gap.action is Action.COVER:
            return _Call(now, compose.put_away(match, person))
        assert gap.cue is not None
        canvas = canvas_for(match, gap.audience, gap.cue, person, self._username)
        if gap.action in _SENDS:
            # A send that is cut off leaves a message we have no id for, so it never holds a board.
            content = compose.screen(canvas) if gap.cue.board is None else compose.herald(canvas)
            if match.ends_in_words:
                content = replace(content, picture=None)
            quiet = person is not None and reminders.is_quiet(person, now)
            silent = quiet or not _should_ring(gap)
            thread_id = None if private else match.place.thread_id
            return _Call(now, content, _digest(content), thread_id=thread_id, silent=silent)

        posted, content = match.display(gap.audience).current, compose.screen(canvas)
        assert posted is not None
        if content.picture is None and posted.picture is not None and posted.board is not None:
            content = replace(content, picture=scenes.cloth(canvas.words))
        picture = _digest(content) or posted.picture
        call = _Call(now, content, picture, picture is not None and picture == posted.picture)
        displays.before_call(match, gap, now, with_picture=picture is not None)
        return call

    async def _call(self, gap: Gap, call: _Call) -> int:
        """Returns the message's id."""
        if gap.message_id is None:
            assert call.content is not None and gap.cue is not None
            # The winner's picture is for sharing. Any other message may become a board.
            protect = gap.cue.screen is not Screen.END
            return await self._messenger.send(
                gap.chat_id, call.thread_id, call.content, silent=call.silent, protect=protect
            )
        if call.content is None:
            await self._messenger.delete(gap.chat_id, gap.message_id)
        elif call.caption_only:
            await self._messenger.edit_caption(gap.chat_id, gap.message_id, call.content)
        else:
            await self._messenger.edit(gap.chat_id, gap.message_id, call.content)
        return gap.message_id


async def _succeeded(
    work: Work, match: Match, gap: Gap, call: _Call, message_id: int, at: int
) -> None:
    if gap.action in _SENDS:
        assert gap.cue is not None
        showing = gap.cue.key if gap.cue.board is None else None
        posted = Posted(gap.chat_id, message_id, gap.cue.slot, call.picture, showing)
        await displays.sent(work, match, gap, posted, at)
    elif gap.action is Action.EDIT:
        await displays.edited(work, match, gap, call.picture, at)
    else:
        await displays.gone(work, match, gap, at)


def _should_ring(gap: Gap) -> bool:
    """Live players are watching already, so only a start or a turn to flip makes a sound."""
    if gap.action is Action.REPOST or gap.cue is None:
        return False
    return gap.mode is Mode.LONG or gap.cue.screen in (Screen.LOBBY, Screen.STUDY, Screen.FLIP)


def _digest(content: Content) -> str | None:
    return None if content.picture is None else digest_of(content.picture)
