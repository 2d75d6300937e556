"""The screens of a climb."""

from bot.chat.content import Button, Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.solo import SoloScreens
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.features.ladder.pictures import LevelScene
from bot.features.ladder.rules import levels
from bot.features.ladder.rules.state import LIVES, ClimbSheet, Progress, progress
from bot.features.ladder.screens import records
from bot.game.state import Cause, Pointing
from bot.game.waits import SECOND


class LadderScreens(SoloScreens):
    label = "ladder-label"

    def first_step(self, words: Words) -> Button:
        return records.first_step(words)

    def study_text(self, canvas: Canvas) -> Html:
        return lines(_status(canvas), canvas.words.html("ladder-study", when=canvas.countdown))

    def paused_text(self, canvas: Canvas) -> Html:
        return lines(_status(canvas), canvas.words.html("ladder-paused"))

    def cover_text(self, canvas: Canvas) -> Html:
        return lines(_status(canvas), canvas.words.html("ladder-cover"))

    def race_text(self, canvas: Canvas) -> Html:
        return canvas.words.html("ladder-race", seconds=canvas.view.time_allowed // SECOND)

    def vote(self, canvas: Canvas) -> Content:
        words, tile, (raced,) = canvas.words, canvas.marked_tile, canvas.view.race
        found = raced.pointing is Pointing.FOUND
        text = lines(
            words.html("ladder-found" if found else "ladder-missed", tile=tile),
            words.html("ladder-vote", tile=tile),
            words.html("solo-vote-ends", when=canvas.countdown),
        )
        picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
        return Content(text, keyboards.ballot(canvas), picture)

    def reveal(self, canvas: Canvas) -> Content:
        words, marks = canvas.words, _sheet(canvas).marks
        before, now = progress(marks[:-1]), progress(marks)
        if now.lives_won > before.lives_won:
            naming = words.html("ladder-life-back")
        else:
            naming = words.html("ladder-named", count=now.named)
        if canvas.view.outcome is not None:
            text = words.html("solo-last-round")
        else:
            seconds = levels.look(now.level) // SECOND
            study = None if _sheet(canvas).listens else words.html("ladder-look", seconds=seconds)
            text = paragraphs(naming, lines(_status(canvas), study, words.html("ladder-next")))
        headline = words.html(
            "ladder-passed" if marks[-1].found else "ladder-failed", level=before.level
        )
        return Content(lines(headline, text), keyboards.ready(canvas), _level(canvas, before, now))

    def ending(self, canvas: Canvas) -> Content:
        words, sheet, outcome = canvas.words, _sheet(canvas), canvas.view.outcome
        assert outcome is not None
        if sheet.best is None:
            return Content(words.html("ladder-unplayed"), ((records.climb_again(words),),))
        lapsed = outcome.cause is Cause.TIME_RAN_OUT
        return records.result(words, canvas.bot_username, sheet, sheet.best, lapsed)


def _status(canvas: Canvas) -> Html:
    now = progress(_sheet(canvas).marks)
    hearts = "❤️" * now.lives + "🤍" * (LIVES - now.lives)
    return canvas.words.html("ladder-status", level=now.level, hearts=hearts)


def _level(canvas: Canvas, before: Progress, now: Progress) -> LevelScene:
    words, result = canvas.words, canvas.view.last
    assert result is not None
    (play,) = result.plays
    return LevelScene(
        title=words.text("picture-level", level=before.level),
        faces=tuple(face for face in canvas.view.faces if face is not None),
        legend=artwork.legend(words, canvas.size),
        tile=result.tile,
        hidden=result.hidden,
        hidden_label=words.text("picture-under", tile=canvas.size.tile_name(result.tile)),
        hidden_name=canvas.cookie(result.hidden),
        lives=now.lives,
        pointed=play.tile,
        shape=play.shape,
        colour=play.colour,
    )


def _sheet(canvas: Canvas) -> ClimbSheet:
    assert isinstance(canvas.view.mode_view, ClimbSheet)
    return canvas.view.mode_view


SCREENS = LadderScreens().screens()
