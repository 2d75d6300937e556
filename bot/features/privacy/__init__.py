"""/privacy and /forgetme."""

from functools import partial

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.privacy import handlers

_command = partial(CommandRoute, about_own_data=True, looks_up=True)

FEATURE = Feature(
    routes=[
        _command("privacy", Menu.BOTH, 90, handlers.privacy, replaces_last=True),
        _command("forgetme", Menu.PRIVATE, 91, handlers.forget_me),
        ButtonRoute("forget", handlers.forget_answer, about_own_data=True),
    ]
)
