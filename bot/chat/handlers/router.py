"""Taking an update to the handler that the routing table names.

python-telegram-bot's Application is not used here, because it swallows a handler's exception,
and the transaction must know of it.
"""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.chat.buttons import COMMAND, GameButton, MenuButton, read_button
from bot.chat.content import SEEN, Content, Toast
from bot.chat.handlers import membership, replies, taps
from bot.chat.handlers.admin_pass import AdminPass
from bot.chat.handlers.context import Context, Policy, enter
from bot.chat.handlers.routes import (
    ButtonRoute,
    CommandRoute,
    GameRoute,
    LinkRoute,
    Route,
    routes_of,
)
from bot.chat.notices import Notice, post
from bot.chat.telegram import updates
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Command, Incoming, Tap
from bot.chat.wording import language_for, words_in
from bot.game.ids import ChatId, owner_of
from bot.game.waits import Moment
from bot.service.display import playing, tracking
from bot.service.games import finding
from bot.service.matches.match import PUBLIC
from bot.service.people import supergroups
from bot.service.records import members, profiles
from bot.service.unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Request:
    """An update, and all that can be known of it before its transaction."""

    incoming: Incoming
    stamp: Moment
    route: Route | None = None
    button: GameButton | MenuButton | None = None
    arguments: tuple[str, ...] = ()
    """The arguments that came in a menu's button or in a link."""
    stale: bool = False
    answered: bool = False
    may_reply: Callable[[], bool] = lambda: True
    """These three are explained in `Context`."""
    access_checked: bool = False
    """Telegram has just been asked about the groups in an `AccessCheckNeeded`."""

    @property
    def game_id(self) -> str | None:
        return self.button.game_id if isinstance(self.button, GameButton) else None

    @property
    def needs_rank(self) -> bool:
        return isinstance(self.route, CommandRoute | ButtonRoute) and self.route.needs_rank

    @property
    def needs_rank_here(self) -> bool:
        elsewhere = isinstance(self.route, ButtonRoute) and self.route.needs_membership_of
        return self.needs_rank and not (elsewhere and self.incoming.origin.private)

    @property
    def costs_a_message(self) -> bool:
        """A button under a reply costs the chat an edit, as a command costs it a send."""
        return isinstance(self.incoming, Command) or isinstance(self.button, MenuButton)


_MOVE = GameRoute("", taps.move)


def request_for(incoming: Incoming, stamp: Moment) -> Request:
    if isinstance(incoming, Command):
        if incoming.name == "start" and incoming.origin.private:
            for pattern, link in routes_of(LinkRoute).items():
                if found := re.fullmatch(pattern, incoming.argument):
                    return Request(incoming, stamp, link, arguments=found.groups())
        return Request(incoming, stamp, routes_of(CommandRoute).get(incoming.name))
    button = read_button(incoming.data) if isinstance(incoming, Tap) else None
    if isinstance(button, GameButton):
        return Request(incoming, stamp, routes_of(GameRoute).get(button.code, _MOVE), button)
    if button and button.menu == COMMAND and not incoming.origin.private:
        command = routes_of(CommandRoute).get(":".join(button.arguments))
        return Request(incoming, stamp, command if command and command.offered else None, button)
    if button and _takes(route := routes_of(ButtonRoute).get(button.menu), button.arguments):
        return Request(incoming, stamp, route, button, button.arguments)
    return Request(incoming, stamp, None, button)


@dataclass(frozen=True, slots=True)
class RankNeeded:
    """No handler has run yet. Ask Telegram for the sender's rank, then call `handle` again."""

    group: ChatId | None = None
    """The group to ask about, if it is not the chat that the update came from."""


@dataclass(frozen=True, slots=True)
class AccessCheckNeeded:
    """Ask Telegram about these groups until the sender is found in one, and call `handle` again."""

    groups: Sequence[ChatId]


Question = RankNeeded | AccessCheckNeeded


