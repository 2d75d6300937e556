"""The ladder: alone, with three lives, on boards that grow."""

from bot.chat.handlers import replies
from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, LinkRoute, Menu
from bot.features.ladder import handlers, usecases
from bot.features.ladder.rules.mode import LADDER
from bot.features.ladder.rules.state import LadderAchievement
from bot.features.ladder.screens import game, records

FEATURE = Feature(
    modes={LADDER: game.SCREENS},
    guides={LADDER: records.GUIDE},
    routes=[
        CommandRoute(
            "ladder", Menu.BOTH, 34, handlers.in_group, handlers.in_private, looks_up=True
        ),
        ButtonRoute("ladder", handlers.climb),
        LinkRoute(records.PAYLOAD, handlers.in_private),
        LinkRoute(records.PAYLOAD + "_([0-9]{1,18})", handlers.from_group, replies.group_asked_in),
    ],
    boards=[handlers.BestsBoard()],
    records=[handlers.BestPage()],
    first_steps=[records.first_step],
    achievements=list(LadderAchievement),
    game_ended=usecases.game_ended,
    erase_person=usecases.erase,
)
