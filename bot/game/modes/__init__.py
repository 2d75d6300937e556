"""The ways to play. `protocol.py` says what each must answer."""

from bot.game.modes.daily import DailyMode
from bot.game.modes.live import LiveMode
from bot.game.modes.long import LongMode
from bot.game.modes.party import PartyMode
from bot.game.modes.practice import PracticeMode
from bot.game.modes.protocol import GameMode
from bot.game.state import Game

PRACTICE, DAILY = PracticeMode(), DailyMode()
MODES: dict[str, GameMode] = {
    mode.name: mode for mode in (LiveMode(), LongMode(), PRACTICE, PartyMode(), DAILY)
}
LEADERBOARDS = tuple(dict.fromkeys(mode.leaderboard for mode in MODES.values() if mode.rated))
CROWD_BOARDS = tuple(dict.fromkeys(mode.leaderboard for mode in MODES.values() if mode.has_guests))
REAL_TIME = tuple(name for name, mode in MODES.items() if mode.real_time and not mode.gives_way)


def mode_of(game: Game) -> GameMode:
    # Practice is stored and exported as a live game.
    return PRACTICE if game.practice else MODES[game.mode]
