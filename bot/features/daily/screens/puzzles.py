"""The puzzle's offer, result, group card and scoreboards. None of them shows a cookie."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat import links, names
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content
from bot.chat.screens import times
from bot.chat.screens.achievements import announcement
from bot.chat.screens.guide import Guide
from bot.chat.screens.leaderboards import figure_lines, top_heading
from bot.chat.screens.listing import Listed
from bot.chat.screens.scores import MEDALS
from bot.chat.screens.solo import other_games
from bot.chat.screens.spoken import MARK, mark
from bot.chat.wording import Html, Words, join, lines, paragraphs
from bot.features.daily.pictures import PuzzleScene
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.rules.state import Sheet
from bot.features.daily.usecases import dates
from bot.features.daily.usecases.attempts import Result
from bot.features.daily.usecases.calendar import Calendar
from bot.features.daily.usecases.cards import Card
from bot.features.daily.usecases.rankings import Entry, Totals
from bot.game.ids import UserId
from bot.game.solo.state import BEST_SCORE, RACE
from bot.game.waits import SECOND, Moment

PAYLOAD, CARD_PAYLOAD = "daily", "daily_"
OFFER, REMIND = "offer", "remind"
_SQUARES = {True: "🟩", False: "🟥", None: "⬜"}


def play_button(words: Words, *arguments: str) -> Button:
    """The button opens the puzzle for the player's date when they tap."""
    return Button(words.text("button-daily"), menu_data("daily", *arguments), style="primary")


def offer(words: Words, theirs: Calendar, listens: bool) -> Content:
    text = paragraphs(
        lines(heading(words, theirs.today), words.html("daily-about")),
        words.html("daily-streak-at-stake", count=theirs.streak),
        words.html("daily-unranked") if listens else None,
    )
    return Content(text, ((play_button(words, OFFER),),))


def result(words: Words, bot_username: str, score: int, sheet: Sheet) -> Content:
    standing = sheet.standing
    assert standing is not None
    streak = scenes.Figure(words.text("figure-daily-streak"), days(words, standing.streak))
    if sheet.listens:
        told = lines(words.html("daily-score-untimed", score=score, best=BEST_SCORE), mark(words))
        figures: tuple[scenes.Figure, ...] = (streak,)
    else:
        told = words.html("daily-score", score=score, best=BEST_SCORE, time=time(words, sheet.ms))
        place = words.text("daily-place-figure", place=standing.place, count=standing.players)
        figures = (
            scenes.Figure(words.text("figure-time"), time(words, sheet.ms)),
            streak,
            scenes.Figure(words.text("figure-place"), place),
        )
    text = lines(
        heading(words, sheet.number),
        told,
        words.html("daily-streak", count=standing.streak) if standing.streak else None,
        announcement(words, standing.achievements),
        next_puzzle(words, standing.next_at, standing.zone),
    )
    share = links.to_share(bot_username, PAYLOAD, _to_share(words, score, sheet, standing.streak))
    own = [Button(words.text("button-share"), url=share)]
    if standing.offers_nudge:
        own.append(Button(words.text("button-remind"), menu_data(REMIND)))
    keyboard = (tuple(own), *other_games(words, DAILY.name))
    return Content(text, keyboard, picture(words, score, sheet, figures, standing.fortnight))


def next_puzzle(words: Words, at: Moment | None, zone: str | None) -> Html:
    if at is None:
        return words.html("daily-next-is-here")
    return words.html("daily-next", when=times.until(words, at, zone))


def picture(
    words: Words,
    score: int,
    sheet: Sheet,
    figures: tuple[scenes.Figure, ...],
    fortnight: tuple[int | None, ...],
) -> PuzzleScene:
    labels = words.text("picture-tile"), words.text("picture-shape"), words.text("picture-colour")
    return PuzzleScene(
        title=words.text("picture-daily", number=str(sheet.number)),
        subtitle=words.day_in_full(dates.date_of(sheet.number)),
        score=score,
        out_of=BEST_SCORE,
        rounds=sheet.marks,
        row_labels=labels,
        figures=figures,
        fortnight=fortnight,
        fortnight_label=words.text("picture-fortnight"),
    )


