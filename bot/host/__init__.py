"""Running the bot as a service: settings, wiring, health and upkeep."""

from bot.chat.handlers.install import install
from bot.features import all_features

install(all_features())
