"""The party board of /top, and the party record of /me."""

from bot.art import scenes
from bot.art.glyphs import drawable_name
from bot.chat import names
from bot.chat.content import Content
from bot.chat.screens.leaderboards import figure_lines, leaderboard, points_of
from bot.chat.wording import Words, lines, paragraphs
from bot.features.party.rules.state import FEWEST_FOR_A_WIN
from bot.features.party.usecases import Record
from bot.game.ids import UserId
from bot.service.records import points
from bot.service.records.standings import Entry


def board(
    words: Words, group: str, month: str | None, top: list[Entry], total: int, asker: UserId | None
) -> Content:
    """The board covers all time if `month` is None."""
    span = words.text("span", span="all") if month is None else words.month(month)
    notes = lines(
        words.html("parties-rules", first=points.FIRST_PLACE, fewest=FEWEST_FOR_A_WIN),
        None if month is None else words.html("parties-best", games=points.COUNTED_GAMES),
    )
    heading, column = words.text("top-parties", span=span), words.text("figure-points")
    empty = words.text("top-parties-empty")
    return leaderboard(words, group, heading, top, total, asker, column, points_of, notes, empty)


def record(words: Words, name: str, group: str, own: Record, zone: str | None) -> Content:
    figures = {
        "figure-parties": own.all_time.games,
        "figure-wins": own.all_time.wins,
        "figure-points": own.all_time.points,
        "figure-month-points": own.this_month.points,
        "figure-best-score": own.best_score,
    }
    days = [(words.day(finish.finished_at, zone), finish) for finish in own.latest]
    latest = [
        words.html("parties-finish", day=day, place=f.place, count=f.out_of, score=f.score)
        for day, f in days
    ]
    fallback, title = words.text("a-player"), words.text("parties-latest")
    text = paragraphs(
        words.html(
            "me-heading",
            name=names.shown(name or fallback),
            group=names.shown(group, names.LONGEST_TITLE),
        ),
        figure_lines(words, figures),
        lines(title, *latest) if latest else None,
    )
    picture = scenes.LeaderboardScene(
        drawable_name(name, fallback),
        title,
        (words.text("figure-score"), words.text("figure-players")),
        tuple(
            scenes.LeaderRow(scenes.Badge(f.place, day, day), (str(f.score), str(f.out_of)))
            for day, f in days
        ),
        group,
    )
    return Content(text, (), picture, (own.all_time.user_id,))
