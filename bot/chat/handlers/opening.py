"""/play, /longgame, /party, "Play again" and "Practise now"."""

from bot.chat import links
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Toast
from bot.chat.handlers import guides, taps
from bot.chat.handlers.context import Context, enter
from bot.chat.handlers.taps import GameTap
from bot.chat.notices import post_in_private
from bot.chat.screens import compose
from bot.game import lobby, seats
from bot.game.ids import UserId
from bot.game.modes import MODES, PRACTICE, mode_of
from bot.game.moves import Refusal, Refused
from bot.game.state import Game, Level, Mode, Phase, Player
from bot.service.display import tracking
from bot.service.games import finding, premises
from bot.service.games.match import PUBLIC, Match
from bot.service.games.opening import open_match
from bot.service.people import lobby_alerts, profiles
from bot.service.runtime.unit_of_work import UnitOfWork


async def open_game(command: str, name: Mode, context: Context) -> Toast | None:
    work, origin, group, mode = context.work, context.origin, context.group, MODES[name]
    assert group is not None
    if (match := await finding.in_slot(work, origin.place, mode.capacity.slot)) is not None:
        tracking.follow(match, origin.place)
        await tracking.repost(work, match, PUBLIC, match.has_playing(origin.user_id))
        if match.game.phase is Phase.LOBBY and mode is mode_of(match.game):
            return None
        return await context.refuse(_what_is_on(match.game, origin.user_id))
    if context.stale:
        return await context.refuse("trouble-stale-opening", command=command)
    host = None if origin.user_id is None else Player(origin.user_id, origin.name)
    return await _open(context, mode.opening(group.rules, host, work.clock.now(), work.rng))


def _what_is_on(game: Game, user_id: UserId | None) -> str:
    if mode_of(game).has_guests:
        return "party-is-on"
    if game.phase is Phase.LOBBY:
        return "party-after-the-lobby"
    refusal = Refusal.NOT_SEATED if user_id is None else seats.why_not_seated(game, user_id)
    if refusal is Refusal.TABLE_FULL:
        return "party-instead-of-a-full-table"
    return "already-on-join" if refusal is None else "already-on"


async def choose_a_level(context: Context) -> None:
    """/play in private. A practice game that is on comes back instead."""
    work, place, text = context.work, context.origin.place, context.words.text
    if (match := await finding.in_slot(work, place, PRACTICE.capacity.slot)) is not None:
        tracking.follow(match, place)
        await context.say("practice-is-on")
        return
    levels = (Button(text("button-level", level=it), menu_data("practise", it)) for it in Level)
    await context.say("practice-choose", (tuple(levels), guides.add_to_group(context)))


async def practise(context: Context, level: str = Level.EASY) -> Toast | None:
    work, origin, words = context.work, context.origin, context.words
    if context.person is None or level not in list(Level):
        return Toast(words.text("toast-unknown-button"))
    if (match := await finding.in_slot(work, origin.place, PRACTICE.capacity.slot)) is not None:
        tracking.follow(match, origin.place)
        await tracking.repost(work, match, PUBLIC)
        return Toast(words.text("already-on"))
    player = Player(context.person.user_id, origin.name)
    game = lobby.open_practice(player, Level(level), work.clock.now(), work.rng)
    return await _open(context, game)


async def play_again(tap: GameTap) -> Toast | None:
    """The first to press it opens the next game, and the others sit down at it."""
    work, finished, mode = tap.work, tap.match.game, mode_of(tap.match.game)
    context = await enter(work, tap.origin, tap.policy, tap.rank, tap.message_id)
    if (match := await finding.in_slot(work, context.origin.place, mode.capacity.slot)) is not None:
        return await taps.join(tap, match)
    host = Player(tap.user_id, tap.origin.name)
    try:
        game = mode.rematch(finished, host, work.clock.now(), work.rng)
    except Refused as refused:
        return await context.refuse_move(refused)
    return await _open(context, game)


async def tell_me(tap: GameTap) -> Toast:
    work, origin = tap.work, tap.origin
    if not await lobby_alerts.ask(work, tap.match.place.chat_id, tap.user_id):
        return Toast(tap.words.text("toast-too-many-alerts"), alert=True)
    person = await profiles.meet(work, tap.user_id, origin.name, origin.language, False)
    if person.reachable:
        return Toast(tap.words.text("alert-set"))
    return Toast(url=links.to_private_chat(tap.policy.bot_username, links.ALERT_PAYLOAD))


async def send_alerts(work: UnitOfWork, match: Match) -> None:
    waiting = await lobby_alerts.take_all(work, match.place.chat_id)
    if people := [p for p in waiting if p.reachable and not match.has_playing(p.user_id)]:
        still_open = await premises.as_things_stand(
            work, match.place, detailed=True, game_id=match.id
        )
        for person in people:
            await post_in_private(work, person, compose.lobby_alert(match, person), still_open)


async def _open(context: Context, game: Game) -> Toast | None:
    work, origin = context.work, context.origin
    if context.group is not None and context.group.admins_open and not context.is_admin:
        return await context.refuse_rank("admins-open")
    try:
        match = await open_match(work, origin.place, context.words.language, game)
    except Refused as refused:
        return await context.refuse_move(refused)
    in_lobby = game.phase is Phase.LOBBY
    if in_lobby:
        await send_alerts(work, match)
    if origin.user_id is not None:
        await profiles.meet(work, origin.user_id, origin.name, origin.language, False)
    return Toast(context.words.text("toast-new-game" if in_lobby else "toast-started"))
