"""The buttons that answer with an alert. Only the tapper sees it, and it costs no message."""

from contextlib import suppress

from bot.chat.content import Toast
from bot.chat.handlers import taps
from bot.chat.handlers.taps import GameTap
from bot.chat.screens.canvas import Canvas, canvas_for
from bot.chat.wording import lines
from bot.features.table.screens import details, results
from bot.game.moves import Back, Refused
from bot.game.screens import Screen
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles


async def show(tap: GameTap) -> Toast:
    game = tap.match.game
    seat = game.seat_of(tap.user_id)
    if (canvas := await _canvas(tap)) is None:
        return Toast(tap.words.text("refusal-too-late"))
    if canvas.view.screen is Screen.LOBBY:
        return Toast(details.how_to_play(canvas), alert=True)
    if canvas.view.screen is Screen.END:
        versions = (lines(*rows) for rows in results.placings(canvas))
        return Toast(details.first_that_fits(versions), alert=True)
    if seat is not None and game.players[seat].idle_rounds:
        # Any tap on the game shows that a player is there.
        with suppress(Refused):
            await taps.play(tap, tap.match, Back())
    return Toast(details.of_round(canvas, seat), alert=True)


async def my_result(tap: GameTap) -> Toast:
    seat, canvas = tap.match.game.seat_of(tap.user_id), await _canvas(tap)
    if seat is None or canvas is None:
        return Toast(tap.words.text("refusal-not-playing"))
    return Toast(details.first_that_fits(results.own(canvas, seat)), alert=True)


async def _canvas(tap: GameTap) -> Canvas | None:
    """None if the tapped screen is no longer the current one, whose secrets it must not tell."""
    cue, button = tap.match.cue(tap.audience), tap.button
    if cue is None or (cue.screen, cue.round) != (button.screen, button.round):
        return None
    person = None if tap.audience == PUBLIC else await profiles.person(tap.work, tap.user_id)
    return canvas_for(tap.match, tap.audience, cue, person, tap.policy.bot_username, tap.stamp)
