"""The daily puzzle's board of /top, and its record of /me."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat import names
from bot.chat.content import Content
from bot.chat.screens.leaderboards import figure_lines, top_heading
from bot.chat.screens.listing import Listed
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.daily.screens import puzzles
from bot.features.daily.usecases.attempts import Result
from bot.features.daily.usecases.rankings import Entry, Totals
from bot.features.daily.usecases.streaks import Streak
from bot.game.ids import UserId


def board(
    words: Words, group: str, span: str, entries: Sequence[Entry], total: int, asker: UserId | None
) -> Content:
    heading = words.text("daily-board", span=span)
    footer = words.text("top-players", count=total) if total else words.text("daily-board-empty")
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
            top_heading(words, group, heading),
            lines(*(puzzles.entry_line(words, listed, entry) for entry in entries)),
            lines(footer, words.html("daily-board-rules") if total else None),
        )

    columns = tuple(map(words.text, ("figure-points", "figure-days", "figure-average")))
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(people.fitted(caption), (), picture, people.user_ids)


def record(words: Words, name: str, totals: Totals, streak: Streak, latest: Result) -> Content:
    figures = {
        "figure-daily-streak": puzzles.days(words, streak.now),
        "figure-best-streak": puzzles.days(words, streak.best),
        "figure-puzzles": str(totals.played),
        "figure-best-score": str(totals.best),
        "figure-average": words.text("daily-average", score=totals.points / totals.played),
    }
    name = names.shown(name or words.text("a-player"))
    text = paragraphs(
        words.html("me-heading", name=name, group=words.text("daily-title")),
        figure_lines(words, figures),
        words.html("daily-latest"),
    )
    drawn = tuple(scenes.Figure(words.text(key), value) for key, value in figures.items())
    return Content(text, (), puzzles.picture(words, latest.score, latest.sheet, drawn[:3]))
