"""One call for a game: record that it may happen, make it, record how it went."""

from dataclasses import dataclass, replace

from telegram.error import TelegramError

from bot.chat.content import Content
from bot.chat.delivery.jobs import NEEDS_LINK, NOT_NEEDED, MayUpload, Report
from bot.chat.delivery.pacer import Pacer
from bot.chat.delivery.recovery import after_failure
from bot.chat.delivery.sender import Sender, digest_of
from bot.chat.screens import compose
from bot.chat.screens.canvas import canvas_for
from bot.chat.screens.mode import SCREENS
from bot.chat.talk import RecentTalk
from bot.chat.telegram.errors import ErrorKind, kind_of
from bot.game.ids import ThreadId
from bot.game.mode import mode_of
from bot.game.screens import Screen
from bot.game.waits import Moment
from bot.service.clock import Clock
from bot.service.display import tracking
from bot.service.games import finding, reminders
from bot.service.games.actions import CatchUp
from bot.service.games.submit import submit
from bot.service.matches.errors import attributed_to
from bot.service.matches.match import PUBLIC, Match, is_private, player_of
from bot.service.matches.planner import (
    CallKind,
    PendingCall,
    may_become_a_board,
    next_call,
    takes_the_place_of_another,
)
from bot.service.records import profiles
from bot.service.runtime.writer import Writer
from bot.service.unit_of_work import UnitOfWork

_SENDS = (CallKind.SEND, CallKind.REPOST)


@dataclass(frozen=True, slots=True)
class _Request:
    began: Moment
    content: Content | None = None
    """None deletes."""
    picture: str | None = None
    """The digest of the picture that the message will have."""
    caption_only: bool = False
    thread_id: ThreadId | None = None
    silent: bool = False
    trusted: bool = False
    """Every earlier edit of the message has been answered."""


