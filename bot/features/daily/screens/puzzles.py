"""Around the daily puzzle: the offer, the result, and a group's card. None shows a cookie."""

from collections.abc import Sequence

from bot.art import scenes
from bot.chat import links
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content
from bot.chat.screens import times
from bot.chat.screens.listing import Listed
from bot.chat.screens.scores import MEDALS
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.daily.pictures import PuzzleRound, PuzzleScene
from bot.features.daily.rules.state import BEST_SCORE, RACE, Sheet
from bot.features.daily.usecases import dates
from bot.features.daily.usecases.cards import Card
from bot.features.daily.usecases.rankings import Entry
from bot.game.waits import SECOND, Moment

PAYLOAD, CARD_PAYLOAD = "daily", "daily_"
_SQUARES = {True: "🟩", False: "🟥", None: "⬜"}


def play_button(words: Words, number: int | None = None) -> Button:
    """With no number, it begins the puzzle of their own date as it is when they tap."""
    data = menu_data("daily") if number is None else menu_data("daily", number)
    return Button(words.text("button-daily"), data, style="primary")


def offer(words: Words, number: int, streak: int, *, of_a_card: bool = False) -> Content:
    text = paragraphs(
        lines(heading(words, number), words.html("daily-about")),
        words.html("daily-streak-at-stake", count=streak),
    )
    return Content(text, ((play_button(words, number if of_a_card else None),),))


def result(words: Words, bot_username: str, score: int, sheet: Sheet) -> Content:
    standing, missed = sheet.standing, not all(mark.found for mark in sheet.marks)
    assert standing is not None
    text = paragraphs(
        lines(
            heading(words, sheet.number),
            words.html("daily-score", score=score, best=BEST_SCORE, time=time(words, sheet.ms)),
            words.html("daily-miss-time", seconds=RACE // SECOND) if missed else None,
            words.html("daily-place", place=standing.place, count=standing.players),
            words.html("daily-streak", count=standing.streak) if standing.streak else None,
        ),
        next_puzzle(words, standing.next_at, standing.zone),
    )
    place = words.text("daily-place-figure", place=standing.place, count=standing.players)
    figures = (
        scenes.Figure(words.text("figure-time"), time(words, sheet.ms)),
        scenes.Figure(words.text("figure-daily-streak"), days(words, standing.streak)),
        scenes.Figure(words.text("figure-place"), place),
    )
    share = links.to_share(bot_username, PAYLOAD, _to_share(words, score, sheet, standing.streak))
    keyboard = ((Button(words.text("button-share"), url=share),),)
    return Content(text, keyboard, picture(words, score, sheet, figures))


def next_puzzle(words: Words, at: Moment | None, zone: str | None) -> Html:
    if at is None:
        return words.html("daily-next-is-here")
    return words.html("daily-next", when=times.until(words, at, zone))


def picture(
    words: Words, score: int, sheet: Sheet, figures: tuple[scenes.Figure, ...]
) -> PuzzleScene:
    labels = words.text("picture-tile"), words.text("picture-shape"), words.text("picture-colour")
    return PuzzleScene(
        title=words.text("picture-daily", number=str(sheet.number)),
        subtitle=words.day_in_full(dates.date_of(sheet.number)),
        score=score,
        out_of=BEST_SCORE,
        rounds=tuple(PuzzleRound(m.found, m.shape, m.colour) for m in sheet.marks),
        row_labels=labels,
        figures=figures,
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
    )
    link = links.to_private_chat(bot_username, CARD_PAYLOAD + card.id)
    return Content(text, ((Button(words.text("button-daily"), url=link, style="primary"),),))


def entry_line(words: Words, people: Listed, entry: Entry) -> Html:
    return words.html(
        "daily-line",
        label=MEDALS[entry.place - 1] if entry.place <= len(MEDALS) else f"{entry.place}.",
        name=people.name(entry.user_id),
        score=entry.score,
        time=time(words, entry.ms),
    )


def heading(words: Words, number: int) -> Html:
    return words.html(
        "daily-heading", number=str(number), day=words.day_in_full(dates.date_of(number))
    )


def time(words: Words, ms: int) -> str:
    return words.text("daily-seconds", seconds=ms / 1000)


def days(words: Words, count: int) -> str:
    return words.text("daily-days", count=count)


def _to_share(words: Words, score: int, sheet: Sheet, streak: int) -> str:
    """A row each for the tiles, shapes and colours, as in the picture."""
    rows: dict[str, list[bool | None]] = {
        "🎯": [mark.found for mark in sheet.marks],
        "🍪": [mark.shape for mark in sheet.marks],
        "🎨": [mark.colour for mark in sheet.marks],
    }
    grid = [sign + "".join(_SQUARES[right] for right in row) for sign, row in rows.items()]
    title = words.text("daily-share", number=str(sheet.number), score=score, best=BEST_SCORE)
    return "\n".join([title, *grid, f"⏱ {time(words, sheet.ms)} · 🔥 {streak}"])
