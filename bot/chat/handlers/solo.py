"""What the handlers of games played alone share."""

from bot.chat.content import Content
from bot.chat.handlers.context import Context
from bot.game.mode import GameMode
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC


async def return_to_run(context: Context, mode: GameMode) -> bool:
    """Show their unfinished run of this mode again. Return False if there is none."""
    work, place = context.work, context.origin.place
    if (match := await finding.in_slot(work, place, mode.slot)) is None:
        return False
    tracking.follow(match, place)
    if not await tracking.repost(work, match, PUBLIC) and context.menu_id is None:
        await context.send(Content(context.words.html("stopwatch-running")))
    return True