@dataclass(frozen=True, repr=False)
class GameCalls:
    writer: Writer
    sender: Sender
    clock: Clock
    username: str
    talk: RecentTalk
    pacer: Pacer

    async def make(self, game_id: str, call: PendingCall, may_upload: MayUpload) -> Report:
        async def prepare(work: UnitOfWork) -> _Request | Report:
            with attributed_to(game_id):
                return await self._prepare(game_id, call, may_upload, work)

        request = await self.writer.run(prepare, game_id)
        if isinstance(request, Report):
            return request
        message_id, error = call.message_id, None
        try:
            message_id = await self._call(call, request)
        except TelegramError as raised:
            error = raised
        at = self.clock.now()

        async def record(work: UnitOfWork) -> Report:
            if (match := await _up_to_date(work, game_id)) is None:
                return Report()
            error_kind = None if error is None else kind_of(error)
            if request.trusted and error_kind is not ErrorKind.UNKNOWN:
                tracking.answered(match, call)
            match.display(call.audience).refusing = False
            if error is not None and error_kind is not ErrorKind.UNCHANGED:
                return await after_failure(work, match, call, error, request.began)
            if call.kind in _SENDS:
                assert message_id is not None
                await tracking.sent(work, match, call, message_id, request.picture, at)
            elif call.kind is CallKind.EDIT:
                await tracking.edited(work, match, call, request.picture, at)
            else:
                await tracking.gone(work, match, call, at)
            return Report(error_kind=error_kind)

        return await self.writer.run(record, game_id)

    async def _prepare(
        self, game_id: str, call: PendingCall, may_upload: MayUpload, work: UnitOfWork
    ) -> _Request | Report:
        match, now = await _up_to_date(work, game_id), work.clock.now()
        if match is not None and call.screen is Screen.REVEAL:
            self._decide_whether_to_move(match, now)
        if match is None or next_call(match, call.audience) != call:
            return NOT_NEEDED

        def must_wait(content: Content) -> bool:
            return self.sender.must_upload(content) and not may_upload()

        if call.kind is CallKind.DELETE:
            tracking.before_removal(match, call)
            return _Request(now)
        player = player_of(call.audience)
        person = None if call.audience == PUBLIC else await profiles.person(work, player)
        if call.kind is CallKind.COVER:
            content = compose.put_away(match, call, person)
            return NEEDS_LINK if must_wait(content) else _Request(now, content)
        assert call.cue is not None
        canvas = canvas_for(match, call.audience, call.cue, person, self.username, now)
        canvas = replace(canvas, real=work.clock.real)
        if call.audience == PUBLIC and call.cue.screen is Screen.COVER:
            for seat in mode_of(match.game).awaited(match.game):
                awaited = await profiles.person(work, match.game.players[seat].user_id)
                canvas = replace(canvas, awaited_is_unreachable=not awaited.reachable)
        if call.kind in _SENDS:
            # A send that is cut off leaves a message we have no id for, so it never holds a board.
            if call.cue.board is None:
                content = compose.screen(canvas)
            else:
                content = Content(SCREENS[match.game.mode].placeholder(canvas))
            if match.ends_in_words:
                content = replace(content, picture=None)
            if must_wait(content):
                return NEEDS_LINK
            quiet = person is not None and reminders.is_quiet(person, work.clock.real(now))
            silent = quiet or not _should_ring(match, call)
            thread_id = None if is_private(call.audience) else match.place.thread_id
            return _Request(now, content, _digest(content), thread_id=thread_id, silent=silent)

        posted, content = match.display(call.audience).current, compose.screen(canvas)
        assert posted is not None
        picture = _digest(content) or posted.picture
        caption_only = picture is not None and picture == posted.picture
        carries_a_board = call.cue.board is not None and (canvas.in_words or not caption_only)
        if carries_a_board and posted.is_too_old_for_a_board(now):
            tracking.before_removal(match, call)
            return NOT_NEEDED
        if not caption_only and must_wait(content):
            return NEEDS_LINK
        request = _Request(now, content, picture, caption_only, trusted=posted.unanswered is None)
        await tracking.before_call(work, match, call, now, with_picture=picture is not None)
        return request

    def _decide_whether_to_move(self, match: Match, now: Moment) -> None:
        """Decide whether to repost the round's message. It may move only before the reveal."""
        posted = match.display(PUBLIC).current
        if posted is None or posted.board is None or match.place.private:
            return
        talked = self.talk.since(posted.chat_id, match.place.topic, posted.message_id)
        buried = talked or match.display(PUBLIC).buried
        # Moving takes a fifth call, which is not worth holding up the next round for.
        tracking.mark_buried(match, buried and self.pacer.has_a_spare_call(posted.chat_id, now))

    async def _call(self, call: PendingCall, request: _Request) -> int:
        """Returns the message's id."""
        if call.message_id is None:
            assert request.content is not None and call.cue is not None
            # On Android, one protected message in view blocks screenshots of the whole chat.
            protect = may_become_a_board(call.cue)
            return await self.sender.send(
                call.chat_id, request.thread_id, request.content, request.silent, protect
            )
        if request.content is None:
            await self.sender.delete(call.chat_id, call.message_id)
        elif request.caption_only:
            await self.sender.edit_caption(call.chat_id, call.message_id, request.content)
        else:
            await self.sender.edit(call.chat_id, call.message_id, request.content)
        return call.message_id


async def _up_to_date(work: UnitOfWork, game_id: str) -> Match | None:
    """An outage may have changed what the game's chats should show."""
    if (match := await finding.by_id(work, game_id)) is not None:
        await submit(work, match, CatchUp(work.clock.now()))
    return match


def _should_ring(match: Match, call: PendingCall) -> bool:
    if call.kind is CallKind.REPOST or call.cue is None:
        return False
    if takes_the_place_of_another(match.display(call.audience), call.cue):
        return False
    return call.cue.screen not in SCREENS[match.game.mode].quiet


def _digest(content: Content) -> str | None:
    return None if content.picture is None else digest_of(content.picture)
