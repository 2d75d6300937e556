"""What a mode supplies so that the chat layer can show it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.chat.buttons import Buttons
from bot.chat.content import Button, Content
from bot.chat.screens.scores import scores_of
from bot.chat.screens.toasts import toast_for
from bot.chat.wording import Html, Words
from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.moves import Move
from bot.game.receipts import Receipt
from bot.game.screens import Screen
from bot.game.state import Game

if TYPE_CHECKING:
    from bot.chat.screens.canvas import Canvas

Screens = Mapping[Screen, Callable[["Canvas"], Content]]

_QUIET = (Screen.COVER, Screen.RACE, Screen.VOTE, Screen.BALLOT, Screen.REVEAL)


@dataclass(frozen=True, slots=True)
class ModeScreens:
    public: Screens
    buttons: Callable[[Size], Buttons]
    """It is called for every tap, so it should be cached."""
    placeholder: Callable[["Canvas"], Html]
    """The text that a board's message begins as. It is what the notification shows."""
    private: Screens = field(default_factory=dict)
    quiet: Collection[Screen] = (*_QUIET, Screen.PAUSED, Screen.END)
    """The screens that arrive without a sound, because the players are watching already."""
    title: str = "untitled-group"
    """The translation key of the heading for a game played alone, which has no group title."""
    label: str = "game-label"
    """The translation key of the game's name in a list. The message takes `$mode` and `$tag`."""
    first_step: Callable[[Words], Button] | None = None
    """The button that offers this mode when another that is played alone has ended."""
    toast: Callable[[Move, Receipt, Words], str] = toast_for
    already_on: Callable[[Game, UserId | None], str] = lambda *_: "already-on"
    """Gives the translation key of the reply to somebody who opens a game while this one runs."""
    scores: Callable[[Game, Words], Html | None] = scores_of
    """Gives the scores for a message that is not one of the game's screens."""
    announces_leaving: bool = True


SCREENS: dict[str, ModeScreens] = {}
"""By the name of the mode. It is filled when the features are installed."""
