"""The boards of /top and the pages of /me, in the order of their buttons."""

from bot.chat.handlers.boards.career import AchievementsPage, CareerPage
from bot.chat.handlers.boards.protocol import Board, RecordPage
from bot.chat.handlers.boards.rated import RatedBoard
from bot.game.modes import LEADERBOARDS

BOARDS: list[Board] = [
    *map(RatedBoard, LEADERBOARDS),
]
RECORDS: list[RecordPage] = [
    CareerPage(),
    AchievementsPage(),
]