async def handle(
    work: UnitOfWork, request: Request, rank: Rank | None, policy: Policy
) -> Toast | Question | None:
    """`rank` is None until Telegram has been asked, which most requests never need."""
    if await _is_restricted(work, request):
        origin, chat_id = request.incoming.origin, request.incoming.origin.place.chat_id
        unchecked = origin.private and not request.access_checked
        if unchecked and (groups := await policy.groups_to_check(work, chat_id)):
            return AccessCheckNeeded(groups)
        if not await _is_let_in(work, request, rank, policy):
            silent = request.answered or not request.may_reply()
            return None if silent else await _turn_down(work, request.incoming)
    if rank is None and (needed := await _rank_needed(work, request)):
        return needed
    return await _route(work, request, rank or Rank.UNKNOWN, policy)


async def _route(work: UnitOfWork, request: Request, rank: Rank, policy: Policy) -> Toast | None:
    incoming, origin = request.incoming, request.incoming.origin
    match incoming, request.route, request.button:
        case Tap() as tap, GameRoute() as route, GameButton() as button:
            verified = await taps.verify(work, tap, button, request.stamp, rank, policy)
            if isinstance(verified, Toast):
                return verified
            _note_tapper(verified, route)
            return await route.handler(verified)
        case Tap() as tap, ButtonRoute() as route, _:
            context = await enter(work, origin, policy, rank, tap.message_id)
            context = replace(context, looks_up=route.looks_up)
            await _note_sender(context, request)
            toast = await route.handler(_with_admin_pass(context, request), *request.arguments)
            return next(iter(context.signs), toast)
        case Tap(), CommandRoute(), _:
            context = replace(await enter(work, origin, policy, rank), by_button=True)
            await _note_sender(context, request)
            toast = await _command(context, request)
            if toast is None and await playing.at(work, context.origin.place):
                return Toast(context.words.text("toast-between-rounds"))
            return toast
        case Tap(), _, _:
            return taps.unknown_button(origin)
        case Command() as command, _, _ if origin.user_id is not None or not origin.private:
            context = await enter(work, origin, policy, rank, argument=command.argument)
            context = replace(context, stale=request.stale, answered=request.answered)
            context = replace(context, command_id=command.message_id, may_reply=request.may_reply)
            await _note_sender(context, request)
            await _command(_with_admin_pass(context, request), request)
            if request.route and not request.stale and await playing.at(work, context.origin.place):
                return SEEN
        case updates.BotAdded(), _, _:
            await membership.bot_added(work, origin, policy)
        case updates.BotRemoved(), _, _:
            await membership.bot_removed(work, origin)
        case updates.MembersJoined() as joined, _, _:
            await membership.members_joined(work, joined)
        case updates.MemberLeft() as left, _, _:
            await membership.member_left(work, left)
        case updates.Upgraded(old=old, new=new), _, _:
            await supergroups.move_group(work, old, new, updates.supergroup_link(new))
    return None


def _note_tapper(tap: taps.GameTap, route: GameRoute) -> None:
    """A player was noted when they joined the game, so their moves cost no further statement."""
    is_a_move = tap.match.has_playing(tap.user_id) and not route.opens_a_game
    if not (tap.origin.private or is_a_move):
        members.seen(tap.work, tap.match.place.chat_id, tap.user_id)


async def _note_sender(context: Context, request: Request) -> None:
    work, user_id = context.work, context.origin.user_id
    if context.group is not None:
        chat_id: ChatId | None = context.group.chat_id
    else:
        chat_id = await _group_of_link(work, request) if context.rank is Rank.MEMBER else None
    if chat_id is not None and user_id is not None:
        await members.set_present(work, chat_id, [user_id], True)
        # If they have no profile yet, the handler may give them one.
        members.seen(work, chat_id, user_id)


async def _group_of_link(work: UnitOfWork, request: Request) -> ChatId | None:
    if not isinstance(route := request.route, LinkRoute) or route.posted_in is None:
        return None
    return await route.posted_in(work, request.incoming.origin, *request.arguments)


