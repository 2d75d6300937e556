"""The daily puzzle's board for the week and the month, and a person's streaks."""

from datetime import timedelta

from bot.chat.content import Content
from bot.chat.handlers.boards import MONTH, WEEK, Board, Chats, RecordPage, Subject
from bot.chat.wording import Words
from bot.features.daily.screens import puzzles as screens
from bot.features.daily.usecases import attempts, dates, rankings
from bot.game.ids import ChatId, UserId, private_chat
from bot.service.records import profiles, standings
from bot.service.unit_of_work import UnitOfWork


class DailyBoard(Board):
    name = "daily"
    spans = (WEEK, MONTH)
    default_span = WEEK

    def label(self, words: Words) -> str:
        return words.text("button-daily-board")

    def span_label(self, words: Words, span: str) -> str:
        return words.text("daily-week") if span == WEEK else super().span_label(words, span)

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        played = await rankings.totals(work, user_id) is not None
        return await rankings.groups_of(work, user_id) if played else {}

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await rankings.anybody_played(work, chat_id)

    async def draw(self, subject: Subject, span: str) -> Content:
        work, words, asker = subject.work, subject.words, subject.user_id
        group = await profiles.group(work, subject.chat_id)
        today = dates.date_of(dates.number_at(work.clock.real_now(), group.zone if group else None))
        first = today - timedelta(today.weekday()) if span == WEEK else today.replace(day=1)
        numbers = range(dates.number_of(first), dates.number_of(today) + 1)
        entries, total = await rankings.leaders(work, subject.chat_id, numbers, asker)

        when = self.span_label(words, span) if span == WEEK else words.month(f"{today:%Y-%m}")
        return screens.board(words, subject.title, when, entries, total, asker)


class StreaksPage(RecordPage):
    name = "daily"
    order = 40

    def label(self, words: Words) -> str:
        return words.text("daily-title")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """Streaks are the same in every chat, so offer the private chat only if it is needed."""
        if await rankings.totals(work, user_id) is None:
            return {}
        groups, own = await rankings.groups_of(work, user_id), private_chat(user_id)
        if groups and own not in await standings.chats_with_a_record(work, user_id):
            return groups
        return groups | {own: None}

    async def draw(self, subject: Subject) -> Content:
        work, words, user_id = subject.work, subject.words, subject.user_id
        assert user_id is not None
        totals = await rankings.totals(work, user_id)
        assert totals is not None
        latest = await attempts.bare_result(work, user_id, totals.latest)
        assert latest is not None
        streak = await rankings.streak_of(work, await profiles.person(work, user_id))
        return screens.record(words, subject.name, totals, streak, latest)
