"""A person's record at the table, and the guide to its achievements."""

from bot.chat.content import Content
from bot.chat.handlers.boards.protocol import Chats, RecordPage, Subject
from bot.chat.screens import scoreboards as screens
from bot.chat.wording import Words
from bot.game.ids import UserId
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores import scoreboards
from bot.service.scores.scoreboards import Record


class CareerPage(RecordPage):
    name = "games"

    def label(self, words: Words) -> str:
        return words.text("button-record")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        return await scoreboards.chats_with_a_record(work, user_id)

    async def draw(self, subject: Subject) -> Content:
        return screens.profile(subject.words, subject.name, subject.title, await _record(subject))


class AchievementsPage(CareerPage):
    name = "medals"

    def label(self, words: Words) -> str:
        return words.text("button-achievements")

    async def draw(self, subject: Subject) -> Content:
        record = await _record(subject)
        return screens.achievement_guide(subject.words, subject.name, subject.title, record)


async def _record(subject: Subject) -> Record:
    assert subject.user_id is not None
    return await scoreboards.record_of(subject.work, subject.chat_id, subject.user_id)
