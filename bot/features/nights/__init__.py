"""Game nights: a game that opens by itself each week."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute
from bot.features.nights import handlers
from bot.service.records.schedules import ScheduleKind

FEATURE = Feature(
    routes=[ButtonRoute(handlers.WEEKLY, handlers.accept, needs_rank=True)],
    group_settings=[handlers.NightSetting()],
    schedules=[ScheduleKind(handlers.NIGHT, handlers.fire, handlers.WARNING)],
    offer_after=handlers.offer,
)
