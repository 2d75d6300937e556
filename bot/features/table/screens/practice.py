"""A practice game's screens. They speak to one player, give hints at first, and wait."""

from dataclasses import replace

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, lines, paragraphs
from bot.features.table.screens import common, live, phrases
from bot.game import moves
from bot.game.screens import Screen


def study(canvas: Canvas) -> Content:
    prompt = canvas.words.html("practice-study")
    text = paragraphs(prompt, _hint(canvas, "hint-study"), phrases.scores(canvas))
    return Content(text, keyboards.ready(canvas), artwork.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    key = "practice-flipped" if _is_watching(canvas) else "cover"
    closed = words.html(key, round=view.round, name=canvas.roster.name(view.flipper))
    text = paragraphs(closed, _hint(canvas, "hint-cover"), phrases.scores(canvas))
    return Content(text, (), artwork.eyes_closed(words))


def flip(canvas: Canvas) -> Content:
    words = canvas.words
    text = paragraphs(words.html("practice-flip"), phrases.scores(canvas))
    picture = artwork.board(canvas, words.text("picture-flip"))
    return Content(text, keyboards.tiles(canvas, moves.Flip), picture)


def race(canvas: Canvas) -> Content:
    if not _is_watching(canvas):
        return live.race(canvas, _hint(canvas, "hint-race"))
    text = canvas.words.html("practice-watch-race", round=canvas.view.round)
    return Content(text, (), artwork.board(canvas, canvas.words.text("picture-watch")))


def vote(canvas: Canvas) -> Content:
    words = canvas.words
    if not _is_watching(canvas):
        return live.vote(canvas, _hint(canvas, "hint-vote") or words.html("practice-vote"))
    text = lines(
        phrases.claims(canvas)[0], words.html("practice-watch-vote", tile=canvas.marked_tile)
    )
    return Content(text, (), artwork.board(canvas, words.text("picture-watch")))


def reveal(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    if view.outcome is not None:
        next_step = words.html("reveal-last")
    else:
        next_step = words.html(
            "practice-next" if _is_watching(canvas) else "practice-your-flip-next"
        )
    hint = _hint(canvas, "hint-reveal")
    text = phrases.with_reveal(canvas, lambda last: paragraphs(last, hint, next_step))
    return Content(text, keyboards.ready(canvas), artwork.board_to_study(canvas))


def _is_watching(canvas: Canvas) -> bool:
    """The player has flipped, and sits the round out."""
    return canvas.view.seats[canvas.view.flipper].level is None


def _hint(canvas: Canvas, key: str) -> Html | None:
    return canvas.words.html(key) if canvas.view.round <= 1 else None


_SCREENS = common.table_screens(
    public={
        Screen.STUDY: study,
        Screen.COVER: cover,
        Screen.FLIP: flip,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.REVEAL: reveal,
    },
    private={},
    placeholder=live.placeholder,
)
SCREENS = replace(_SCREENS, title="practice-title", private={})
