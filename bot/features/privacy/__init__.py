"""/privacy and /forgetme."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.privacy import handlers

FEATURE = Feature(
    routes=[
        CommandRoute("privacy", Menu.BOTH, 90, handlers.privacy),
        CommandRoute("forgetme", Menu.PRIVATE, 91, handlers.forget_me),
        ButtonRoute("forget", handlers.forget_answer),
    ]
)
