"""The boards of /top and the pages of /me, in the order of their buttons."""

from bot.chat.handlers.boards.career import AchievementsPage, CareerPage
from bot.chat.handlers.boards.daily import DailyBoard, StreaksPage
from bot.chat.handlers.boards.parties import PartyBoard, PartyPage
from bot.chat.handlers.boards.protocol import Board, RecordPage
from bot.chat.handlers.boards.rated import RatedBoard
from bot.game.modes import CROWD_BOARDS, LEADERBOARDS

BOARDS: list[Board] = [
    *map(RatedBoard, LEADERBOARDS),
    *map(PartyBoard, CROWD_BOARDS),
    DailyBoard(),
]
RECORDS: list[RecordPage] = [
    CareerPage(),
    *map(PartyPage, CROWD_BOARDS),
    AchievementsPage(),
    StreaksPage(),
]
