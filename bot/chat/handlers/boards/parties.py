"""The board of a group's parties, and a person's record in them."""

from bot.chat.content import Content
from bot.chat.handlers.boards.protocol import (
    ALL_TIME,
    MONTH,
    Board,
    BoardPage,
    Chats,
    RecordPage,
    Subject,
)
from bot.chat.screens import party_scores as screens
from bot.chat.wording import Words
from bot.game.ids import ChatId, UserId
from bot.game.state import Mode
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores import crowds, ratings, scoreboards


class PartyBoard(Board):
    spans = (MONTH, ALL_TIME)
    default_span = ALL_TIME

    def __init__(self, mode: Mode) -> None:
        self.name, self._mode = mode.value, mode

    def label(self, words: Words) -> str:
        return words.text("button-parties")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await crowds.chats_of(work, self._mode, user_id)

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await scoreboards.has_leaders(work, chat_id, self._mode)

    async def draw(self, subject: Subject, span: str, page: int) -> BoardPage:
        work, words, asker = subject.work, subject.words, subject.user_id
        month = ratings.month_of(work.clock.now()) if span == MONTH else None
        period = month or ratings.ALL_TIME
        board = await scoreboards.leaderboard(work, subject.chat_id, self._mode, period, asker)
        return BoardPage(screens.board(words, subject.title, month, *board, asker))


class PartyPage(RecordPage):
    def __init__(self, mode: Mode) -> None:
        self.name, self._mode = mode.value, mode

    def label(self, words: Words) -> str:
        return words.text("button-parties")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await crowds.chats_of(work, self._mode, user_id)

    async def draw(self, subject: Subject) -> Content:
        assert subject.user_id is not None
        work = subject.work
        record = await crowds.record_of(work, subject.chat_id, self._mode, subject.user_id)
        group = await profiles.group(work, subject.chat_id)
        zone = None if group is None else group.zone
        return screens.record(subject.words, subject.name, subject.title, record, zone)
