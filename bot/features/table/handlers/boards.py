"""The tables' boards of /top, and their pages of /me."""

from bot.chat.content import Content
from bot.chat.handlers.boards import ALL_TIME, CHAMPIONS, MONTH, Board, Chats, RecordPage, Subject
from bot.chat.wording import Words
from bot.features.table.screens import scores as screens
from bot.features.table.usecases import results
from bot.features.table.usecases.results import Record
from bot.game.ids import ChatId, UserId
from bot.service.calendar import month_of
from bot.service.records import standings
from bot.service.unit_of_work import UnitOfWork


class RatedBoard(Board):
    spans = (MONTH, ALL_TIME, CHAMPIONS)
    crowned = True
    default_span = ALL_TIME

    def __init__(self, category: str) -> None:
        self.name = category

    def label(self, words: Words) -> str:
        return words.text("button-mode", mode=self.name)

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await standings.chats_with_a_record(work, user_id)

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await standings.has_leaders(work, chat_id, self.name)

    async def draw(self, subject: Subject, span: str) -> Content:
        work, words, chat_id = subject.work, subject.words, subject.chat_id
        month = month_of(work.clock.now())
        when = words.month(month) if span == MONTH else self.span_label(words, span)
        heading = words.text("top-board", span=when, mode=self.name)
        period = month if span == MONTH else standings.ALL_TIME
        screen = screens.points_board if span == MONTH else screens.ratings_board
        board = await standings.leaderboard(
            work, chat_id, self.name, period, subject.user_id, by_rating=span == ALL_TIME
        )
        return screen(words, subject.title, heading, *board, subject.user_id)


class CareerPage(RecordPage):
    name = "games"
    order = 10

    def label(self, words: Words) -> str:
        return words.text("button-record")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await standings.chats_with_a_record(work, user_id)

    async def draw(self, subject: Subject) -> Content:
        return screens.profile(subject.words, subject.name, subject.title, await _record(subject))


class AchievementsPage(CareerPage):
    name = "medals"
    order = 30

    def label(self, words: Words) -> str:
        return words.text("button-achievements")

    async def draw(self, subject: Subject) -> Content:
        record = await _record(subject)
        return screens.achievement_guide(subject.words, subject.name, subject.title, record)


async def _record(subject: Subject) -> Record:
    assert subject.user_id is not None
    return await results.record_of(subject.work, subject.chat_id, subject.user_id)
