"""What goes into a button's data. Clients can send any data, so reading it trusts nothing."""

import hashlib
import hmac
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.game import moves
from bot.game.board import Size
from bot.game.moves import Move
from bot.game.screens import Screen
from bot.service.matches.match import Audience

Buttons = Mapping[Screen, Mapping[str, Move | None]]
"""For each screen, the move that each button code makes. None means that it has a `GameRoute`.

A screen's token is good for that screen's own buttons and no others.
"""
PLAY_AGAIN = "again"
SIZES = {str(size.value): size for size in Size}
"""By the argument that a button carries."""
COMMAND = "command"
"""The menu whose buttons each stand for a command."""
JOIN = moves.Join(name="")
"""The name comes from the tap, not from the button."""


_SCREENS = {screen.value: screen for screen in Screen}
GAME_ID = re.compile(r"[a-z0-9]{1,16}")
_GAME_DATA = re.compile(rf"g:({GAME_ID.pattern}):([0-9]{{1,6}}):([a-z]+):([0-9a-f]{{12}}):(.+)")
SEAL_MARK = "~"
_SEAL = rf"(?:{SEAL_MARK}[0-9a-f]{{1,12}}\.[0-9a-f]{{12}})?"
_MENU_DATA = re.compile(r"m:([a-z-]+)((?::[A-Za-z0-9_/+-]{1,40}){0,4})" + _SEAL)


@dataclass(frozen=True, slots=True)
class GameButton:
    game_id: str
    round: int
    screen: Screen
    token: str
    code: str

    @property
    def data(self) -> str:
        return f"g:{self.game_id}:{self.round}:{self.screen}:{self.token}:{self.code}"

    def was_made_for(self, secret: str, audience: Audience) -> bool:
        return hmac.compare_digest(self.token, token_for(secret, audience, self.screen, self.round))


@dataclass(frozen=True, slots=True)
class MenuButton:
    menu: str
    arguments: tuple[str, ...] = ()


def token_for(secret: str, audience: Audience, screen: Screen, round_number: int) -> str:
    """Unguessable before its screen is shown, so nobody can start a race early."""
    signed = f"{audience}:{screen}:{round_number}".encode()
    return hashlib.blake2b(signed, key=secret.encode(), digest_size=6).hexdigest()


def tile_buttons(size: Size, move: Callable[[int], Move]) -> dict[str, Move]:
    return {size.tile_name(tile): move(tile) for tile in size.tiles}


def race_buttons(size: Size) -> dict[str, Move]:
    return {"pass": moves.Point(None), **tile_buttons(size, moves.Point)}


def vote_buttons(size: Size, in_private: bool = False) -> dict[str, Move]:
    return {
        **{shape.value: moves.Vote(shape, None, in_private) for shape in size.shapes},
        **{colour.value: moves.Vote(None, colour, in_private) for colour in size.colours},
    }


def menu_data(menu: str, *arguments: object) -> str:
    return ":".join(["m", menu, *map(str, arguments)])


def read_button(data: str) -> GameButton | MenuButton | None:
    if found := _GAME_DATA.fullmatch(data):
        game_id, round_number, screen_name, token, code = found.groups()
        if (screen := _SCREENS.get(screen_name)) is not None:
            return GameButton(game_id, int(round_number), screen, token, code)
    elif found := _MENU_DATA.fullmatch(data):
        return MenuButton(found[1], tuple(found[2].split(":")[1:]))
    return None
