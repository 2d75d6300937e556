"""/board, /pause, /leave and /stop. They ask which game is meant if that is unclear."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.buttons import menu_data
from bot.chat.content import Content, Toast
from bot.chat.handlers.context import Context
from bot.chat.names import Roster
from bot.chat.notices import Notice, post
from bot.chat.screens.canvas import group_name, label_of, words_of
from bot.chat.screens.mode import SCREENS
from bot.chat.telegram.admins import Rank
from bot.chat.wording import Words
from bot.features.controls.handlers import questions, turns
from bot.features.controls.handlers.questions import ANYBODY
from bot.game import moves
from bot.game.ids import UserId
from bot.game.majority import stop_requests_missing
from bot.game.mode import mode_of
from bot.game.moves import Refusal, Refused
from bot.game.state import Phase, Termination
from bot.game.views import seats_of
from bot.service.display import tracking
from bot.service.games import actions, finding
from bot.service.games.actions import PlayerMove
from bot.service.games.submit import submit
from bot.service.matches.match import PUBLIC, Match
from bot.service.records import profiles

Act = Callable[[Context, Match], Awaitable[None]]


async def board(context: Context, game_id: str | None = None, asker: str = ANYBODY) -> Toast | None:
    if not questions.is_theirs(context, asker):
        return await context.refuse("not-your-question")
    matches = await questions.games_meant(context, game_id)
    if context.person is not None and not matches:
        await turns.games(context)
        return None
    return await _choose(context, "board", _board, matches, game_id, "no-game")


async def pause(context: Context) -> Toast | None:
    return await _pause_or_resume(context, moves.Pause())


async def resume(context: Context) -> Toast | None:
    return await _pause_or_resume(context, moves.Resume())


async def leave(context: Context, game_id: str | None = None, asker: str = ANYBODY) -> Toast | None:
    if not questions.is_theirs(context, asker):
        return await context.refuse("not-your-question")
    user_id = context.origin.user_id
    if user_id is None:
        return await context.refuse("needs-own-name")
    if context.person is None:
        matches = await finding.running_at(context.work, context.origin.place)
    else:
        matches = await finding.running_with(context.work, user_id)
    theirs = [match for match in matches if match.has_playing(user_id)]
    return await _choose(context, "leave", _leave, theirs, game_id, "nothing-to-leave")


async def stop(context: Context, game_id: str | None = None, asker: str = ANYBODY) -> Toast | None:
    if not questions.is_theirs(context, asker):
        return await context.refuse("not-your-question")
    matches = await questions.games_meant(context, game_id)
    if context.rank is not Rank.ADMIN:
        theirs = [m for m in matches if _may_ask_to_stop(m, context.origin.user_id)]
        if matches and not theirs:
            unsure = context.rank is Rank.UNKNOWN
            return await context.refuse("rank-unknown" if unsure else "may-not-stop")
        matches = theirs
    return await _choose(context, "stop", _stop, matches, game_id, "no-game")


def _may_ask_to_stop(match: Match, user_id: UserId | None) -> bool:
    return user_id is not None and mode_of(match.game).may_ask_to_stop(match.game, user_id)


async def _choose(
    context: Context, verb: str, act: Act, matches: list[Match], game_id: str | None, none: str
) -> Toast | None:
    if game_id is not None:
        matches = [match for match in matches if match.id == game_id]
    if not matches:
        return await context.refuse(none)
    # In private, /leave could mean any of their groups, so ask even if only one game fits.
    is_here = matches[0].place.chat_id == context.origin.place.chat_id
    if len(matches) == 1 and (is_here or game_id is not None):
        await act(context, matches[0])
        return Toast(context.words.text("toast-done"))
    answers = ((_label(context, m), menu_data(verb, m.id)) for m in matches[: turns.MOST_LISTED])
    await context.say("which-game", questions.keyboard(context, answers), command=verb)
    return None


def _label(context: Context, match: Match) -> str:
    words = context.words
    if context.person is None:
        return words.text("button-which-game", mode=mode_of(match.game).category)
    return f"{group_name(match, words)} · {label_of(match, words)}"


async def _board(context: Context, match: Match) -> None:
    tracking.follow(match, context.origin.place)
    await tracking.repost(context.work, match, PUBLIC, match.has_playing(context.origin.user_id))
    pinned = (cue := match.cue(PUBLIC)) is not None and cue.pinned
    if pinned and context.menu_id is None and await _can_be_told_now(context):
        await context.say("board-is-in-use")


async def _can_be_told_now(context: Context) -> bool:
    """In a group the words would have to wait for the reveal, and be untrue by then."""
    user_id = context.origin.user_id
    return user_id is not None and (await profiles.person(context.work, user_id)).reachable


def _pause_priority(match: Match) -> tuple[bool, int]:
    """Prefer a game that can pause, and then the more urgent one."""
    mode = mode_of(match.game)
    return Phase.PAUSED in mode.lengths, -mode.urgency


async def _pause_or_resume(context: Context, move: moves.Pause | moves.Resume) -> Toast | None:
    work, user_id = context.work, context.origin.user_id
    if user_id is None:
        return await context.refuse("needs-own-name")
    matches = await finding.running_at(work, context.origin.place)
    if not matches:
        return await context.refuse("no-game")
    match = max(matches, key=_pause_priority)
    before = finding.as_of_now(work, match).phase
    try:
        receipt = await submit(work, match, PlayerMove(user_id, move, work.clock.now()))
    except Refused as refused:
        if refused.reason is Refusal.ALREADY_PAUSED:
            await tracking.repost(work, match, PUBLIC)
        return await context.refuse_move(refused)
    if receipt.phase is before:
        key = "will-pause" if isinstance(move, moves.Pause) else "will-not-pause"
        text = context.words.html(key, name=name_in(match, user_id, context.words))
        await context.announce(Content(text, names=(user_id,)), may_lapse=True)
    return None


async def _leave(context: Context, match: Match) -> None:
    work, user_id = context.work, context.origin.user_id
    assert user_id is not None
    words, place = words_of(match, None), match.place
    left = Content(words.html("player-left", name=name_in(match, user_id, words)), names=(user_id,))
    await submit(work, match, PlayerMove(user_id, moves.Leave(), work.clock.now()))
    is_news = SCREENS[match.game.mode].announces_leaving
    if place.chat_id != context.origin.place.chat_id:
        await context.say("you-left", group=group_name(match, context.words))
        if is_news:
            await post(work, place.chat_id, Notice(left, place.thread_id), urgent=True)
    elif not is_news:
        await context.show(left)
    elif context.menu_id is not None or match.game.outcome is None:
        await context.announce(left)


async def _stop(context: Context, match: Match) -> None:
    work, user_id, words = context.work, context.origin.user_id, questions.words_for(context, match)
    if context.rank is Rank.ADMIN or user_id is None:
        await submit(work, match, actions.End(Termination.STOPPED, by=user_id))
    else:
        before = stop_requests_missing(match.game)
        try:
            receipt = await submit(
                work, match, PlayerMove(user_id, moves.AskToStop(), work.clock.now())
            )
        except Refused as refused:
            unsure = context.rank is Rank.UNKNOWN
            why = "rank-unknown" if unsure else f"refusal-{refused.reason}"
            await replace(context, refusing=True).say(why)
            return
        if not receipt.over:
            name, missing = name_in(match, user_id, words), receipt.stop_requests_missing
            asked = Content(
                words.html("stop-requested", name=name, missing=missing), names=(user_id,)
            )
            if missing == before:
                await context.show(asked)
            else:
                await questions.announce(context, match, asked, may_lapse=True)
            return
    if context.menu_id is not None:
        await context.announce(Content(words.html("end", termination=Termination.STOPPED)))


def name_in(match: Match, user_id: UserId, words: Words) -> str:
    seat = match.game.seat_of(user_id)
    assert seat is not None
    return Roster(seats_of(match.game), words).name(seat)
