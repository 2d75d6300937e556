"""What /rules and /help say during a party."""

from bot.chat.screens.guide import Guide
from bot.chat.wording import lines

GUIDE = Guide(
    lambda words, _: lines(words.html("rules-start"), words.html("rules-party")),
    bot_flips=True,
    help=lambda words: words.html("help-party"),
)
