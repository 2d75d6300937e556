"""Who wins a month on each of the features' boards."""

from bot.chat.handlers.boards import Board, Subject
from bot.chat.handlers.feature import INSTALLED
from bot.features.scoreboards.screens import MOST_NAMED, Podium
from bot.features.scoreboards.usecases import champions
from bot.features.scoreboards.usecases.champions import Crown
from bot.features.scoreboards.usecases.months import CHAMPION
from bot.game.ids import ChatId
from bot.service.records import schedules
from bot.service.unit_of_work import UnitOfWork

RUNNERS_UP = 2


def all_boards() -> list[Board]:
    return [board for feature in INSTALLED for board in feature.boards]


async def podium(work: UnitOfWork, chat_id: ChatId, board: Board, month: str) -> Podium:
    """As it was stored, or else as the board stands now. It has no champion if nobody scored."""
    if stored := await champions.of_month(work, chat_id, board.name, month):
        return Podium(board, stored, [], is_stored=True)
    leaders = [leader for leader in await board.leaders(work, chat_id, month) if leader.points]
    crowns = [
        Crown(month, it.user_id, it.name, it.games, it.wins, it.points)
        for it in leaders
        if it.place == 1
    ]
    return Podium(board, crowns, leaders[len(crowns) :][:RUNNERS_UP])


async def past(subject: Subject, board: Board, page: int) -> tuple[list[Crown], bool]:
    """A month that has ended is listed at once, though its crown is stored only at noon."""
    work, chat_id = subject.work, subject.chat_id
    crowns, has_older = await champions.past(work, chat_id, board.name, page)
    waiting = (await schedules.of_chat(work, chat_id)).get(CHAMPION)
    if page == 0 and waiting is not None and waiting.subject < subject.month():
        latest = await podium(work, chat_id, board, waiting.subject)
        crowns = crowns if latest.is_stored else [*latest.crowns[:MOST_NAMED], *crowns]
    return crowns, has_older
