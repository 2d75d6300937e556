"""What a mode supplies so that its cues can be drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.chat.content import Content, Keyboard
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html
from bot.game.ids import SeatIndex
from bot.game.screens import Screen

Screens = Mapping[Screen, Callable[[Canvas], Content]]


@dataclass(frozen=True, slots=True)
class ModeScreens:
    """Every mode has the same lobby and closing message, but for what is given here."""

    public: Screens
    private: Screens
    placeholder: Callable[[Canvas], Html]
    """The text that a board's message begins as. It is what the notification shows."""
    about: Callable[[Canvas], Html] = lambda _: Html("")
    """The lobby's first lines."""
    call_out: Callable[[Canvas, SeatIndex], Content] | None = None
    """Needed by a mode that has reminders."""
    ending: Callable[[Canvas], Content] | None = None
    """In place of the usual closing message."""
    lobby_options: Callable[[Canvas], Keyboard] = lambda _: ()
