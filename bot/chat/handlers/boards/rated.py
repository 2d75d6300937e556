"""A rated mode's board: the month's points, the ratings of all time, and past champions."""

from bot.chat.handlers.boards.protocol import (
    ALL_TIME,
    CHAMPIONS,
    MONTH,
    Board,
    BoardPage,
    Chats,
    Subject,
)
from bot.chat.screens import champions as champion_screens
from bot.chat.screens import scoreboards as screens
from bot.chat.wording import Words
from bot.game.ids import ChatId, UserId
from bot.game.state import Mode
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores import champions, ratings, scoreboards


class RatedBoard(Board):
    spans = (MONTH, ALL_TIME, CHAMPIONS)
    default_span = ALL_TIME

    def __init__(self, mode: Mode) -> None:
        self.name, self._mode = mode.value, mode

    def label(self, words: Words) -> str:
        return words.text("button-mode", mode=self._mode)

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await scoreboards.chats_with_a_record(work, user_id)

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await scoreboards.has_leaders(work, chat_id, self._mode)

    async def draw(self, subject: Subject, span: str, page: int) -> BoardPage:
        work, words, chat_id = subject.work, subject.words, subject.chat_id
        month = ratings.month_of(work.clock.now())
        when = words.month(month) if span == MONTH else self.span_label(words, span)
        heading = words.text("top-board", span=when, mode=self._mode)
        if span == CHAMPIONS:
            crowned, older = await champions.past(work, chat_id, self._mode, page)
            return BoardPage(champion_screens.past(words, subject.title, heading, crowned), older)
        period = month if span == MONTH else ratings.ALL_TIME
        screen = screens.points_board if span == MONTH else screens.ratings_board
        board = await scoreboards.leaderboard(work, chat_id, self._mode, period, subject.user_id)
        return BoardPage(screen(words, subject.title, heading, *board, subject.user_id))
