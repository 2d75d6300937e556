"""The page of /me that has a person's tallies."""

from bot.chat.content import Content
from bot.chat.handlers.boards import Chats, RecordPage, Subject
from bot.chat.wording import Words
from bot.features.duel.rules import DUEL
from bot.features.duel.screens import tables
from bot.features.duel.usecases import tallies
from bot.game.ids import UserId, private_chat
from bot.service.unit_of_work import UnitOfWork


class TalliesPage(RecordPage):
    name = DUEL.name
    order = 45

    def label(self, words: Words) -> str:
        return words.text("duel-title")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """It names people from anywhere, so no group is shown it."""
        return {private_chat(user_id): None} if any(await tallies.totals(work, user_id)) else {}

    async def draw(self, subject: Subject) -> Content:
        work, user_id = subject.work, subject.user_id
        assert user_id is not None
        latest = await tallies.latest(work, user_id, tables.TALLIES_LISTED)
        return tables.record(subject.words, await tallies.totals(work, user_id), latest)
