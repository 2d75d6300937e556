"""Every new message in a chat makes way for the game that is being played there.

It waits for the end of the round, unless it is short news of the game itself. If it is tall enough
to hide the board, the board is then posted again below it. In a private chat, a reply does not
wait, because the player has asked for it with their game in front of them.
"""

from bot.chat.content import lines_on_a_phone
from bot.chat.notices import Notice, take_down
from bot.game.ids import ChatId, is_group, owner_of
from bot.game.waits import SECOND
from bot.service.display import playing, tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC, Match, Place
from bot.service.records import passing
from bot.service.unit_of_work import UnitOfWork

LOOK_AGAIN_AFTER = SECOND
MOST_LINES = 4


async def game_above(work: UnitOfWork, chat_id: ChatId, notice: Notice) -> Match | None:
    """The game that this notice would push up. An edit pushes nothing."""
    if (notice.replaces is not None and notice.replaces[0] == chat_id) or notice.removes:
        return None
    if is_group(chat_id):
        return await playing.at(work, Place(chat_id, notice.thread_id))
    return None if notice.asked_here else await playing.in_private(work, owner_of(chat_id))


def must_wait(notice: Notice, match: Match) -> bool:
    # If the chat refuses the game's messages, the notice may be the one that says so.
    if match.display(PUBLIC).refusing or (notice.urgent and not _is_tall(notice)):
        return False
    return not playing.is_between_rounds(match)


async def is_in_sight(work: UnitOfWork, notice: Notice, match: Match) -> bool:
    """Whether the same fleeting line is already below the board. If so, it stays for longer."""
    board, chat_id = match.display(PUBLIC).current, match.place.chat_id
    if not notice.fleeting or notice.subject is None or board is None:
        return False
    earlier = await passing.on_show(work, chat_id, notice.subject)
    if earlier is None or earlier < board.message_id:
        return False
    await passing.note(work, chat_id, notice.subject, earlier, fleeting=True)
    return True


async def sent(work: UnitOfWork, chat_id: ChatId, notice: Notice, message_id: int) -> None:
    if notice.subject is not None:
        if (earlier := await passing.on_show(work, chat_id, notice.subject)) is not None:
            await take_down(work, chat_id, earlier)
        await passing.note(work, chat_id, notice.subject, message_id, fleeting=notice.fleeting)
    above = await game_above(work, chat_id, notice)
    if above is None or above.place.chat_id != chat_id:
        return
    if (match := await finding.by_id(work, above.id)) is None:
        return
    if _is_tall(notice):
        await tracking.repost(work, match, PUBLIC, by_player=False)
    elif (cue := match.cue(PUBLIC)) is not None and cue.pinned:
        tracking.mark_buried(match)


def _is_tall(notice: Notice) -> bool:
    content = notice.content
    if notice.card is not None or content.picture is not None:
        return True
    return len(content.keyboard) > 1 or lines_on_a_phone(content.text) > MOST_LINES
