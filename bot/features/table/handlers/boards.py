"""The tables' boards of /top, and their page of /me."""

from bot.chat.content import Content
from bot.chat.handlers.boards import ALL_TIME, MONTH, Board, Chats, RecordPage, Subject
from bot.chat.wording import Html, Words
from bot.features.table.screens import scores as screens
from bot.features.table.usecases import results
from bot.game.ids import ChatId, UserId
from bot.service.records import achievements, standings
from bot.service.unit_of_work import UnitOfWork


class RatedBoard(Board):
    spans = (MONTH, ALL_TIME)
    default_span = ALL_TIME

    def __init__(self, category: str) -> None:
        self.name = category

    def label(self, words: Words) -> str:
        return words.text("button-mode", mode=self.name)

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await standings.chats_with_a_record(work, user_id)

    def heading(self, words: Words, when: str) -> str:
        return words.text("top-board", span=when, mode=self.name)

    def crowning(self, words: Words, names: str, count: int) -> Html:
        return words.html("crowning", names=names, count=count, mode=self.name)

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await standings.has_leaders(work, chat_id, self.name)

    async def draw(self, subject: Subject, span: str) -> Content:
        work, words, chat_id = subject.work, subject.words, subject.chat_id
        if span == ALL_TIME:
            period, when, screen = span, self.span_label(words, span), screens.ratings_board
        else:
            period = subject.month(span)
            when, screen = words.month(period), screens.points_board
        heading = self.heading(words, when)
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
        work, chat_id, user_id = subject.work, subject.chat_id, subject.user_id
        assert user_id is not None
        record = await results.record_of(work, chat_id, user_id)
        earned = await achievements.earned(work, chat_id, user_id)
        return screens.profile(subject.words, subject.name, subject.title, record, earned)
