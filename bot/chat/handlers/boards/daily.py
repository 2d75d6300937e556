"""The daily puzzle's board for the week and the month, and a person's streaks."""

from datetime import timedelta

from bot.art import scenes
from bot.chat import names
from bot.chat.content import Content
from bot.chat.handlers.boards.protocol import Board, BoardPage, Chats, RecordPage, Subject
from bot.chat.screens import puzzles
from bot.chat.screens.listing import Listed
from bot.chat.screens.scoreboards import top_heading
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.game.ids import ChatId, UserId, private_chat
from bot.service.people import profiles
from bot.service.puzzles import attempts, dates, rankings, streaks
from bot.service.runtime.unit_of_work import UnitOfWork
from bot.service.scores import scoreboards

WEEK, MONTH = "week", "month"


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

    async def draw(self, subject: Subject, span: str, page: int) -> BoardPage:
        work, words, asker = subject.work, subject.words, subject.user_id
        group = await profiles.group(work, subject.chat_id)
        today = dates.date_of(dates.number_at(work.clock.real_now(), group.zone if group else None))
        first = today - timedelta(today.weekday()) if span == WEEK else today.replace(day=1)
        numbers = range(dates.number_of(first), dates.number_of(today) + 1)
        entries, total = await rankings.leaders(work, subject.chat_id, numbers, asker)

        when = self.span_label(words, span) if span == WEEK else words.month(f"{today:%Y-%m}")
        heading = words.text("daily-board", span=when)
        footer = (
            words.text("top-players", count=total) if total else words.text("daily-board-empty")
        )
        people = Listed(((entry.user_id, entry.name) for entry in entries), words)
        rows = tuple(
            scenes.LeaderRow(
                people.badge(entry.user_id, entry.place),
                (str(entry.score), str(entry.played), f"{entry.score / entry.played:.0f}"),
                is_asker=entry.user_id == asker,
            )
            for entry in entries
        )

        def caption(listed: Listed) -> Html:
            return paragraphs(
                top_heading(words, subject.title, heading),
                lines(*(puzzles.entry_line(words, listed, entry) for entry in entries)),
                lines(footer, words.html("daily-board-rules") if total else None),
            )

        columns = tuple(map(words.text, ("figure-points", "figure-days", "figure-average")))
        picture = scenes.LeaderboardScene(heading, subject.title, columns, rows, footer)
        return BoardPage(Content(people.fitted(caption), (), picture, people.user_ids))


class StreaksPage(RecordPage):
    name = "daily"

    def label(self, words: Words) -> str:
        return words.text("daily-title")

    async def chats_of(self, work: UnitOfWork, user_id: UserId) -> Chats:
        """It is the same everywhere, so their own chat is not made one more to choose from."""
        if await rankings.totals(work, user_id) is None:
            return {}
        groups, own = await rankings.groups_of(work, user_id), private_chat(user_id)
        if groups and own not in await scoreboards.chats_with_a_record(work, user_id):
            return groups
        return groups | {own: None}

    async def draw(self, subject: Subject) -> Content:
        work, words, user_id = subject.work, subject.words, subject.user_id
        assert user_id is not None
        totals = await rankings.totals(work, user_id)
        assert totals is not None
        latest = await attempts.bare_result(work, user_id, totals.latest)
        assert latest is not None
        streak = await streaks.of(work, await profiles.person(work, user_id))
        figures = {
            "figure-daily-streak": puzzles.days(words, streak.now),
            "figure-best-streak": puzzles.days(words, streak.best),
            "figure-puzzles": str(totals.played),
            "figure-best-score": str(totals.best),
            "figure-average": words.text("daily-average", score=totals.points / totals.played),
        }
        name = names.shown(subject.name or words.text("a-player"))
        text = paragraphs(
            words.html("me-heading", name=name, group=self.label(words)),
            lines(
                *(words.html("figure", label=words.text(k), value=v) for k, v in figures.items())
            ),
            words.html("daily-latest"),
        )
        drawn = tuple(scenes.Figure(words.text(key), value) for key, value in figures.items())
        return Content(text, (), puzzles.picture(words, latest.score, latest.sheet, drawn[:3]))
