"""/top and /me, which show the boards and records of every feature, and the monthly crown."""

from functools import partial

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, Menu
from bot.features.scoreboards.handlers import commands, crowning, strike
from bot.features.scoreboards.handlers.commands import IN_FULL, ME, TOP
from bot.features.scoreboards.usecases import champions, months
from bot.service.records.schedules import ScheduleKind

_command, _button = partial(CommandRoute, looks_up=True), partial(ButtonRoute, looks_up=True)
_shown = commands.group_to_show

FEATURE = Feature(
    routes=[
        _command(TOP, Menu.BOTH, 60, commands.top, needs_membership_of=_shown, replaces_last=True),
        _command(ME, Menu.BOTH, 61, commands.me),
        _button(TOP, commands.top, needs_membership_of=_shown),
        _button(TOP + IN_FULL, partial(commands.top, full=True), needs_membership_of=_shown),
        _button(ME, commands.me),
        _button(ME + IN_FULL, partial(commands.me, full=True)),
        _button("achievements", commands.achievements),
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
