"""Taking an update to the handler that the routing table names.

python-telegram-bot's Application is not used here, because it swallows a handler's exception,
and the transaction must know of it.
"""

import inspect
from dataclasses import dataclass, replace

from bot.chat import links
from bot.chat.buttons import GameButton, MenuButton, read_button
from bot.chat.content import Content, Toast
from bot.chat.handlers import guides, membership, running, taps
from bot.chat.handlers.context import Context, MembershipNeeded, Policy, enter
from bot.chat.handlers.grace import Grace
from bot.chat.handlers.routes import (
    COMMANDS,
    GAME_BUTTONS,
    MENUS,
    ButtonRoute,
    CommandRoute,
    GameRoute,
    Route,
)
from bot.chat.notices import Notice, post
from bot.chat.telegram import updates
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Command, Incoming, Tap
from bot.chat.wording import language_for, words_in
from bot.game.ids import ChatId
from bot.game.waits import Moment
from bot.service.people import profiles, supergroups
from bot.service.puzzles import cards
from bot.service.runtime.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Request:
    """An update, and all that can be known of it before its transaction."""

    incoming: Incoming
    stamp: Moment
    route: Route | None = None
    button: GameButton | MenuButton | None = None
    stale: bool = False
    answered: bool = False
    """Both as in `Context`."""

    @property
    def game_id(self) -> str | None:
        return self.button.game_id if isinstance(self.button, GameButton) else None

    @property
    def needs_rank(self) -> bool:
        return self.route is not None and self.route.needs_rank

    @property
    def costs_a_message(self) -> bool:
        """A button under a reply costs the chat an edit, as a command costs it a send."""
        return isinstance(self.incoming, Command) or isinstance(self.button, MenuButton)


def request_for(incoming: Incoming, stamp: Moment) -> Request:
    if isinstance(incoming, Command):
        return Request(incoming, stamp, COMMANDS.get(incoming.name))
    button = read_button(incoming.data) if isinstance(incoming, Tap) else None
    route: Route | None = None
    if isinstance(button, GameButton):
        route = GAME_BUTTONS.get(type(button.press)) or GAME_BUTTONS[None]
    elif button is not None and _takes(MENUS.get(button.menu), button.arguments):
        route = MENUS[button.menu]
    return Request(incoming, stamp, route, button)


@dataclass(frozen=True, slots=True)
class RankNeeded:
    """Nothing was done: find out the sender's rank, and hand the request over again."""

    group: ChatId | None = None
    """If it is another chat than the sender's."""


async def handle(
    work: UnitOfWork, request: Request, rank: Rank | None, policy: Policy
) -> Toast | RankNeeded | None:
    """`rank` is None until Telegram has been asked, which most requests never need."""
    if rank is None and await _only_admins_may(work, request):
        return RankNeeded()
    try:
        return await _route(work, request, rank, policy)
    except MembershipNeeded as needed:
        return RankNeeded(needed.group)


async def _route(
    work: UnitOfWork, request: Request, asked: Rank | None, policy: Policy
) -> Toast | None:
    incoming, origin, rank = request.incoming, request.incoming.origin, asked or Rank.UNKNOWN
    if _needs_permission(request) and not await _is_let_in(work, incoming, policy):
        return None if request.answered else await _turn_down(work, incoming)
    match incoming, request.route, request.button:
        case Tap() as tap, GameRoute(handler=handler), GameButton() as button:
            verified = await taps.verify(work, tap, button, request.stamp, rank, policy)
            return verified if isinstance(verified, Toast) else await handler(verified)
        case Tap() as tap, ButtonRoute() as route, MenuButton(arguments=arguments):
            context = await enter(work, origin, policy, rank, tap.message_id)
            context = replace(context, rank_asked=asked is not None)
            return await route.handler(_with_grace(context, request), *arguments)
        case Tap(), _, _:
            return taps.unknown_button(origin)
        case Command() as command, route, _ if origin.user_id is not None or not origin.private:
            context = await enter(work, origin, policy, rank, argument=command.argument)
            context = replace(context, stale=request.stale, answered=request.answered)
            context = replace(context, rank_asked=asked is not None)
            await _command(_with_grace(context, request), route)
        case updates.BotAdded(), _, _:
            await membership.bot_added(work, origin, policy)
        case updates.BotRemoved(), _, _:
            await membership.bot_removed(work, origin)
        case updates.MemberLeft() as left, _, _:
            await membership.member_left(work, left)
        case updates.Upgraded(old=old, new=new), _, _:
            await supergroups.move_group(work, old, new, updates.supergroup_link(new))
    return None


def _with_grace(context: Context, request: Request) -> Context:
    incoming, secret = request.incoming, context.policy.secret
    if not request.needs_rank:
        return context
    if isinstance(incoming, Tap):
        grace = Grace.of_button(secret, incoming.origin.place.chat_id, incoming.data, request.stamp)
        theirs = grace is not None and context.rank is Rank.UNLISTED
        return replace(context, grace=grace, rank=Rank.ADMIN if theirs else context.rank)
    if incoming.origin.anonymous_admin:
        return replace(context, grace=Grace.beginning(secret, context.work.clock.now()))
    return context


async def _command(context: Context, route: Route | None) -> None:
    private = context.origin.private
    if isinstance(route, CommandRoute):
        context = replace(context, about_games=route.about_games and not private)
        await ((private and route.in_private) or route.handler)(context)
    else:
        await guides.not_understood(context)
    if private and context.replies:
        await running.bring_down(context)


async def _only_admins_may(work: UnitOfWork, request: Request) -> bool:
    if not (isinstance(request.route, CommandRoute | GameRoute) and request.route.opens_a_game):
        return False
    group = await profiles.group(work, request.incoming.origin.place.chat_id)
    return group is not None and group.admins_open


def _takes(route: ButtonRoute | None, arguments: tuple[str, ...]) -> bool:
    if route is None:
        return False
    try:
        inspect.signature(route.handler).bind(None, *arguments)
    except TypeError:
        return False
    return True


def _needs_permission(request: Request) -> bool:
    """A chat that is taken off the allow-list may finish its games, and be tidied away."""
    if isinstance(request.route, GameRoute):
        return request.route.opens_a_game
    return isinstance(request.incoming, Command | Tap | updates.BotAdded)


async def _is_let_in(work: UnitOfWork, incoming: Incoming, policy: Policy) -> bool:
    """A listed group's card opens the private chat, as a seat at its table does."""
    if await policy.allows(work, incoming.origin.place.chat_id):
        return True
    if not (isinstance(incoming, Command) and incoming.origin.private and incoming.name == "start"):
        return False
    card_id = links.card_named_by(incoming.argument)
    card = None if card_id is None else await cards.by_id(work, card_id)
    return card is not None and await policy.allows(work, card.chat_id)


async def _turn_down(work: UnitOfWork, incoming: Incoming) -> Toast:
    place, words = incoming.origin.place, words_in(language_for(incoming.origin.language))
    if isinstance(incoming, Command):
        content = Content(words.html("not-allowed", chat=str(place.chat_id)))
        await post(work, place.chat_id, Notice(content, place.thread_id))
    return Toast(words.text("not-allowed", chat=str(place.chat_id)))
