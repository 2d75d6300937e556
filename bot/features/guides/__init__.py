"""/start, /rules and /help, and the greeting in a new group."""

from functools import partial

from bot.chat.handlers import replies
from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.guides import handlers

_guide = partial(CommandRoute, looks_up=True, replaces_last=True)

FEATURE = Feature(
    routes=[
        CommandRoute("start", Menu.PRIVATE, 10, handlers.start, in_private=replies.welcome),
        _guide("rules", Menu.BOTH, 80, handlers.rules),
        _guide("help", Menu.BOTH, 81, handlers.help_text),
        ButtonRoute(handlers.STEPS, handlers.steps, looks_up=True),
    ],
    added_to_group=[handlers.greet],
)
