"""All that a feature can add to the bot. It leaves out whatever it does not need."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.chat.content import Button
from bot.chat.handlers.boards import Board, RecordPage
from bot.chat.handlers.routes import Handler, Route
from bot.chat.handlers.settings import Setting
from bot.chat.notices import Cards
from bot.chat.screens.mode import ModeScreens
from bot.chat.wording import Words
from bot.game.mode import GameMode
from bot.service.hooks import Hooks
from bot.service.records.schedules import ScheduleKind


@dataclass(frozen=True, kw_only=True)
class Feature(Hooks):
    modes: Mapping[GameMode, ModeScreens] = field(default_factory=dict)
    routes: Sequence[Route] = ()
    boards: Sequence[Board] = ()
    """For /top."""
    records: Sequence[RecordPage] = ()
    """For /me."""
    group_settings: Sequence[Setting] = ()
    personal_settings: Sequence[Setting] = ()
    schedules: Sequence[ScheduleKind] = ()
    cards: Sequence[Cards] = ()
    first_steps: Sequence[Callable[[Words], Button]] = ()
    """Buttons that a newcomer is offered in the private chat."""
    added_to_group: Sequence[Handler] = ()


INSTALLED: list[Feature] = []
