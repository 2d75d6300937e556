"""The parties' board in /top, and their page in /me."""

from bot.chat.content import Content
from bot.chat.handlers.boards import ALL_TIME, MONTH, Board, Chats, RecordPage, Subject
from bot.chat.wording import Html, Words
from bot.features.party import usecases
from bot.features.party.rules.mode import PARTY
from bot.features.party.screens import scores as screens
from bot.game.ids import ChatId, UserId
from bot.service.records import profiles, standings
from bot.service.unit_of_work import UnitOfWork


class PartyBoard(Board):
    name = PARTY.category
    spans = (MONTH, ALL_TIME)
    default_span = ALL_TIME

    def label(self, words: Words) -> str:
        return words.text("button-parties")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await usecases.chats_of(work, user_id)

    def heading(self, words: Words, when: str) -> str:
        return words.text("top-parties", span=when)

    def crowning(self, words: Words, names: str, count: int) -> Html:
        return words.html("crowning-party", names=names, count=count)

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await standings.has_leaders(work, chat_id, self.name)

    async def draw(self, subject: Subject, span: str) -> Content:
        work, words, asker = subject.work, subject.words, subject.user_id
        month = None if span == ALL_TIME else subject.month(span)
        period = month or standings.ALL_TIME
        board = await standings.leaderboard(work, subject.chat_id, self.name, period, asker)
        return screens.board(words, subject.title, month, *board, asker)


class PartyPage(RecordPage):
    name = PARTY.category
    order = 20

    def label(self, words: Words) -> str:
        return words.text("button-parties")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await usecases.chats_of(work, user_id)

    async def draw(self, subject: Subject) -> Content:
        assert subject.user_id is not None
        work = subject.work
        record = await usecases.record_of(work, subject.chat_id, subject.user_id, subject.month())
        group = await profiles.group(work, subject.chat_id)
        zone = None if group is None else group.zone
        return screens.record(subject.words, subject.name, subject.title, record, zone)
