"""The "Tell me" button, and the message that it asks for."""

from bot.chat import links
from bot.chat.content import Toast
from bot.chat.handlers.context import Context
from bot.chat.handlers.taps import GameTap
from bot.chat.notices import post_in_private
from bot.features.table.screens.lobby import lobby_alert
from bot.features.table.usecases import lobby_alerts
from bot.game.state import Phase
from bot.service.games import preconditions
from bot.service.matches.match import Match
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork

PAYLOAD = "alert"


async def tell_me(tap: GameTap) -> Toast:
    work, origin = tap.work, tap.origin
    if not await lobby_alerts.ask(work, tap.match.place.chat_id, tap.user_id):
        return Toast(tap.words.text("toast-too-many-alerts"), alert=True)
    person = await profiles.meet(work, tap.user_id, origin.name, origin.language, False)
    if person.reachable:
        return Toast(tap.words.text("alert-set"))
    return Toast(url=links.to_private_chat(tap.policy.bot_username, PAYLOAD))


async def send_alerts(work: UnitOfWork, match: Match) -> None:
    if match.game.phase is not Phase.LOBBY:
        return
    waiting = await lobby_alerts.take_all(work, match.place.chat_id)
    if people := [p for p in waiting if p.reachable and not match.has_playing(p.user_id)]:
        still_open = await preconditions.current(work, match.place, detailed=True, game_id=match.id)
        for person in people:
            await post_in_private(work, person, lobby_alert(match, person), still_open)


async def confirm(context: Context) -> None:
    await context.say("alert-set")
