"""The screens of a puzzle in play."""

from functools import cache

from bot.chat.buttons import Buttons, race_buttons, vote_buttons
from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards, record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.mode import ModeScreens
from bot.chat.wording import lines, paragraphs
from bot.features.daily.rules.deal import ROUNDS
from bot.features.daily.rules.state import RACE, Sheet
from bot.features.daily.screens import puzzles
from bot.game import moves
from bot.game.board import Size
from bot.game.screens import Screen
from bot.game.state import Cause, Pointing
from bot.game.waits import SECOND


def study(canvas: Canvas) -> Content:
    text = canvas.words.html(
        "daily-study", number=str(_sheet(canvas).number), when=canvas.countdown
    )
    return Content(text, keyboards.ready(canvas), artwork.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    text = canvas.words.html("daily-cover", round=canvas.view.round, rounds=ROUNDS)
    return Content(text, (), artwork.eyes_closed(canvas.words))


def race(canvas: Canvas) -> Content:
    """It has no countdown, as it is never drawn again."""
    words = canvas.words
    text = words.html("daily-race", round=canvas.view.round, seconds=RACE // SECOND)
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    words, tile, (raced,) = canvas.words, canvas.marked_tile, canvas.view.race
    if raced.tile is None:
        own = words.html("own-no-tile", result=raced.pointing, tile=tile)
    elif raced.pointing is Pointing.FOUND:
        own = words.html("daily-found", tile=tile, time=words.seconds(raced.ms))
    else:
        own = words.html("daily-wrong", tile=tile, own=canvas.size.tile_name(raced.tile))
    ends = words.html("daily-vote-ends", when=canvas.countdown)
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(
        lines(own, words.html("vote", tile=tile), ends), keyboards.ballot(canvas), picture
    )


def reveal(canvas: Canvas) -> Content:
    view, words, result = canvas.view, canvas.words, canvas.view.last
    assert result is not None
    (play,), tile = result.plays, canvas.size.tile_name(result.tile)
    did = record.round_of(words, result, play, canvas.size, name_the_vote=True)
    told = lines(
        words.html("reveal", round=result.number, tile=tile, cookie=canvas.cookie(result.hidden)),
        words.html(
            "daily-round",
            did=did[:1].upper() + did[1:],
            gain=record.signed(play.gain),
            score=play.score,
        ),
    )
    if view.outcome is None:
        next_step = words.html("daily-next-round", when=canvas.countdown)
    else:
        next_step = words.html("daily-last-round")
    return Content(
        paragraphs(told, next_step), keyboards.ready(canvas), artwork.board_to_study(canvas)
    )


def paused(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    text = words.html(
        "daily-waiting",
        number=str(_sheet(canvas).number),
        round=view.round + 1,
        rounds=ROUNDS,
        score=view.seats[0].score,
    )
    back = keyboards.single(canvas, "button-im-back", moves.Resume())
    return Content(paragraphs(text, canvas.deadline), back, artwork.paused(words))


def ending(canvas: Canvas) -> Content:
    view, words, sheet = canvas.view, canvas.words, _sheet(canvas)
    assert view.outcome is not None
    if sheet.standing is not None:
        return puzzles.result(words, canvas.bot_username, view.seats[0].score, sheet)
    lapsed = view.outcome.cause is Cause.TIME_RAN_OUT
    return Content(
        words.html("daily-lapsed" if lapsed else "daily-stopped", number=str(sheet.number))
    )


def _sheet(canvas: Canvas) -> Sheet:
    assert isinstance(canvas.view.mode_view, Sheet)
    return canvas.view.mode_view


@cache
def buttons(size: Size) -> Buttons:
    return {
        Screen.STUDY: {"ready": moves.Ready()},
        Screen.RACE: race_buttons(size),
        Screen.VOTE: vote_buttons(size),
        Screen.REVEAL: {"ready": moves.Ready()},
        Screen.PAUSED: {"resume": moves.Resume()},
    }


SCREENS = ModeScreens(
    public={
        Screen.STUDY: study,
        Screen.COVER: cover,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.REVEAL: reveal,
        Screen.PAUSED: paused,
        Screen.END: ending,
    },
    buttons=buttons,
    placeholder=lambda canvas: canvas.words.html("placeholder-board"),
    title="daily-alone",
)
