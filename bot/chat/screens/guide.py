"""How a mode explains itself in /rules and /help."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat.wording import Html, Words
from bot.game.state import Rules


@dataclass(frozen=True, slots=True)
class Guide:
    rules: Callable[[Words, Rules], Html]
    """What is particular to it. The four steps of a round, which every mode has, come first."""
    bot_flips: bool = False
    help: Callable[[Words], Html] | None = None
    """Takes the place of the usual /help while it is on, if the usual commands work differently."""
