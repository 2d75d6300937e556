"""The button under the group's ballot that leads to a private one."""

from bot.chat import links
from bot.chat.content import Toast
from bot.chat.handlers import taps
from bot.chat.handlers.taps import GameTap
from bot.features.table.rules.moves import AskForBallot
from bot.game.moves import Refused


async def vote_in_private(tap: GameTap) -> Toast:
    try:
        await taps.play(tap, tap.match, AskForBallot())
    except Refused as refused:
        return taps.toast_for_refusal(refused, tap.words)
    return Toast(url=links.to_turn(tap.policy.bot_username, tap.match.id))
