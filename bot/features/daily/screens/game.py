"""The screens of a puzzle in play."""

from bot.chat.content import Button, Content
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.solo import SoloScreens
from bot.chat.wording import Html, Words
from bot.features.daily.rules.state import Sheet
from bot.features.daily.screens import puzzles
from bot.game.solo.deal import ROUNDS
from bot.game.state import Cause


class PuzzleScreens(SoloScreens):
    label = "daily-label"

    def first_step(self, words: Words) -> Button:
        return puzzles.play_button(words)

    def study_text(self, canvas: Canvas) -> Html:
        number = str(_sheet(canvas).number)
        return canvas.words.html("daily-study", number=number, when=canvas.countdown)

    def paused_text(self, canvas: Canvas) -> Html:
        return canvas.words.html(
            "daily-waiting",
            number=str(_sheet(canvas).number),
            round=canvas.view.round + 1,
            rounds=ROUNDS,
            score=canvas.view.seats[0].score,
        )

    def ending(self, canvas: Canvas) -> Content:
        view, words, sheet = canvas.view, canvas.words, _sheet(canvas)
        assert view.outcome is not None
        if sheet.standing is not None:
            return puzzles.result(words, canvas.bot_username, view.seats[0].score, sheet)
        if view.outcome.cause is Cause.TIME_RAN_OUT:
            return Content(words.html("daily-lapsed", number=str(sheet.number)))
        if view.round == 0:
            return Content(words.html("daily-not-used"))
        return Content(words.html("daily-stopped", number=str(sheet.number)))


def _sheet(canvas: Canvas) -> Sheet:
    assert isinstance(canvas.view.mode_view, Sheet)
    return canvas.view.mode_view


SCREENS = PuzzleScreens().screens()
