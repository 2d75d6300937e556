"""How a feature says which handler takes each of its commands, buttons and links."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import Flag, auto
from typing import Any, TypeVar

from bot.chat.content import Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.taps import GameTap
from bot.game.ids import ChatId

Handler = Callable[[Context], Awaitable[Toast | None]]
GroupAskedAbout = Callable[..., Awaitable[ChatId | None]]
"""Takes the unit of work, the update's origin and the handler's arguments. It only reads."""


class Menu(Flag):
    """The command menus that Telegram shows."""

    GROUP = auto()
    PRIVATE = auto()
    BOTH = GROUP | PRIVATE
    NONE = 0


@dataclass(frozen=True, slots=True)
class CommandRoute:
    name: str
    listed_in: Menu
    order: int
    """Its position in the menus, among the commands of every feature."""
    handler: Handler
    in_private: Handler | None = None
    """The handler for a private chat, if the command means something else there."""
    needs_rank: bool = False
    """Ask Telegram whether the sender is an admin, before the handler runs."""
    needs_membership_of: GroupAskedAbout | None = None
    """Names another group in which to look up the sender. The answer goes in `Context.rank`."""
    opens_a_game: bool = False
    about_games: bool = False
    """Its replies are dropped if the chat's games have changed before they can be sent."""
    about_own_data: bool = False
    """Anybody with a profile may use it in private, even if the host now shuts them out."""
    looks_up: bool = False
    """It changes nothing, so it is answered in private while the group is playing."""
    replaces_last: bool = False
    """In a group, its reply takes the place of its last one."""
    offered: bool = False
    """A group's greeting has a button for it, labelled by `button-command`."""


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    """A button under a reply. The handler takes its arguments as strings, and must check them."""

    name: str
    handler: Callable[..., Awaitable[Toast | None]]
    needs_rank: bool = False
    needs_membership_of: GroupAskedAbout | None = None
    """With `needs_rank`, a tap in private has its rank in that group."""
    about_own_data: bool = False
    looks_up: bool = False


@dataclass(frozen=True, slots=True)
class GameRoute:
    """A button under a game's screen that does more than make a move. `name` is its code."""

    name: str
    handler: Callable[[GameTap], Awaitable[Toast | None]]
    opens_a_game: bool = False


@dataclass(frozen=True, slots=True)
class LinkRoute:
    """A link that opens the private chat. The handler takes the groups of the pattern."""

    name: str
    """A regular expression for the link's whole payload."""
    handler: Callable[..., Awaitable[Toast | None]]
    posted_in: GroupAskedAbout | None = None
    """A link can be forwarded, so Telegram is asked whether its follower is in that group."""


Route = CommandRoute | ButtonRoute | GameRoute | LinkRoute
R = TypeVar("R", CommandRoute, ButtonRoute, GameRoute, LinkRoute)

ROUTES: dict[type, dict[str, Any]] = {}
"""By their type, then by name. It is filled when the features are installed."""


def routes_of(kind: type[R]) -> Mapping[str, R]:
    return ROUTES.get(kind, {})


def commands_in(menu: Menu) -> tuple[str, ...]:
    commands = sorted(routes_of(CommandRoute).values(), key=lambda route: route.order)
    return tuple(route.name for route in commands if menu in route.listed_in)
