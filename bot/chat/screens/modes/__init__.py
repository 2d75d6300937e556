"""Each mode's screens, by the name that it has in `bot.game.modes`."""

from bot.chat.screens.modes import daily, live, long, party, practice

SCREENS = {
    "live": live.SCREENS,
    "long": long.SCREENS,
    "practice": practice.SCREENS,
    "party": party.SCREENS,
    "daily": daily.SCREENS,
}
