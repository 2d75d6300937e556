"""The achievements' page of /me."""

from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, in_rows
from bot.chat.handlers.boards import Chats, RecordPage, Subject
from bot.chat.handlers.feature import INSTALLED
from bot.chat.screens.achievements import medals, name_of
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import Words, lines
from bot.features.medals.pictures import MedalsScene
from bot.game.ids import UserId
from bot.service.records import achievements
from bot.service.unit_of_work import UnitOfWork

EXPLAINED_AT_ONCE = 4
"""More would not fit a phone, under the picture."""


class MedalsPage(RecordPage):
    name = "medals"
    order = 90

    def label(self, words: Words) -> str:
        return words.text("button-achievements")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """It is offered wherever the person has any other page."""
        chats: Chats = {}
        for page in (page for it in INSTALLED for page in it.records if page is not self):
            chats |= await page.chats_of(work, user_id)
        return chats

    async def draw(self, subject: Subject) -> Content:
        words = subject.words
        assert subject.user_id is not None
        earned = await achievements.earned(subject.work, subject.chat_id, subject.user_id)
        rows = in_rows(list(earned.items()), EXPLAINED_AT_ONCE)
        parts = {str(number): row for number, row in enumerate(rows, 1)}
        part = subject.part if subject.part in parts else "1"
        turns = [
            Button(
                ticked(it, it == part),
                menu_data("me", subject.chat_id, self.name, subject.user_id, it),
            )
            for it in parts
        ]
        guide = (
            words.html(
                "achievement-guide",
                mark="🏅" if has_it else "🔒",
                achievement=name_of(words, name),
                how=words.text(f"achievement-{name}-how"),
            )
            for name, has_it in parts.get(part, ())
        )
        count = words.text("picture-medals", earned=sum(earned.values()), total=len(earned))
        picture = MedalsScene(subject.name, words.text("a-player"), count, medals(words, earned))
        return Content(lines(*guide), in_rows(turns, 8), picture)
