"""/top and /me. In private they show one of the asker's groups, with buttons for the others."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bot.chat import names
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard, Toast, fits_caption, in_rows
from bot.chat.handlers.boards import Board, Chats, RecordPage, Subject
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.screens.keyboards import ticked
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin
from bot.chat.wording import Html, paragraphs
from bot.features.scoreboards import screens
from bot.features.scoreboards.handlers import podiums
from bot.features.scoreboards.handlers.podiums import all_boards
from bot.features.scoreboards.screens import CHAMPIONS
from bot.game.ids import ChatId, UserId, is_group
from bot.service.calendar import local_time
from bot.service.display import playing
from bot.service.records import profiles, schedules
from bot.service.records.profiles import Group
from bot.service.unit_of_work import UnitOfWork

HERE = "here"
TOP, ME = "top", "me"
IN_FULL = "text"
"""After either command, or its button's name, it asks for the whole page as text."""
MOST_CHATS, CHATS_AT_FIRST = 12, 4
MOST_PAGES = 1000
_ID = re.compile(r"-?[0-9]{1,18}")


@dataclass(frozen=True, slots=True)
class _Scope:
    chat_id: ChatId
    title: str
    choices: dict[ChatId, str]

    def switches(self, data: Callable[[int], str], full: bool) -> Keyboard:
        if len(self.choices) < 2:
            return ()
        buttons = [
            Button(ticked(names.shown(title), chat_id == self.chat_id), data(chat_id))
            for chat_id, title in self.choices.items()
        ]
        return in_rows(buttons if full else buttons[:CHATS_AT_FIRST], 2)

    async def subject(self, context: Context, user_id: UserId | None, name: str) -> Subject:
        return await subject_in(context, self.chat_id, self.title, user_id, name)


async def top(
    context: Context,
    chat: str = HERE,
    mode: str = "",
    span: str = "",
    page: str = "0",
    *,
    full: bool = False,
) -> Toast | None:
    words, origin, full = context.words, context.origin, full or _wants_text(context)
    boards = all_boards()
    board = next((board for board in boards if board.name == mode), None)
    if (
        not page.isdigit()
        or (mode and not board)
        or (span and not (board and has_span(board, span)))
    ):
        return await context.refuse("toast-unknown-button")
    chats = await _chats(context.work, origin, boards, origin.user_id)
    groups = _only_groups(chats)
    if context.rank is Rank.MEMBER and (named := await _group_named(context.work, chat)):
        # A member who has never played may have had the board sent to them in private.
        groups.setdefault(named.chat_id, named.title)
    if (scope := await _scope(context, chat, groups)) is None:
        plays_alone = not groups and await _chats(context.work, origin, _records(), origin.user_id)
        return await context.refuse("top-only-alone" if plays_alone else "no-record")
    if not boards:
        return await context.refuse("no-record")
    played = [it for it in boards if await it.has_entries(context.work, scope.chat_id)]
    board = board or (played or boards)[0]
    span, number = span or board.default_span, min(int(page), MOST_PAGES)

    def data(to: Board, to_span: str, to_page: int = 0, chat_id: int = scope.chat_id) -> str:
        to_span = to_span if has_span(to, to_span) else to.default_span
        return menu_data(_menu(TOP, full), chat_id, to.name, to_span, to_page)

    def switch(label: str, to: Board, to_span: str) -> Button:
        return Button(ticked(label, (to, to_span, 0) == (board, span, number)), data(to, to_span))

    other_groups = scope.switches(lambda chat_id: data(board, span, 0, chat_id), full)
    if origin.private and context.rank is not Rank.MEMBER:
        return await _own_record_instead(context, scope, other_groups)
    subject = await scope.subject(context, origin.user_id, origin.name)
    drawn, has_older = await draw(subject, board, span, number)

    def spans(*which: str) -> tuple[Button, ...]:
        return tuple(switch(board.span_label(words, it), board, it) for it in which)

    offered = [switch(it.label(words), it, span) for it in boards if full or it in (board, *played)]
    other_way = _other_way(context, TOP, full, scope.chat_id, board.name, span, number)
    current = spans(*board.spans, *([CHAMPIONS] if full and board.crowned else []))
    current = current if len(current) > 1 else ()
    switches = (*(_evenly(offered) if len(offered) > 1 else ()), *other_groups)
    if full:
        strike = Button(words.text("button-strike"), menu_data("strike", board.name, span, number))
        older = Button(words.text("button-older"), data(board, span, number + 1))
        # During a round this page goes to its asker's private chat, where nobody can be struck.
        in_private = origin.private or await playing.at(context.work, origin.place)
        earlier = (*spans(*board.earlier_spans), *([] if in_private else [strike]))
        keyboard = (current, earlier, *switches, (*other_way, *([older] if has_older else [])))
    else:
        drawn, keyboard = screens.briefly(drawn), ((*current, *other_way), *switches)
    await context.show(replace(drawn, keyboard=tuple(filter(None, keyboard))))
    return None


