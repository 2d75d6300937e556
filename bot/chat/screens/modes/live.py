"""A live game's screens."""

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards, phrases
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.modes import common
from bot.chat.screens.modes.protocol import ModeScreens
from bot.chat.screens.phrases import go_back, headed, seconds, tile_of, with_reveal
from bot.chat.wording import Html, lines, paragraphs
from bot.game import moves, waits
from bot.game.board import tile_name
from bot.game.screens import Screen


def study(canvas: Canvas, hint: Html | None = None) -> Content:
    words = canvas.words
    text = paragraphs(
        words.html("study", seconds=seconds(canvas, waits.STUDY), name=_next_flipper(canvas)),
        hint,
        phrases.scores(canvas),
    )
    return Content(
        text, keyboards.ready(canvas), artwork.board(canvas, words.text("picture-study"))
    )


def cover(canvas: Canvas, hint: Html | None = None, private_flips: bool = True) -> Content:
    view, words = canvas.view, canvas.words
    flipper = canvas.roster.name(view.flipper)
    in_private = private_flips and view.seats[view.flipper].level is None
    time_allowed = seconds(canvas, waits.FLIP)
    text = paragraphs(
        lines(
            words.html("cover", round=view.round, name=flipper),
            words.html("cover-flipper", name=flipper, seconds=time_allowed) if in_private else None,
        ),
        hint,
        phrases.scores(canvas),
    )
    keyboard = keyboards.to_private_chat(canvas) if in_private else ()
    return Content(text, keyboard, artwork.eyes_closed(words))


def race(canvas: Canvas, hint: Html | None = None) -> Content:
    """Every line here pushes the board's top row further off a phone's screen."""
    words = canvas.words
    text = lines(
        words.html("race", round=canvas.view.round, seconds=seconds(canvas, waits.POINT)),
        hint,
        phrases.scores_in_brief(canvas),
    )
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas, hint: Html | None = None) -> Content:
    view, words = canvas.view, canvas.words
    assert view.marked is not None
    tile = tile_name(view.marked)
    text = paragraphs(
        lines(words.html("it-was", tile=tile), phrases.claims(canvas)),
        lines(
            words.html("vote", tile=tile),
            words.html("vote-live", seconds=seconds(canvas, waits.VOTE)),
        ),
        hint,
        phrases.scores_in_brief(canvas),
    )
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(text, keyboards.ballot(canvas), picture)


def reveal(canvas: Canvas, hint: Html | None = None) -> Content:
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
    text = with_reveal(canvas, lambda last: paragraphs(last, hint, next_step))
    return Content(text, keyboards.ready(canvas), artwork.board_to_study(canvas))


def flip(canvas: Canvas) -> Content:
    picture = artwork.board(canvas, canvas.words.text("picture-flip"))
    return Content(_flip_request(canvas), keyboards.tiles(canvas, moves.Flip), picture)


def ballot(canvas: Canvas) -> Content:
    """A live game's private copy of the ballot."""
    text = headed(canvas, lines(canvas.words.html("vote", tile=tile_of(canvas)), go_back(canvas)))
    return Content(text, keyboards.ballot(canvas) + keyboards.back_to_group(canvas))


def placeholder(canvas: Canvas) -> Html:
    return (
        canvas.words.html("placeholder-board")
        if canvas.view.viewer is None
        else _flip_request(canvas)
    )


def about(canvas: Canvas) -> Html:
    return canvas.words.html("lobby-live", target=canvas.view.rules.target)


def _flip_request(canvas: Canvas) -> Html:
    return headed(canvas, canvas.words.html("flip", seconds=seconds(canvas, waits.FLIP)))


def _next_flipper(canvas: Canvas) -> str:
    assert canvas.view.next_flipper is not None
    return canvas.roster.name(canvas.view.next_flipper)


SCREENS = ModeScreens(
    public={
        Screen.STUDY: study,
        Screen.COVER: cover,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.REVEAL: reveal,
    },
    private={Screen.FLIP: flip, Screen.FLIPPED: common.flipped, Screen.BALLOT: ballot},
    placeholder=placeholder,
    about=about,
)
