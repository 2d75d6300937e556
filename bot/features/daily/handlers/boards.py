"""The daily puzzle's board for the week and the month, and a person's streaks."""

from datetime import date

from bot.chat.content import Content
from bot.chat.handlers.boards import (
    LAST_MONTH,
    LAST_WEEK,
    MONTH,
    WEEK,
    Board,
    Chats,
    Leader,
    RecordPage,
    Subject,
)
from bot.chat.wording import Html, Words
from bot.features.daily.screens import puzzles as screens
from bot.features.daily.usecases import attempts, calendar, dates, rankings
from bot.game.ids import ChatId, UserId, private_chat
from bot.service.calendar import month_after
from bot.service.records import profiles, standings
from bot.service.unit_of_work import UnitOfWork


class DailyBoard(Board):
    name = "daily"
    spans = (WEEK, MONTH)
    earlier_spans = (LAST_WEEK, LAST_MONTH)
    counts_wins = False
    default_span = WEEK

    def label(self, words: Words) -> str:
        return words.text("button-daily-board")

    def span_label(self, words: Words, span: str) -> str:
        return words.text("daily-week") if span == WEEK else super().span_label(words, span)

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        played = await rankings.totals(work, user_id) is not None
        return await rankings.groups_of(work, user_id) if played else {}

    def heading(self, words: Words, when: str) -> str:
        return words.text("daily-board", span=when)

    def crowning(self, words: Words, names: str, count: int) -> Html:
        return words.html("crowning-daily", names=names, count=count)

    async def leaders(self, work: UnitOfWork, chat_id: ChatId, month: str) -> list[Leader]:
        entries, _ = await rankings.leaders(work, chat_id, _puzzles_of(month))
        return [
            Leader(e.place, e.user_id, e.name, e.played, 0, e.score) for e in entries if e.place
        ]

    async def has_entries(self, work: UnitOfWork, chat_id: ChatId) -> bool:
        return await rankings.anybody_played(work, chat_id)

    async def draw(self, subject: Subject, span: str) -> Content:
        work, words, asker = subject.work, subject.words, subject.user_id
        today = dates.number_of(subject.today)
        if span in (WEEK, LAST_WEEK):
            monday = today - subject.today.weekday() - 7 * (span == LAST_WEEK)
            numbers, when = range(monday, monday + 7), self.span_label(words, span)
        else:
            numbers, when = _puzzles_of(subject.month(span)), words.month(subject.month(span))
        # Somebody further east may have played a date that has not begun for the group.
        numbers = range(numbers.start, min(numbers.stop, today + 1))
        entries, total = await rankings.leaders(work, subject.chat_id, numbers, asker)
        return screens.board(words, subject.title, when, entries, total, asker)


def _puzzles_of(month: str) -> range:
    first, after = (date.fromisoformat(f"{it}-01") for it in (month, month_after(month)))
    return range(dates.number_of(first), dates.number_of(after))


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
        theirs = await calendar.of(work, await profiles.person(work, user_id))
        fortnight = await rankings.fortnight(work, user_id, max(theirs.today, totals.latest))
        return screens.record(words, subject.name, totals, theirs, latest, fortnight)