def _wants_text(context: Context) -> bool:
    return context.argument.lower() == IN_FULL or _listens(context)


def _listens(context: Context) -> bool:
    return context.person is not None and context.person.boards_in_words


def _menu(command: str, full: bool) -> str:
    return command + IN_FULL * full


def _other_way(context: Context, command: str, full: bool, *page: object) -> tuple[Button, ...]:
    """The button that turns between a page's short caption and its whole text."""
    label = context.words.text("button-settings-back" if full else "button-in-full")
    button = Button(label, menu_data(_menu(command, not full), *page))
    return () if _listens(context) else (button,)


def _evenly(buttons: list[Button]) -> Keyboard:
    """On a phone, four in a row would cut their labels short."""
    return in_rows(buttons, 2 if len(buttons) == 4 else 3)


async def group_to_show(
    work: UnitOfWork, origin: Origin, chat: str = HERE, *_: str
) -> ChatId | None:
    """The group whose board a private /top would show. Only its members may see it."""
    if origin.private and (named := await _group_named(work, chat)):
        return named.chat_id
    chats = await _chats(work, origin, all_boards(), origin.user_id)
    return await _chosen(work, chat, _only_groups(chats)) if chats else None


async def me(
    context: Context,
    chat: str = HERE,
    page: str = "",
    owner: str = "",
    part: str = "",
    *,
    full: bool = False,
) -> Toast | None:
    """In a group, a record's buttons turn its owner's pages, whoever taps them."""
    full = full or bool(part) or _wants_text(context)
    menu = _menu(ME, full)
    known = {it.name for it in _records()}
    if (page and page not in known) or not _ID.fullmatch(owner or "0"):
        return await context.refuse("toast-unknown-button")
    user_id, name = context.origin.user_id, context.origin.name
    if owner and not context.origin.private and int(owner) != user_id:
        user_id = UserId(int(owner))
        name = (await profiles.person(context.work, user_id)).name
    if user_id is None:
        return await context.refuse("needs-own-name")
    chats = await _chats(context.work, context.origin, _records(), user_id)
    scope = await _scope(context, chat, chats)
    if scope is None or not (pages := await _pages(context, scope, user_id)):
        return await context.refuse("no-record" if context.origin.private else "no-record-here")
    shown = next((offered for offered in pages if offered.name == page), pages[0])
    others = [
        Button(other.label(context.words), menu_data(menu, scope.chat_id, other.name, user_id))
        for other in pages
        if other is not shown
    ]
    others += _other_way(context, ME, full, scope.chat_id, shown.name, user_id)
    content = await shown.draw(replace(await scope.subject(context, user_id, name), part=part))
    keyboard = (
        *(content.keyboard if full else ()),
        *scope.switches(lambda chat_id: menu_data(menu, chat_id, shown.name), full),
        *in_rows(others, 2),
    )
    content = content if full else screens.briefly(content)
    await context.show(replace(content, keyboard=keyboard, names=(*content.names, user_id)))
    return None


