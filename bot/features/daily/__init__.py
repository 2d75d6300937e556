"""The daily puzzle: five rounds alone, the same for everybody on one date."""

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, LinkRoute, Menu
from bot.chat.notices import Cards
from bot.features.daily.handlers import boards, commands, schedules
from bot.features.daily.handlers.cards import delivered, drawn, lost, post_those_due
from bot.features.daily.rules.mode import DAILY
from bot.features.daily.rules.state import PuzzleAchievement
from bot.features.daily.screens import game, puzzles
from bot.features.daily.usecases import attempts, cards
from bot.service.records.schedules import ScheduleKind

FEATURE = Feature(
    modes={DAILY: game.SCREENS},
    guides={DAILY: puzzles.GUIDE},
    routes=[
        CommandRoute("daily", Menu.BOTH, 30, commands.in_group, commands.in_private, offered=True),
        ButtonRoute("daily", commands.play),
        ButtonRoute(puzzles.REMIND, schedules.accept_nudge),
        LinkRoute(puzzles.PAYLOAD, commands.in_private),
        LinkRoute(
            puzzles.CARD_PAYLOAD + "([0-9a-f]{1,40})", commands.from_card, commands.group_of_card
        ),
    ],
    boards=[boards.DailyBoard()],
    records=[boards.StreaksPage()],
    group_settings=[schedules.CardSetting()],
    personal_settings=[schedules.NudgeSetting()],
    schedules=[
        ScheduleKind(schedules.CARD, schedules.fire_card),
        ScheduleKind(attempts.NUDGE, schedules.fire_nudge, is_wanted=schedules.needs_a_nudge),
    ],
    cards=[Cards(drawn, delivered, lost)],
    first_steps=[puzzles.play_button],
    achievements=list(PuzzleAchievement),
    jobs={cards.JOB: post_those_due},
    game_ended=commands.game_ended,
    members_changed=cards.members_changed,
    erase_person=attempts.erase,
    language_changed=cards.language_changed,
    move_group=cards.follow,
    forget_messages=cards.forget_messages,
    prune=cards.prune,
)
