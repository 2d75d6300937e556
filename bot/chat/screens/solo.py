"""The screens of a game that is played alone."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache

from bot.chat.buttons import Buttons, race_buttons, vote_buttons
from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork, keyboards, record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.mode import SCREENS, ModeScreens
from bot.chat.wording import Html, Words, lines, paragraphs
from bot.game import moves
from bot.game.board import Size
from bot.game.screens import Screen
from bot.game.solo.deal import ROUNDS
from bot.game.state import Pointing
from bot.game.waits import SECOND


class SoloScreens(ABC):
    """By default they tell of five rounds for points. A mode overrides whatever differs."""

    label: str
    """The translation key of the game's name in a list. The message takes `$tag`."""

    @abstractmethod
    def first_step(self, words: Words) -> Button:
        """The button that leads to this mode from the ending of another."""

    @abstractmethod
    def study_text(self, canvas: Canvas) -> Html: ...

    @abstractmethod
    def paused_text(self, canvas: Canvas) -> Html: ...

    @abstractmethod
    def ending(self, canvas: Canvas) -> Content: ...

    def cover_text(self, canvas: Canvas) -> Html:
        return canvas.words.html("solo-cover", round=canvas.view.round, rounds=ROUNDS)

    def race_text(self, canvas: Canvas) -> Html:
        """It has no countdown, as it is never drawn again."""
        view = canvas.view
        return canvas.words.html("solo-race", round=view.round, seconds=view.time_allowed // SECOND)

    def after_round(self, canvas: Canvas) -> Html | None:
        """A line for the reveal, under the player's own score."""
        return None

    def reveal(self, canvas: Canvas) -> Content:
        view, words, result = canvas.view, canvas.words, canvas.view.last
        assert result is not None
        (play,) = result.plays
        did = record.round_of(words, result, play, canvas.size, name_the_vote=True)
        told = lines(
            canvas.what_was_under("reveal", result),
            words.html("solo-round", moves=did, gain=record.signed(play.gain), score=play.score),
            self.after_round(canvas),
        )
        if view.outcome is None:
            next_step = words.html("solo-next-round", when=canvas.countdown)
        else:
            next_step = words.html("solo-last-round")
        return Content(
            paragraphs(told, next_step), keyboards.ready(canvas), artwork.board_to_study(canvas)
        )

    def study(self, canvas: Canvas) -> Content:
        picture = artwork.board(canvas, canvas.words.text("picture-study", to=canvas.to))
        return Content(self.study_text(canvas), keyboards.ready(canvas), picture)

    def cover(self, canvas: Canvas) -> Content:
        return Content(self.cover_text(canvas), (), artwork.eyes_closed(canvas.words))

    def race(self, canvas: Canvas) -> Content:
        picture = artwork.board(canvas, canvas.words.text("picture-race"))
        return Content(self.race_text(canvas), keyboards.race(canvas), picture)

    def vote(self, canvas: Canvas) -> Content:
        words, tile, (raced,) = canvas.words, canvas.marked_tile, canvas.view.race
        if raced.tile is None:
            own = words.html("own-no-tile", result=raced.pointing, tile=tile)
        elif raced.pointing is Pointing.FOUND:
            own = words.html("solo-found", tile=tile, time=words.seconds(raced.ms))
        else:
            own = words.html("solo-wrong", tile=tile, own=canvas.size.tile_name(raced.tile))
        ends = words.html("solo-vote-ends", when=canvas.countdown)
        picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
        return Content(
            lines(own, words.html("vote", tile=tile, to=canvas.to), ends),
            keyboards.ballot(canvas),
            picture,
        )

    def paused(self, canvas: Canvas) -> Content:
        text = paragraphs(self.paused_text(canvas), canvas.deadline)
        back = keyboards.single(canvas, "button-im-back", moves.Resume())
        return Content(text, back, artwork.paused(canvas.words))

    def screens(self) -> ModeScreens:
        return ModeScreens(
            public={
                Screen.STUDY: self.study,
                Screen.COVER: self.cover,
                Screen.RACE: self.race,
                Screen.VOTE: self.vote,
                Screen.REVEAL: self.reveal,
                Screen.PAUSED: self.paused,
                Screen.END: self.ending,
            },
            buttons=_buttons,
            placeholder=lambda canvas: canvas.words.html("placeholder-board"),
            title="solo-alone",
            label=self.label,
            first_step=self.first_step,
        )


def other_games(words: Words, mode: str) -> Keyboard:
    """A row for each of the other ways to play alone. They are plain, so as not to stand out."""
    steps = (screens.first_step for name, screens in SCREENS.items() if name != mode)
    return tuple((replace(step(words), style=None),) for step in steps if step is not None)


@cache
def _buttons(size: Size) -> Buttons:
    return {
        Screen.STUDY: {"ready": moves.Ready()},
        Screen.RACE: race_buttons(size),
        Screen.VOTE: vote_buttons(size),
        Screen.REVEAL: {"ready": moves.Ready()},
        Screen.PAUSED: {"resume": moves.Resume()},
    }
