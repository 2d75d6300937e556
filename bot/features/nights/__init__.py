"""Game nights: a game that opens by itself each week."""

from bot.chat.handlers.feature import Feature
from bot.features.nights.handlers import NIGHT, WARNING, NightSetting, fire
from bot.service.records.schedules import ScheduleKind

FEATURE = Feature(group_settings=[NightSetting()], schedules=[ScheduleKind(NIGHT, fire, WARNING)])
