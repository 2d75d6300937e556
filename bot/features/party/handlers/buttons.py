"""A party's "My score", and the pages of its ranking."""

from dataclasses import replace

from bot.chat.content import Toast
from bot.chat.handlers import taps
from bot.chat.handlers.context import Context
from bot.chat.handlers.taps import GameTap
from bot.chat.screens.canvas import canvas_for
from bot.features.party.rules.mode import PARTY
from bot.features.party.rules.state import own_score
from bot.features.party.screens import ending, standings
from bot.game import moves
from bot.game.mode import mode_of
from bot.game.moves import Refusal, Refused
from bot.game.screens import Screen
from bot.service.games import finding
from bot.service.matches.match import PUBLIC


async def my_score(tap: GameTap) -> Toast:
    """Like any other tap, it enters them."""
    try:
        await taps.play(tap, tap.match, moves.Back())
    except Refused as refused:
        if refused.reason is not Refusal.GAME_OVER:
            return taps.toast_for_refusal(refused, tap.words)
    # An alert stays until it is read. The next race is at least a cover away.
    return Toast(standings.own(own_score(tap.match.game, tap.user_id), tap.words), alert=True)


async def ranking(context: Context, game_id: str, page: str) -> Toast | None:
    """It takes the place of the podium's caption, so that it costs the group no message."""
    work, match = context.work, await finding.by_id(context.work, game_id)
    cue = None if match is None else match.cue(PUBLIC)
    if (
        match is None
        or cue is None
        or cue.screen is not Screen.END
        or mode_of(match.game) is not PARTY
        or match.place.chat_id != context.origin.place.chat_id
        or not (page.isdigit() or page == ending.OWN_PAGE)
    ):
        return await context.refuse("toast-unknown-button")
    canvas = canvas_for(match, PUBLIC, cue, None, context.policy.bot_username, work.clock.now())
    number = int(page) if page.isdigit() else ending.page_of(canvas, context.origin.user_id)
    if number is None:
        return await context.refuse("party-not-played")
    content = ending.page(canvas, number)
    await context.show(replace(content, picture=None) if match.ends_in_words else content)
    if page != ending.OWN_PAGE or (user_id := context.origin.user_id) is None:
        return None
    # The whole group shares the page, and somebody else may turn it first.
    return Toast(standings.own(own_score(match.game, user_id), canvas.words))
