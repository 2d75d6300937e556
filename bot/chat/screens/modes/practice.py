"""A practice game's screens: a live game's, with hints in the first round."""

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards, phrases
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.modes import live
from bot.chat.screens.modes.protocol import ModeScreens
from bot.chat.screens.phrases import seconds
from bot.chat.wording import Html, paragraphs
from bot.game import moves, waits
from bot.game.screens import Screen


def flip(canvas: Canvas) -> Content:
    words = canvas.words
    text = paragraphs(
        words.html("flip", seconds=seconds(canvas, waits.FLIP)), phrases.scores(canvas)
    )
    picture = artwork.board(canvas, words.text("picture-flip"))
    return Content(text, keyboards.tiles(canvas, moves.Flip), picture)


def _hint(canvas: Canvas, key: str) -> Html | None:
    return canvas.words.html(key) if canvas.view.round <= 1 else None


SCREENS = ModeScreens(
    public={
        Screen.STUDY: lambda canvas: live.study(canvas, _hint(canvas, "hint-study")),
        Screen.COVER: lambda canvas: live.cover(
            canvas, _hint(canvas, "hint-cover"), private_flips=False
        ),
        Screen.FLIP: flip,
        Screen.RACE: lambda canvas: live.race(canvas, _hint(canvas, "hint-race")),
        Screen.VOTE: lambda canvas: live.vote(canvas, _hint(canvas, "hint-vote")),
        Screen.REVEAL: lambda canvas: live.reveal(canvas, _hint(canvas, "hint-reveal")),
    },
    private={},
    placeholder=live.placeholder,
    about=live.about,
)
