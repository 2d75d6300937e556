"""Opening a game, by a command or by "Play again"."""

from dataclasses import replace
from functools import partial

from bot.chat.content import Toast
from bot.chat.handlers import replies, taps
from bot.chat.handlers.context import Context, enter
from bot.chat.handlers.routes import CommandRoute, Handler, Menu
from bot.chat.handlers.taps import GameTap
from bot.chat.screens.mode import SCREENS
from bot.game.ids import UserId
from bot.game.mode import GameMode, Urgency, mode_of
from bot.game.moves import Refused
from bot.game.state import Game, Phase, Player
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.games.opening import open_match
from bot.service.matches.match import PUBLIC
from bot.service.records import profiles


def opens(
    command: str, order: int, mode: GameMode, in_private: Handler = replies.welcome
) -> CommandRoute:
    """The route of a command that opens a game in a group."""
    handler = partial(_open_by_command, command, mode)
    route = CommandRoute(command, Menu.GROUP, order, handler, in_private)
    # A newcomer is offered the games that can be played there and then.
    return replace(route, opens_a_game=True, about_games=True, offered=mode.urgency is Urgency.LIVE)


async def _open_by_command(command: str, mode: GameMode, context: Context) -> Toast | None:
    work, origin, group = context.work, context.origin, context.group
    assert group is not None
    if (match := await finding.in_slot(work, origin.place, mode.slot)) is not None:
        tracking.follow(match, origin.place)
        await tracking.repost(work, match, PUBLIC, match.has_playing(origin.user_id))
        if match.game.phase is Phase.LOBBY and mode is mode_of(match.game):
            return None
        return await context.refuse(SCREENS[match.game.mode].already_on(match.game, origin.user_id))
    if context.stale:
        return await context.refuse("trouble-stale-opening", command=command)
    host = None if origin.user_id is None else await _host(context, origin.user_id)
    return await open_here(context, mode.opening(group.rules, host, work.clock.now(), work.rng))


async def play_again(tap: GameTap) -> Toast | None:
    """The first person to press the button opens the next game, and the others join it."""
    work, finished, mode = tap.work, tap.match.game, mode_of(tap.match.game)
    context = await enter(work, tap.origin, tap.policy, tap.rank, tap.message_id)
    if (match := await finding.in_slot(work, context.origin.place, mode.slot)) is not None:
        return await taps.join(tap, match)
    host = await _host(context, tap.user_id)
    rules = finished.rules if context.group is None else context.group.rules
    try:
        game = mode.rematch(finished, rules, host, work.clock.now(), work.rng)
    except Refused as refused:
        return await context.refuse_move(refused)
    return await open_here(context, game)


async def _host(context: Context, user_id: UserId) -> Player:
    person = await profiles.person(context.work, user_id)
    return person.joining(context.origin.name).player(user_id)


async def open_here(context: Context, game: Game) -> Toast | None:
    work, origin = context.work, context.origin
    if context.group is not None and context.group.admins_open and not context.is_admin:
        return await context.refuse_rank("admins-open")
    try:
        await open_match(work, origin.place, context.words.language, game)
    except Refused as refused:
        return await context.refuse_move(refused)
    in_lobby = game.phase is Phase.LOBBY
    if origin.user_id is not None:
        await profiles.meet(work, origin.user_id, origin.name, origin.language, False)
    return Toast(context.words.text("toast-new-game" if in_lobby else "toast-started"))