def card(
    words: Words, bot_username: str, card: Card, entries: Sequence[Entry], total: int
) -> Content:
    people = Listed(((entry.user_id, entry.name) for entry in entries), words)
    ranking = lines(
        *(entry_line(words, people, entry) for entry in entries),
        words.html("daily-more", count=total - len(entries)) if total > len(entries) else None,
    )
    text = paragraphs(
        lines(heading(words, card.number), words.html("daily-card", best=BEST_SCORE)),
        ranking or words.html("daily-nobody-yet"),
        _unranked_note(words, entries),
    )
    link = links.to_private_chat(bot_username, CARD_PAYLOAD + card.id)
    return Content(text, ((Button(words.text("button-daily"), url=link, style="primary"),),))


def entry_line(words: Words, people: Listed, entry: Entry) -> Html:
    if entry.place is None:
        name = join(" ", MARK, people.name(entry.user_id))
        return words.html("score", name=name, score=entry.score)
    return words.html(
        "daily-line",
        label=MEDALS[entry.place - 1] if entry.place <= len(MEDALS) else f"{entry.place}.",
        name=people.name(entry.user_id),
        score=entry.score,
        time=time(words, entry.ms),
    )


def _unranked_note(words: Words, entries: Sequence[Entry]) -> Html | None:
    return None if all(entry.place for entry in entries) else words.html("daily-unranked")


def heading(words: Words, number: int) -> Html:
    return words.html(
        "daily-heading", number=str(number), day=words.day_in_full(dates.date_of(number))
    )


def time(words: Words, ms: int) -> str:
    return words.text("solo-seconds", seconds=ms / 1000)


def days(words: Words, count: int) -> str:
    return words.text("daily-days", count=count)


def _to_share(words: Words, score: int, sheet: Sheet, streak: int) -> str:
    """The text has one row each for tiles, shapes and colours, like the picture."""
    rows: dict[str, list[bool | None]] = {
        "🎯": [mark.found for mark in sheet.marks],
        "🍪": [mark.shape for mark in sheet.marks],
        "🎨": [mark.colour for mark in sheet.marks],
    }
    grid = [sign + "".join(_SQUARES[right] for right in row) for sign, row in rows.items()]
    title = words.text("daily-share", number=str(sheet.number), score=score, best=BEST_SCORE)
    how = MARK if sheet.listens else f"⏱ {time(words, sheet.ms)}"
    return "\n".join([title, *grid, f"{how} · 🔥 {streak}"])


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
        if entry.place
    )

    def caption(listed: Listed) -> Html:
        return paragraphs(
            top_heading(words, group, heading),
            lines(*(entry_line(words, listed, entry) for entry in entries)),
            lines(footer, words.html("daily-board-rules") if total else None),
            _unranked_note(words, entries),
        )

    columns = tuple(map(words.text, ("figure-points", "figure-days", "figure-average")))
    picture = scenes.LeaderboardScene(heading, group, columns, rows, footer)
    return Content(people.fitted(caption), (), picture, people.user_ids)


def record(
    words: Words,
    name: str,
    totals: Totals,
    theirs: Calendar,
    latest: Result,
    fortnight: tuple[int | None, ...],
) -> Content:
    figures = {
        "figure-daily-streak": days(words, theirs.streak),
        "figure-best-streak": days(words, theirs.best_streak),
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
    return Content(text, (), picture(words, latest.score, latest.sheet, drawn[:3], fortnight))


GUIDE = Guide(
    lambda words, _: lines(
        words.html("rules-daily"), words.html("daily-miss-time", seconds=RACE // SECOND)
    ),
    bot_flips=True,
)