async def achievements(context: Context) -> Toast | None:
    """Handle the buttons in old messages, which do not say whose record they belong to."""
    return await me(context, HERE, "medals")


async def _own_record_instead(context: Context, scope: _Scope, keyboard: Keyboard) -> Toast | None:
    """Show the asker's own record, because only a group's members may see its board."""
    user_id = context.origin.user_id
    assert user_id is not None
    note = context.words.html(
        "top-unchecked" if context.rank is Rank.UNKNOWN else "top-not-a-member"
    )
    record = Content("")
    if pages := await _pages(context, scope, user_id):
        record = await pages[0].draw(await scope.subject(context, user_id, context.origin.name))
    text = paragraphs(note, Html(record.text))
    await context.show(
        replace(record, text=text if fits_caption(text) else note, keyboard=keyboard)
    )
    return None


async def _pages(context: Context, scope: _Scope, user_id: UserId) -> list[RecordPage]:
    return [p for p in _records() if scope.chat_id in await p.chats_of(context.work, user_id)]


async def _chats(
    work: UnitOfWork, origin: Origin, sources: Iterable[Board | RecordPage], user_id: UserId | None
) -> Chats:
    """The chats that a private /top or /me can show. Empty when asked in a group."""
    chats: Chats = {}
    if origin.private and user_id is not None:
        for source in sources:
            chats |= await source.chats_of(work, user_id)
    return chats


async def _scope(context: Context, wanted: str, chats: Chats) -> _Scope | None:
    """A button may name any chat, so the asker's own records decide which they may see."""
    words = context.words
    if context.group is not None:
        return _Scope(
            context.group.chat_id, context.group.title or words.text("untitled-group"), {}
        )
    choices = {
        chat_id: title or words.text("untitled-group" if is_group(chat_id) else "practice-title")
        for chat_id, title in chats.items()
    }
    if (chat_id := await _chosen(context.work, wanted, chats)) is None:
        return None
    return _Scope(chat_id, choices[chat_id], dict(list(choices.items())[:MOST_CHATS]))


async def _chosen(work: UnitOfWork, wanted: str, chats: Chats) -> ChatId | None:
    if group := await _group_named(work, wanted):
        wanted = str(group.chat_id)
    return next((chat_id for chat_id in chats if wanted in (HERE, str(chat_id))), None)


async def _group_named(work: UnitOfWork, chat: str) -> Group | None:
    """It may have become a supergroup, with a new id, since the button was posted."""
    return await profiles.group(work, ChatId(int(chat))) if _ID.fullmatch(chat) else None


def _only_groups(chats: Chats) -> Chats:
    return {chat_id: title for chat_id, title in chats.items() if is_group(chat_id)}


def _records() -> list[RecordPage]:
    pages = (page for feature in INSTALLED for page in feature.records)
    return sorted(pages, key=lambda page: page.order)


def has_span(board: Board, span: str) -> bool:
    return span in (*board.spans, *board.earlier_spans) or (span == CHAMPIONS and board.crowned)


async def subject_in(
    context: Context, chat_id: ChatId, title: str, user_id: UserId | None, name: str
) -> Subject:
    work = context.work
    today = local_time(work.clock.real_now(), await schedules.zone_of(work, chat_id)).date()
    return Subject(work, context.words, chat_id, title, user_id, name, today)


async def draw(subject: Subject, board: Board, span: str, page: int) -> tuple[Content, bool]:
    """Also says whether there is an older page."""
    if span != CHAMPIONS:
        return await board.draw(subject, span), False
    crowns, has_older = await podiums.past(subject, board, page)
    return screens.past(subject.words, subject.title, board, crowns), has_older
