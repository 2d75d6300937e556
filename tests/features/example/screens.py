"""A real feature takes its words from a Fluent file, through `canvas.words`."""

from bot.chat.buttons import tile_buttons
from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.mode import ModeScreens
from bot.game import moves
from bot.game.screens import Screen


def study(canvas):
    return Content("Snap! Study the board.", (), artwork.board(canvas, "Study"))


def race(canvas):
    text = f"Which tile changed? Found by {canvas.view.mode_view}."
    return Content(text, keyboards.tiles(canvas, moves.Point), artwork.board(canvas, "Race"))


SCREENS = ModeScreens(
    public={Screen.STUDY: study, Screen.RACE: race, Screen.END: lambda _: Content("Snap is over.")},
    buttons=lambda size: {Screen.RACE: tile_buttons(size, moves.Point)},
    placeholder=lambda _: "Snap!",
    toast=lambda *_: "Snap!",
)
