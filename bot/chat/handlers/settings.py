"""What a feature supplies to add a setting of its own to /settings."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from bot.chat.content import Button, Content, Toast, in_rows
from bot.chat.handlers.context import Context
from bot.chat.screens import times
from bot.chat.wording import Argument

HOURS = {str(hour): hour for hour in range(24)}


@dataclass(frozen=True, slots=True)
class SettingsMenu:
    context: Context
    data: Callable[..., str]
    """The button data of a path through the menu. The empty path is its first page."""
    saved: Callable[[], Awaitable[Toast]]
    """Goes back to the first page, and gives the toast that says so."""

    @property
    def local_time(self) -> str:
        """Such as "Warsaw · 19:30"."""
        context = self.context
        profile = context.group or context.person
        assert profile is not None
        return times.city_now(context.words, profile.zone, context.work.clock.real_now())

    async def ask(self, key: str, choices: list[Button], width: int, **arguments: Argument) -> None:
        back = Button(self.context.words.text("button-settings-back"), self.data())
        await self.context.say(key, (*in_rows(choices, width), (back,)), **arguments)

    def hours(self, *path: object, among: Iterable[int] = HOURS.values()) -> list[Button]:
        return [Button(times.hour(hour), self.data(*path, hour)) for hour in among]


class Setting(ABC):
    name: str
    """The first step of its paths. It is in button data, so it never changes."""

    @abstractmethod
    async def summary(self, context: Context) -> Content:
        """Its lines and buttons on the first page."""

    @abstractmethod
    async def choose(self, menu: SettingsMenu, *path: str) -> Toast | None:
        """`path` is what follows its name. It comes from a button, so it must be checked."""

    @abstractmethod
    async def refresh(self, context: Context) -> None:
        """The chat's time zone or quiet hours may have changed."""
