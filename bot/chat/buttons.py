"""What goes into a button's data. Clients can send any data, so reading it trusts nothing."""

import hashlib
import hmac
import re
from dataclasses import dataclass

from bot.game import moves
from bot.game.board import TILES, Colour, Shape, tile_name
from bot.game.ids import UserId
from bot.game.moves import Move
from bot.game.screens import Screen
from bot.game.state import BIG_TABLE_SEATS, WAIT_HOURS


@dataclass(frozen=True, slots=True)
class PlayAgain:
    pass


@dataclass(frozen=True, slots=True)
class TellMe:
    """Of the next lobby."""


@dataclass(frozen=True, slots=True)
class MyScore:
    pass


Press = Move | PlayAgain | TellMe | MyScore
JOIN = moves.Join(name="")
"""The name comes from the tap, not from the button."""

_COMPUTERS = [UserId(-number) for number in range(1, BIG_TABLE_SEATS)]
_LOBBY: dict[str, Press] = {
    "join": JOIN,
    "leave": moves.Leave(),
    "youngest": moves.Youngest(),
    "start": moves.Start(),
    "more": moves.MoreSeats(),
    "add": moves.AddComputer(),
    **{f"level{computer}": moves.ChangeComputer(computer) for computer in _COMPUTERS},
    **{f"remove{computer}": moves.RemoveComputer(computer) for computer in _COMPUTERS},
    **{f"wait{hours}": moves.ChooseWait(hours) for hours in WAIT_HOURS},
}
_READY: dict[str, Press] = {"ready": moves.Ready()}
_BACK: dict[str, Press] = {"back": moves.Back()}
_COMING: dict[str, Press] = {**_BACK, "join": JOIN, "tell": TellMe()}
_SCORE: dict[str, Press] = {"score": MyScore()}
_STUDYING: dict[str, Press] = {**_READY, **_COMING, **_SCORE, "pause": moves.Pause()}
_FLIPS: dict[str, Press] = {tile_name(tile): moves.Flip(tile) for tile in TILES}


def _ballot(in_private: bool) -> dict[str, Press]:
    return {
        **{shape.value: moves.Vote(shape, None, in_private) for shape in Shape},
        **{colour.value: moves.Vote(None, colour, in_private) for colour in Colour},
    }


_BALLOT = _ballot(in_private=False)
PRESSES: dict[Screen, dict[str, Press]] = {
    Screen.LOBBY: _LOBBY,
    Screen.STUDY: _STUDYING,
    Screen.REVEAL: _STUDYING,
    Screen.LOOK: _READY,
    Screen.FLIP: _FLIPS,
    Screen.COVER: _FLIPS,
    Screen.CALL_OUT: _FLIPS,
    Screen.RACE: {"pass": moves.Point(None), **{tile_name(t): moves.Point(t) for t in TILES}},
    Screen.VOTE: _BALLOT,
    Screen.BALLOT: _ballot(in_private=True),
    Screen.PLAN: _BALLOT | {tile_name(tile): moves.PlanFlip(tile) for tile in TILES},
    Screen.INVITE: {"turn": moves.BeginVisit()},
    Screen.WAITING: _COMING,
    Screen.STATUS: _COMING,
    Screen.PAUSED: _COMING | {"resume": moves.Resume()},
    Screen.DESERTED: _COMING,
    Screen.FLIPPED: _BACK,
    Screen.RESULT: _BACK,
    Screen.AWAY: _BACK,
    Screen.END: {"again": PlayAgain(), "tell": TellMe(), **_SCORE},
}
"""A screen's token is good for that screen's own buttons and no others."""

_CODES = {screen: {p: code for code, p in presses.items()} for screen, presses in PRESSES.items()}
_SCREENS = {screen.value: screen for screen in PRESSES}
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
    press: Press

    @property
    def data(self) -> str:
        code = _CODES[self.screen][self.press]
        return f"g:{self.game_id}:{self.round}:{self.screen}:{self.token}:{code}"

    def was_made_for(self, secret: str, audience: UserId) -> bool:
        return hmac.compare_digest(self.token, token_for(secret, audience, self.screen, self.round))


@dataclass(frozen=True, slots=True)
class MenuButton:
    menu: str
    arguments: tuple[str, ...] = ()


def token_for(secret: str, audience: UserId, screen: Screen, round_number: int) -> str:
    """Unguessable before its screen is shown, so nobody can start a race early."""
    signed = f"{audience}:{screen}:{round_number}".encode()
    return hashlib.blake2b(signed, key=secret.encode(), digest_size=6).hexdigest()


def menu_data(menu: str, *arguments: object) -> str:
    return ":".join(["m", menu, *map(str, arguments)])


def read_button(data: str) -> GameButton | MenuButton | None:
    if found := _GAME_DATA.fullmatch(data):
        game_id, round_number, screen_name, token, code = found.groups()
        screen = _SCREENS.get(screen_name)
        if screen is not None and code in PRESSES[screen]:
            return GameButton(game_id, int(round_number), screen, token, PRESSES[screen][code])
    elif found := _MENU_DATA.fullmatch(data):
        return MenuButton(found[1], tuple(found[2].split(":")[1:]))
    return None
