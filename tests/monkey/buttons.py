"""Reading a game's buttons from outside. Their data is public, as old buttons must still work."""

import re
from typing import NamedTuple

_GAME_DATA = re.compile(r"g:(\w+):(\d+):(\w+):\w+:(.+)")


class GameButton(NamedTuple):
    game: str
    round: int
    screen: str
    code: str


def read(data):
    """None if the button is not a game's."""
    found = _GAME_DATA.fullmatch(data)
    return found and GameButton(found[1], int(found[2]), found[3], found[4])


def offered(message):
    return [button.data for row in message.buttons for button in row if button.data]


def screen_of(message):
    """Any one of its game buttons, which all name the same game, round and screen."""
    return next(filter(None, map(read, offered(message))), None)
