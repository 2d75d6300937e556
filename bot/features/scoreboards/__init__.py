"""/top and /me, which show the boards and records of every feature, and the monthly crown."""

from functools import partial

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.scoreboards.handlers import commands, crowning, strike
from bot.features.scoreboards.handlers.commands import IN_FULL, ME, TOP
from bot.features.scoreboards.usecases import champions, months
from bot.service.records.schedules import ScheduleKind

_top = partial(ButtonRoute, needs_membership_of=commands.group_to_show)

FEATURE = Feature(
    routes=[
        CommandRoute(
            "top", Menu.BOTH, 60, commands.top, needs_membership_of=commands.group_to_show
        ),
        CommandRoute("me", Menu.BOTH, 61, commands.me),
        _top(TOP, commands.top),
        _top(TOP + IN_FULL, partial(commands.top, full=True)),
        ButtonRoute(ME, commands.me),
        ButtonRoute(ME + IN_FULL, partial(commands.me, full=True)),
        ButtonRoute("achievements", commands.achievements),
        ButtonRoute("strike", strike.offer, needs_rank=True),
        ButtonRoute("struck", strike.answer, needs_rank=True),
    ],
    group_settings=[crowning.ChampionSetting()],
    schedules=[
        ScheduleKind(months.MONTH, months.step),
        ScheduleKind(months.CHAMPION, crowning.crown),
    ],
    jobs={"months": months.begin},
    erase_person=champions.erase,
    move_group=champions.move,
)
