"""/top and /me, which show the boards and records of every feature, and the monthly crown."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.scoreboards.handlers import commands, crowning
from bot.features.scoreboards.usecases import champions, months
from bot.service.records.schedules import ScheduleKind

FEATURE = Feature(
    routes=[
        CommandRoute(
            "top", Menu.BOTH, 60, commands.top, needs_membership_of=commands.group_to_show
        ),
        CommandRoute("me", Menu.BOTH, 61, commands.me),
        ButtonRoute("top", commands.top, needs_membership_of=commands.group_to_show),
        ButtonRoute("me", commands.me),
        ButtonRoute("achievements", commands.achievements),
    ],
    group_settings=[crowning.ChampionSetting()],
    schedules=[
        ScheduleKind(months.MONTH, crowning.end_month),
        ScheduleKind(months.CHAMPION, crowning.crown),
    ],
    jobs={"months": months.begin},
    erase_person=champions.erase,
    move_group=champions.move,
)
