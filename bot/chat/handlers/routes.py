"""The routing table: every command and button, its handler, and the menus that list it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Flag, auto
from functools import partial

from bot.chat.buttons import MyScore, PlayAgain, Press, TellMe
from bot.chat.content import Toast
from bot.chat.handlers import (
    daily,
    game_nights,
    group_settings,
    guides,
    opening,
    own_settings,
    party,
    privacy,
    removal,
    running,
    scores,
    taps,
    turns,
)
from bot.chat.handlers.context import Context
from bot.chat.handlers.taps import GameTap
from bot.game import moves
from bot.game.state import Mode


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
    handler: Callable[[Context], Awaitable[Toast | None]]
    in_private: Callable[[Context], Awaitable[Toast | None]] | None = None
    """If it means something else there."""
    needs_rank: bool = False
    opens_a_game: bool = False
    about_games: bool = False


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    """A button under a reply. The handler takes its arguments as strings, and must check them."""

    name: str
    handler: Callable[..., Awaitable[Toast | None]]
    needs_rank: bool = False


@dataclass(frozen=True, slots=True)
class GameRoute:
    """A button under a game's screen. `buttons.PRESSES` says which screen offers which."""

    press: type[Press] | None
    """None takes every press that has no route of its own."""
    handler: Callable[[GameTap], Awaitable[Toast | None]]
    opens_a_game: bool = False
    needs_rank: bool = False


Route = CommandRoute | ButtonRoute | GameRoute


def _opens(
    name: str, mode: Mode, in_private: Callable[[Context], Awaitable[Toast | None]] = guides.welcome
) -> CommandRoute:
    handler = partial(opening.open_game, name, mode)
    return CommandRoute(name, Menu.GROUP, handler, in_private, opens_a_game=True, about_games=True)


ROUTES: tuple[Route, ...] = (
    # Commands, in the order of the menus.
    CommandRoute("start", Menu.PRIVATE, guides.start, in_private=turns.start),
    _opens("play", Mode.LIVE, opening.choose_a_level),
    _opens("party", Mode.PARTY),
    _opens("longgame", Mode.LONG),
    CommandRoute("daily", Menu.BOTH, daily.in_group, daily.in_private),
    CommandRoute("games", Menu.PRIVATE, guides.ask_in_private, in_private=turns.games),
    CommandRoute("board", Menu.BOTH, running.board, about_games=True),
    CommandRoute("pause", Menu.GROUP, running.pause, about_games=True),
    CommandRoute("resume", Menu.NONE, running.resume, about_games=True),
    CommandRoute("leave", Menu.BOTH, running.leave, about_games=True),
    CommandRoute(
        "kick", Menu.GROUP, removal.kick, guides.only_in_groups, needs_rank=True, about_games=True
    ),
    CommandRoute("stop", Menu.BOTH, running.stop, needs_rank=True, about_games=True),
    CommandRoute("top", Menu.BOTH, scores.top),
    CommandRoute("me", Menu.BOTH, scores.me),
    CommandRoute("settings", Menu.BOTH, group_settings.show, own_settings.show, needs_rank=True),
    CommandRoute("rules", Menu.BOTH, guides.rules),
    CommandRoute("help", Menu.BOTH, guides.help_text),
    CommandRoute("privacy", Menu.BOTH, privacy.privacy),
    CommandRoute("forgetme", Menu.PRIVATE, privacy.forget_me),
    ButtonRoute("practise", opening.practise),
    ButtonRoute("daily", daily.play),
    ButtonRoute("board", running.board),
    ButtonRoute("leave", running.leave),
    ButtonRoute("stop", running.stop, needs_rank=True),
    ButtonRoute("kick", removal.kick, needs_rank=True),
    ButtonRoute("turn", turns.open_turn),
    ButtonRoute("ranking", party.ranking),
    ButtonRoute("top", scores.top),
    ButtonRoute("me", scores.me),
    ButtonRoute("achievements", scores.achievements),
    ButtonRoute("group", group_settings.change, needs_rank=True),
    ButtonRoute("plan", game_nights.menu, needs_rank=True),
    ButtonRoute("own", own_settings.menu),
    ButtonRoute("forget", privacy.forget_answer),
    GameRoute(PlayAgain, opening.play_again, opens_a_game=True),
    GameRoute(MyScore, party.my_score),
    GameRoute(TellMe, opening.tell_me),
    GameRoute(moves.Join, taps.join),
    GameRoute(None, taps.move),
)

COMMANDS = {route.name: route for route in ROUTES if isinstance(route, CommandRoute)}
MENUS = {route.name: route for route in ROUTES if isinstance(route, ButtonRoute)}
GAME_BUTTONS = {route.press: route for route in ROUTES if isinstance(route, GameRoute)}


def commands_in(menu: Menu) -> tuple[str, ...]:
    return tuple(name for name, route in COMMANDS.items() if menu in route.listed_in)