def _with_admin_pass(context: Context, request: Request) -> Context:
    incoming, secret = request.incoming, context.policy.secret
    if not request.needs_rank:
        return context
    if isinstance(incoming, Tap):
        admin_pass = AdminPass.of_button(
            secret, incoming.origin.place.chat_id, incoming.data, request.stamp
        )
        theirs = admin_pass is not None and context.rank is Rank.UNLISTED
        return replace(context, admin_pass=admin_pass, rank=Rank.ADMIN if theirs else context.rank)
    if incoming.origin.anonymous_admin:
        return replace(context, admin_pass=AdminPass.issue(secret, context.work.clock.now()))
    return context


async def _command(context: Context, request: Request) -> Toast | None:
    private, route, toast = context.origin.private, request.route, None
    if isinstance(route, CommandRoute):
        context = replace(
            context,
            about_games=route.about_games and not private,
            looks_up=route.looks_up,
            subject=route.name if route.replaces_last else None,
        )
        toast = await ((private and route.in_private) or route.handler)(context)
    elif isinstance(route, LinkRoute):
        await route.handler(context, *request.arguments)
    else:
        await replies.not_understood(context)
    if private and context.replies:
        await _bring_down(context)
    return toast


async def _bring_down(context: Context) -> None:
    """A game that is played in this private chat comes back below our reply."""
    for match in await finding.running_at(context.work, context.origin.place):
        if any(reply.keyboard for reply in context.replies):
            # A menu must stay in sight, so the game comes down with its next screen.
            tracking.mark_buried(match)
        else:
            await tracking.repost(context.work, match, PUBLIC)


async def _rank_needed(work: UnitOfWork, request: Request) -> RankNeeded | None:
    route, origin = request.route, request.incoming.origin
    if isinstance(route, CommandRoute | GameRoute) and route.opens_a_game:
        group = await profiles.group(work, origin.place.chat_id)
        return RankNeeded() if group is not None and group.admins_open else None
    if isinstance(route, CommandRoute | ButtonRoute) and route.needs_membership_of:
        chat_id = await route.needs_membership_of(work, origin, *request.arguments)
    else:
        chat_id = await _group_of_link(work, request)
    return None if chat_id is None else RankNeeded(chat_id)


def _takes(route: ButtonRoute | None, arguments: tuple[str, ...]) -> bool:
    if route is None:
        return False
    try:
        inspect.signature(route.handler).bind(None, *arguments)
    except TypeError:
        return False
    return True


async def _is_restricted(work: UnitOfWork, request: Request) -> bool:
    """Whether an allow-list applies to this request."""
    route, origin = request.route, request.incoming.origin
    if isinstance(route, GameRoute):
        # A chat that is taken off the allow-list may still finish its games.
        return route.opens_a_game
    if isinstance(route, CommandRoute | ButtonRoute) and route.about_own_data and origin.private:
        return not await profiles.is_known(work, owner_of(origin.place.chat_id))
    return isinstance(request.incoming, Command | Tap | updates.BotAdded)


async def _is_let_in(work: UnitOfWork, request: Request, rank: Rank | None, policy: Policy) -> bool:
    if await policy.allows(work, request.incoming.origin.place.chat_id):
        return True
    # A link with no rank yet only goes as far as asking Telegram for one.
    chat_id = await _group_of_link(work, request) if rank in (None, Rank.MEMBER) else None
    return chat_id is not None and await policy.allows(work, chat_id)


async def _turn_down(work: UnitOfWork, incoming: Incoming) -> Toast:
    place, words = incoming.origin.place, words_in(language_for(incoming.origin.language))
    if isinstance(incoming, Command):
        content = Content(words.html("not-allowed", chat=str(place.chat_id)))
        await post(work, place.chat_id, Notice(content, place.thread_id))
    return Toast(words.text("not-allowed", chat=str(place.chat_id)))
