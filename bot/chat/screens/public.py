"""What the group sees during a round."""

from collections.abc import Callable

from bot.art.scenes import Scene
from bot.chat.content import Content, fits_caption
from bot.chat.screens import artwork, keyboards, phrases
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, lines, paragraphs
from bot.game import moves, waits
from bot.game.board import tile_name
from bot.game.state import Mode


def study(canvas: Canvas) -> Content:
    words = canvas.words
    text = paragraphs(
        words.html("study", seconds=seconds(canvas, waits.STUDY), name=_next_flipper(canvas)),
        phrases.hint(canvas, "hint-study"),
        phrases.scores(canvas),
    )
    return Content(
        text, keyboards.ready(canvas), artwork.board(canvas, words.text("picture-study"))
    )


def cover(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    flipper = canvas.roster.name(view.flipper)
    in_private = not view.practice and view.seats[view.flipper].level is None
    time_allowed = seconds(canvas, waits.FLIP)
    text = paragraphs(
        lines(
            words.html("cover", round=view.round, name=flipper),
            words.html("cover-flipper", name=flipper, seconds=time_allowed) if in_private else None,
        ),
        phrases.hint(canvas, "hint-cover"),
        phrases.scores(canvas),
    )
    keyboard = keyboards.to_private_chat(canvas) if in_private else ()
    return Content(text, keyboard, artwork.eyes_closed(words))


def practice_flip(canvas: Canvas) -> Content:
    words = canvas.words
    text = paragraphs(
        words.html("flip", seconds=seconds(canvas, waits.FLIP)), phrases.scores(canvas)
    )
    picture = artwork.board(canvas, words.text("picture-flip"))
    return Content(text, keyboards.tiles(canvas, moves.Flip), picture)


def race(canvas: Canvas) -> Content:
    """Every line here pushes the board's top row further off a phone's screen."""
    words = canvas.words
    text = lines(
        words.html("race", round=canvas.view.round, seconds=seconds(canvas, waits.POINT)),
        phrases.hint(canvas, "hint-race"),
        phrases.scores_in_brief(canvas),
    )
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    assert view.marked is not None
    tile = tile_name(view.marked)
    text = paragraphs(
        lines(words.html("it-was", tile=tile), phrases.claims(canvas)),
        lines(
            words.html("vote", tile=tile),
            words.html("vote-live", seconds=seconds(canvas, waits.VOTE)),
        ),
        phrases.hint(canvas, "hint-vote"),
        phrases.scores_in_brief(canvas),
    )
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(text, keyboards.ballot(canvas), picture)


def reveal(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    if view.outcome is not None:
        next_step = words.html("reveal-last")
    else:
        next_step = lines(
            words.html(
                "reveal-next", name=_next_flipper(canvas), seconds=seconds(canvas, waits.REVEAL)
            ),
            words.html("last-lap", target=view.rules.target) if view.target_reached else None,
        )
    keyboard = keyboards.ready(canvas) if view.mode is Mode.LIVE else ()
    text = with_reveal(
        canvas, lambda last: paragraphs(last, phrases.hint(canvas, "hint-reveal"), next_step)
    )
    return Content(text, keyboard, board_to_study(canvas))


def waiting(canvas: Canvas) -> Content:
    """A long game's board, until the first visit begins."""
    standing = _long_standing(canvas, "long-study")
    text = with_reveal(canvas, lambda last: paragraphs(last, standing))
    return Content(text, keyboards.to_private_chat(canvas), board_to_study(canvas))


def status(canvas: Canvas) -> Content:
    text = paragraphs(_long_standing(canvas, "long-covered"), phrases.after_last_round(canvas))
    return Content(text, keyboards.to_private_chat(canvas), artwork.cloth(canvas.words))


def with_reveal(canvas: Canvas, around: Callable[[Html], Html]) -> Html:
    """A caption around the last reveal, or around the scores if there has been none."""
    if (last := canvas.view.last) is None:
        return around(phrases.scores(canvas))
    full = around(phrases.reveal(canvas, last, brief=False))
    return full if fits_caption(full) else around(phrases.reveal(canvas, last, brief=True))


def board_to_study(canvas: Canvas) -> Scene:
    if canvas.view.last is None:
        return artwork.board(canvas, canvas.words.text("picture-study"))
    return artwork.reveal(canvas, canvas.view.last)


def seconds(canvas: Canvas, length: int) -> int:
    return length * canvas.view.rules.pace // waits.SECOND


def _long_standing(canvas: Canvas, board_note: str) -> Html:
    view, words, roster = canvas.view, canvas.words, canvas.roster
    flipper = roster.name(view.flipper)
    if not view.flip_made:
        step = words.html("long-awaiting-flip", name=flipper)
    elif not view.awaited:
        step = words.html("long-all-played")
    else:
        step = words.html("long-awaiting-visits", name=flipper, names=roster.briefly(view.awaited))
    heading = words.html("long-heading", game=canvas.label, round=view.round)
    return lines(heading, step, canvas.deadline if view.awaited else None, words.html(board_note))


def _next_flipper(canvas: Canvas) -> str:
    assert canvas.view.next_flipper is not None
    return canvas.roster.name(canvas.view.next_flipper)
