"""/start, /rules and /help, and the greeting in a new group."""

from bot.chat.handlers import replies
from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import CommandRoute, Menu
from bot.features.guides import handlers

FEATURE = Feature(
    routes=[
        CommandRoute("start", Menu.PRIVATE, 10, handlers.start, in_private=replies.welcome),
        CommandRoute("rules", Menu.BOTH, 80, handlers.rules),
        CommandRoute("help", Menu.BOTH, 81, handlers.help_text),
    ],
    added_to_group=[handlers.greet],
)
