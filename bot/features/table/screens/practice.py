"""A practice game's screens. They speak to one player, give hints at first, and wait."""

from dataclasses import replace

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import lines
from bot.features.table.screens import buttons, common, live, phrases
from bot.features.table.screens.phrases import hint
from bot.game import moves
from bot.game.screens import Screen


def study(canvas: Canvas) -> Content:
    rival = canvas.words.html("practice-rival", name=live.next_flipper(canvas))
    text = lines(rival, canvas.words.html("practice-study"), hint(canvas, "hint-study"))
    return Content(text, keyboards.ready(canvas), phrases.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    if not _is_watching(canvas):
        return live.cover(canvas)
    text = canvas.words.html("practice-flipped", round=canvas.view.round)
    return Content(text, (), artwork.eyes_closed(canvas.words))


def flip(canvas: Canvas) -> Content:
    words = canvas.words
    picture = artwork.board(canvas, words.text("picture-flip"))
    return Content(words.html("practice-flip"), keyboards.tiles(canvas, moves.Flip), picture)


def race(canvas: Canvas) -> Content:
    if not _is_watching(canvas):
        return live.race(canvas)
    text = canvas.words.html("practice-watch-race", round=canvas.view.round)
    return Content(text, (), artwork.board(canvas, canvas.words.text("picture-watch")))


def vote(canvas: Canvas) -> Content:
    if not _is_watching(canvas):
        return live.vote(canvas)
    words = canvas.words
    guessing = words.html("practice-watch-vote", tile=canvas.marked_tile)
    text = lines(phrases.claims(canvas)[0], guessing)
    return Content(text, (), artwork.board(canvas, words.text("picture-watch")))


def reveal(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    if view.outcome is not None:
        next_step = words.html("reveal-last")
    else:
        next_step = words.html(
            "practice-next" if _is_watching(canvas) else "practice-your-flip-next"
        )
    text = lines(phrases.highlight(canvas), next_step, hint(canvas, "hint-reveal"))
    keyboard = buttons.between_rounds(canvas, keyboards.ready(canvas)[0][0])
    return Content(text, keyboard, phrases.board_to_study(canvas))


def _is_watching(canvas: Canvas) -> bool:
    """The player has flipped, and sits the round out."""
    return canvas.view.seats[canvas.view.flipper].level is None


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
