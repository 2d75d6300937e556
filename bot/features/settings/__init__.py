"""/settings, for a group's admins and for each person."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.settings.handlers import group, personal

FEATURE = Feature(
    routes=[
        CommandRoute("settings", Menu.BOTH, 70, group.show, personal.show, needs_rank=True),
        ButtonRoute("group", group.change, needs_rank=True),
        ButtonRoute("plan", group.schedules_page, needs_rank=True),
        ButtonRoute("own", personal.menu),
    ]
)
