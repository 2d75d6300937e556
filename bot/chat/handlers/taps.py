"""A tap on one of a game's own buttons."""

from dataclasses import dataclass

from bot.chat import links
from bot.chat.buttons import GameButton
from bot.chat.content import Toast
from bot.chat.handlers.context import Policy, why_refused
from bot.chat.screens.canvas import words_of
from bot.chat.screens.mode import SCREENS
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin, Tap
from bot.chat.wording import Words, language_for, words_in
from bot.game import moves
from bot.game.ids import UserId, owner_of
from bot.game.mode import mode_of
from bot.game.moves import Refused
from bot.game.receipts import Receipt
from bot.game.waits import Moment
from bot.service.display import tracking
from bot.service.games import finding
from bot.service.games.actions import CatchUp, PlayerMove, Tapped
from bot.service.games.submit import submit
from bot.service.matches.match import PUBLIC, Audience, Match, in_private, player_of
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork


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
    audience: Audience
    words: Words
    rank: Rank
    policy: Policy


async def verify(
    work: UnitOfWork, tap: Tap, button: GameButton, stamp: Moment, rank: Rank, policy: Policy
) -> GameTap | Toast:
    origin = tap.origin
    match = await finding.by_id(work, button.game_id, only=origin.user_id)
    if match is None and await work.is_aside(button.game_id):
        words = words_in(language_for(origin.language))
        return Toast(words.text("trouble-aside-toast"), alert=True)
    audience = None if match is None else await _audience(work, match, origin)
    if match is None or audience is None or not button.was_made_for(match.secret, audience):
        return unknown_button(origin)
    offered = SCREENS[match.game.mode].buttons(match.game.size).get(button.screen, {})
    if button.code not in offered:
        return unknown_button(origin)
    await submit(work, match, CatchUp(stamp))
    if tap.button_is_there:
        tapped = Tapped(audience, button.screen, button.round)
        tracking.after_tap(match, tapped, origin.place.chat_id, tap.message_id, stamp)
    person = None if audience == PUBLIC else await profiles.person(work, player_of(audience))
    words = words_of(match, person)
    if (user_id := origin.user_id) is None:
        return Toast(words.text("needs-own-name"))
    return GameTap(
        work, origin, user_id, tap.message_id, stamp, button, match, audience, words, rank, policy
    )


def unknown_button(origin: Origin) -> Toast:
    return Toast(words_in(language_for(origin.language)).text("toast-unknown-button"))


async def move(tap: GameTap) -> Toast:
    game, button = tap.match.game, tap.button
    pressed = SCREENS[game.mode].buttons(game.size)[button.screen][button.code]
    assert pressed is not None, "a button that makes no move has a route of its own"
    return await _submit(tap, tap.match, pressed)


async def join(tap: GameTap, match: Match | None = None) -> Toast:
    """`match` is the game to join, if it is not the one whose button was tapped."""
    match, origin = match or tap.match, tap.origin
    person = await profiles.person(tap.work, tap.user_id)
    toast = await _submit(tap, match, person.joining(origin.name))
    seated = match.game.outcome is None and match.has_playing(tap.user_id)
    if not (seated and mode_of(match.game).needs_private_chat):
        return toast
    await profiles.refresh(tap.work, person, origin.name, origin.language, False)
    # A bot cannot start a private chat, and a flipper needs one, so link to it.
    link = links.to_turn(tap.policy.bot_username, match.id)
    return toast if person.reachable else Toast(url=link)


def toast_for_refusal(refused: Refused, words: Words) -> Toast:
    return Toast(why_refused(refused, words), alert=refused.no_room)


async def play(tap: GameTap, match: Match, move: moves.Move) -> Receipt:
    """Raises `Refused`."""
    button = tap.button
    tapped = Tapped(tap.audience, button.screen, button.round) if match is tap.match else None
    action = PlayerMove(tap.user_id, move, tap.stamp, tapped, tap.origin.name)
    return await submit(tap.work, match, action)


async def _submit(tap: GameTap, match: Match, move: moves.Move) -> Toast:
    try:
        receipt = await play(tap, match, move)
    except Refused as refused:
        return toast_for_refusal(refused, tap.words)
    return Toast(SCREENS[match.game.mode].toast(move, receipt, tap.words))


async def _audience(work: UnitOfWork, match: Match, origin: Origin) -> Audience | None:
    """Whose screen the tap was on; None if the game has no screen in that chat."""
    chat_id = origin.place.chat_id
    if chat_id == match.place.chat_id:
        return PUBLIC
    if origin.private:
        return in_private(owner_of(chat_id))
    group = await profiles.group(work, chat_id)
    return PUBLIC if group is not None and group.chat_id == match.place.chat_id else None
