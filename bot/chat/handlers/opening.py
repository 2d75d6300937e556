"""/play, /longgame, "Play again" and "Practise now"."""

from bot.chat.content import Toast
from bot.chat.handlers import taps
from bot.chat.handlers.context import Context, enter
from bot.chat.handlers.taps import GameTap
from bot.game import lobby
from bot.game.modes import MODES, PRACTICE, mode_of
from bot.game.moves import Refused
from bot.game.state import Game, Level, Mode, Phase, Player, Rules
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.games.match import PUBLIC
from bot.service.games.opening import open_match
from bot.service.people import profiles


async def open_lobby(mode: Mode, context: Context) -> Toast | None:
    work, origin, group = context.work, context.origin, context.group
    assert group is not None
    if (match := await finding.in_slot(work, origin.place, MODES[mode].capacity.slot)) is not None:
        await tracking.repost(work, match, PUBLIC)
        return None if match.game.phase is Phase.LOBBY else await context.refuse("already-on")
    host = None if origin.user_id is None else Player(origin.user_id, origin.name)
    return await _open(context, lobby.open_lobby(mode, group.rules, host, work.clock.now()))


async def practise(context: Context) -> Toast | None:
    work, origin, words = context.work, context.origin, context.words
    if context.person is None:
        return Toast(words.text("toast-unknown-button"))
    if (match := await finding.in_slot(work, origin.place, PRACTICE.capacity.slot)) is not None:
        await tracking.repost(work, match, PUBLIC)
        return Toast(words.text("already-on"))
    player = Player(context.person.user_id, origin.name)
    return await _open(context, lobby.open_practice(player, Level.EASY, work.clock.now(), work.rng))


async def play_again(tap: GameTap) -> Toast | None:
    """The first to press it opens the next game, and the others sit down at it."""
    work, finished, mode = tap.work, tap.match.game, mode_of(tap.match.game)
    context = await enter(work, tap.origin, tap.policy, tap.rank, tap.message_id)
    if (match := await finding.in_slot(work, context.origin.place, mode.capacity.slot)) is not None:
        return await taps.join(tap, match)
    rules = Rules() if context.group is None else context.group.rules
    host = Player(tap.user_id, tap.origin.name)
    return await _open(context, mode.rematch(finished, rules, host, work.clock.now(), work.rng))


async def _open(context: Context, game: Game) -> Toast | None:
    work, origin = context.work, context.origin
    try:
        await open_match(work, origin.place, context.words.language, game)
    except Refused as refused:
        return await context.refuse(f"refusal-{refused.reason}")
    if origin.user_id is not None:
        await profiles.meet(work, origin.user_id, origin.name, origin.language, False)
    in_lobby = game.phase is Phase.LOBBY
    return Toast(context.words.text("toast-new-game" if in_lobby else "toast-started"))
