"""A tap on one of a game's own buttons."""

from dataclasses import dataclass

from bot.chat import links
from bot.chat.buttons import GameButton, PlayAgain
from bot.chat.content import Toast
from bot.chat.handlers.context import Policy
from bot.chat.screens.canvas import words_of
from bot.chat.screens.toasts import toast_for
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin, Tap
from bot.chat.wording import Words, language_for, words_in
from bot.game import confirmations, moves
from bot.game.cues import Screen
from bot.game.ids import UserId
from bot.game.moves import Refusal, Refused
from bot.game.state import Mode, Phase
from bot.game.waits import Moment
from bot.service.games import playing
from bot.service.games.match import PUBLIC, Match
from bot.service.people import profiles
from bot.service.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class GameTap:
    """A person's tap on a button that we really made for that game and chat."""

    work: UnitOfWork
    origin: Origin
    user_id: UserId
    message_id: int
    stamp: Moment
    button: GameButton
    match: Match
    audience: UserId
    words: Words
    rank: Rank
    policy: Policy


async def verify(
    work: UnitOfWork, tap: Tap, button: GameButton, stamp: Moment, rank: Rank, policy: Policy
) -> GameTap | Toast:
    origin, match = tap.origin, await work.match(button.game_id, stamp)
    audience = None if match is None else await _audience(work, match, origin)
    if match is None or audience is None or not button.was_made_for(match.secret, audience):
        return unknown_button(origin)
    words = words_of(match, None if audience == PUBLIC else await profiles.person(work, audience))
    if (user_id := origin.user_id) is None:
        return Toast(words.text("needs-own-name"))

    # Deadlines first, by the tap's stamp: however late it is handled, it counts as it was made.
    await playing.pass_time(work, match, stamp)
    cue = match.cue(audience)
    if cue is not None and (cue.screen, cue.round) == (button.screen, button.round):
        confirmed = confirmations.tapped(match.game, match.viewer(audience), stamp, work.rng)
        await playing.become(work, match, confirmed)
    return GameTap(
        work, origin, user_id, tap.message_id, stamp, button, match, audience, words, rank, policy
    )


def unknown_button(origin: Origin) -> Toast:
    return Toast(words_in(language_for(origin.language)).text("toast-unknown-button"))


async def move(tap: GameTap) -> Toast:
    work, match, press, words = tap.work, tap.match, tap.button.press, tap.words
    assert not isinstance(press, PlayAgain)
    try:
        _check_it_is_current(match, tap.button)
        if isinstance(press, moves.Start) and not await _may_start(work, match, tap.policy):
            return Toast(words.text("too-busy"), alert=True)
        receipt = await playing.make_move(work, match, tap.user_id, press, tap.stamp)
    except Refused as refused:
        return Toast(words.text(f"refusal-{refused.reason}"))
    return Toast(toast_for(press, receipt, words))


async def join(tap: GameTap, other: Match | None = None) -> Toast:
    try:
        if other is None:
            _check_it_is_current(tap.match, tap.button)
        match = other or tap.match
        return await _join(tap.work, match, tap.origin, tap.stamp, tap.words, tap.policy)
    except Refused as refused:
        return Toast(tap.words.text(f"refusal-{refused.reason}"))


async def _audience(work: UnitOfWork, match: Match, origin: Origin) -> UserId | None:
    """Whose screen the tap was on; None if the game has no screen in that chat."""
    chat_id = origin.place.chat_id
    if chat_id == match.place.chat_id:
        return PUBLIC
    if origin.private:
        return origin.user_id
    group = await profiles.group(work, chat_id)
    return PUBLIC if group is not None and group.chat_id == match.place.chat_id else None


def _check_it_is_current(match: Match, button: GameButton) -> None:
    game = match.game
    if game.phase is Phase.ENDED:
        raise Refused(Refusal.GAME_OVER)
    if button.screen is Screen.LOBBY and game.phase is not Phase.LOBBY:
        raise Refused(Refusal.ALREADY_STARTED)
    if button.round != game.round:
        raise Refused(Refusal.TOO_LATE)


async def _join(
    work: UnitOfWork, match: Match, origin: Origin, stamp: Moment, words: Words, policy: Policy
) -> Toast:
    assert origin.user_id is not None
    if match.has_playing(origin.user_id):
        text = words.text(f"refusal-{Refusal.ALREADY_SEATED}")
    else:
        move = moves.Join(origin.name)
        text = toast_for(
            move, await playing.make_move(work, match, origin.user_id, move, stamp), words
        )
    person = await profiles.meet(work, origin.user_id, origin.name, origin.language, False)
    # We may not write first, and a flipper needs the private chat.
    return (
        Toast(text) if person.reachable else Toast(url=links.to_turn(policy.bot_username, match.id))
    )


async def _may_start(work: UnitOfWork, match: Match, policy: Policy) -> bool:
    return match.game.mode is Mode.LONG or await playing.has_room(work, policy.most_live_games)
