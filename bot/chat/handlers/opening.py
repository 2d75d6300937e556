"""/play, /longgame, "Play again" and "Practise now"."""

from bot.chat.content import Toast
from bot.chat.handlers import taps
from bot.chat.handlers.context import Context, enter
from bot.chat.handlers.taps import GameTap
from bot.game import lobby
from bot.game.state import Level, Mode, Phase, Player, Termination
from bot.service.display import tracking
from bot.service.games import playing
from bot.service.games.match import PUBLIC, Match
from bot.service.people import profiles


async def play(context: Context) -> Toast | None:
    return await _open(context, Mode.LIVE)


async def long_game(context: Context) -> Toast | None:
    return await _open(context, Mode.LONG)


async def play_again(tap: GameTap) -> Toast:
    """The first to press it opens the lobby, and the others sit down in it."""
    context = await enter(tap.work, tap.origin, tap.policy, tap.rank, tap.message_id)
    finished = tap.match
    if (next_game := await running_in_mode(context, finished.game.mode)) is not None:
        return await taps.join(tap, next_game)
    if finished.game.practice:
        return await _practise(context, _next_level(finished))
    return await _open(context, finished.game.mode) or Toast(context.words.text("toast-new-game"))


async def practise(context: Context) -> Toast:
    return await _practise(context, Level.EASY)


async def _practise(context: Context, level: Level) -> Toast:
    work, origin, words = context.work, context.origin, context.words
    if context.person is None:
        return Toast(words.text("toast-unknown-button"))
    if running := await work.matches_in(origin.place.chat_id):
        tracking.repost(running[0], PUBLIC)
        return Toast(words.text("already-on"))
    if not await playing.has_room(work, context.policy.most_live_games):
        return Toast(words.text("too-busy"), alert=True)
    player = Player(context.person.user_id, origin.name)
    game = lobby.open_practice(player, level, work.clock.now(), work.rng)
    await playing.open_match(work, origin.place, words.language, game)
    return Toast(words.text("toast-started"))


async def running_here(context: Context) -> list[Match]:
    """A chat, or a topic, has at most one live game and one long one."""
    place = context.origin.place
    matches = await context.work.matches_in(place.chat_id)
    return [match for match in matches if match.place.thread_id == place.thread_id]


async def running_in_mode(context: Context, mode: Mode) -> Match | None:
    return next((match for match in await running_here(context) if match.game.mode is mode), None)


async def _open(context: Context, mode: Mode) -> Toast | None:
    work, origin, group = context.work, context.origin, context.group
    assert group is not None
    if (match := await running_in_mode(context, mode)) is not None:
        tracking.repost(match, PUBLIC)
        return None if match.game.phase is Phase.LOBBY else await context.refuse("already-on")
    if mode is Mode.LIVE and not await playing.has_room(work, context.policy.most_live_games):
        return await context.refuse("too-busy")
    host = None
    if origin.user_id is not None:
        await profiles.meet(work, origin.user_id, origin.name, origin.language, False)
        host = Player(origin.user_id, origin.name)
    game = lobby.open_lobby(mode, group.rules, host, work.clock.now())
    await playing.open_match(work, origin.place, group.language, game)
    return None


def _next_level(finished: Match) -> Level:
    """Beat the computer and the next one is a level stronger."""
    game, levels = finished.game, list(Level)
    level = game.players[game.computers[0]].level
    assert level is not None and game.outcome is not None
    won = (
        game.outcome.termination is Termination.WON
        and game.computers[0] not in game.outcome.winners
    )
    return levels[min(len(levels) - 1, levels.index(level) + won)]
