"""/top and /me. In private they show one of the asker's groups, with buttons for the others."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from bot.chat import names
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard, Toast, fits_caption, in_rows
from bot.chat.handlers.boards import CHAMPIONS, Board, Chats, RecordPage, Subject
from bot.chat.handlers.context import Context
from bot.chat.handlers.feature import INSTALLED
from bot.chat.screens.keyboards import ticked
from bot.chat.telegram.admins import Rank
from bot.chat.telegram.updates import Origin
from bot.chat.wording import Html, paragraphs
from bot.features.scoreboards import screens
from bot.features.scoreboards.usecases import champions
from bot.game.ids import ChatId, UserId, is_group
from bot.service.records import profiles
from bot.service.unit_of_work import UnitOfWork

HERE = "here"
MOST_CHATS = 12
MOST_PAGES = 1000
_ID = re.compile(r"-?[0-9]{1,18}")


@dataclass(frozen=True, slots=True)
class _Scope:
    chat_id: ChatId
    title: str
    choices: dict[ChatId, str]

    def switches(self, data: Callable[[int], str]) -> Keyboard:
        if len(self.choices) < 2:
            return ()
        buttons = [
            Button(ticked(names.shown(title), chat_id == self.chat_id), data(chat_id))
            for chat_id, title in self.choices.items()
        ]
        return in_rows(buttons, 2)

    def subject(self, context: Context, user_id: UserId | None, name: str) -> Subject:
        return Subject(context.work, context.words, self.chat_id, self.title, user_id, name)


async def top(
    context: Context, chat: str = HERE, mode: str = "", span: str = "", page: str = "0"
) -> Toast | None:
    words, origin = context.words, context.origin
    boards = all_boards()
    board = next((board for board in boards if board.name == mode), None)
    if not page.isdigit() or (mode and not board) or (span and not (board and span in board.spans)):
        return await context.refuse("toast-unknown-button")
    chats = await _chats(context.work, origin, boards, origin.user_id)
    groups = _only_groups(chats)
    if (scope := await _scope(context, chat, groups)) is None:
        return await context.refuse("top-only-practice" if chats and not groups else "no-record")
    if not boards:
        return await context.refuse("no-record")
    board = board or await _first_with_entries(context, scope)
    span, number = span or board.default_span, min(int(page), MOST_PAGES)

    def data(to: Board, to_span: str, to_page: int = 0, chat_id: int = scope.chat_id) -> str:
        to_span = to_span if to_span in to.spans else to.default_span
        return menu_data("top", chat_id, to.name, to_span, to_page)

    def switch(label: str, to: Board, to_span: str) -> Button:
        return Button(ticked(label, (to, to_span, 0) == (board, span, number)), data(to, to_span))

    other_groups = scope.switches(lambda chat_id: data(board, span, 0, chat_id))
    if origin.private and context.rank is not Rank.MEMBER:
        return await _own_record_instead(context, scope, other_groups)
    subject = scope.subject(context, origin.user_id, origin.name)
    if span == CHAMPIONS:
        drawn, has_older = await _past_champions(subject, board, number)
    else:
        drawn, has_older = await board.draw(subject, span), False
    # On a phone, four in a row would cut their labels short.
    across = 3 if len(boards) % 3 == 0 else 2
    keyboard: Keyboard = (
        tuple(switch(board.span_label(words, s), board, s) for s in board.spans),
        *in_rows([switch(other.label(words), other, span) for other in boards], across),
        *other_groups,
    )
    if has_older:
        keyboard += ((Button(words.text("button-older"), data(board, span, number + 1)),),)
    await context.show(replace(drawn, keyboard=keyboard))
    return None


async def group_to_show(
    work: UnitOfWork, origin: Origin, chat: str = HERE, *_: str
) -> ChatId | None:
    """The group whose board a private /top would show. Only its members may see it."""
    chats = await _chats(work, origin, all_boards(), origin.user_id)
    return await _chosen(work, chat, _only_groups(chats)) if chats else None


async def me(context: Context, chat: str = HERE, page: str = "", owner: str = "") -> Toast | None:
    """In a group, a record's buttons turn its owner's pages, whoever taps them."""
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
        return await context.refuse("no-record")
    shown = next((offered for offered in pages if offered.name == page), pages[0])
    others = [
        Button(other.label(context.words), menu_data("me", scope.chat_id, other.name, user_id))
        for other in pages
        if other is not shown
    ]
    keyboard = (*scope.switches(lambda c: menu_data("me", c, shown.name)), *in_rows(others, 1))
    content = await shown.draw(scope.subject(context, user_id, name))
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
        record = await pages[0].draw(scope.subject(context, user_id, context.origin.name))
    text = paragraphs(note, Html(record.text))
    await context.show(
        replace(record, text=text if fits_caption(text) else note, keyboard=keyboard)
    )
    return None


async def _first_with_entries(context: Context, scope: _Scope) -> Board:
    for board in all_boards():
        if await board.has_entries(context.work, scope.chat_id):
            return board
    return all_boards()[0]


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
    if _ID.fullmatch(wanted) and (group := await profiles.group(work, ChatId(int(wanted)))):
        # It may have become a supergroup since the button was posted.
        wanted = str(group.chat_id)
    return next((chat_id for chat_id in chats if wanted in (HERE, str(chat_id))), None)


async def _past_champions(subject: Subject, board: Board, page: int) -> tuple[Content, bool]:
    words = subject.words
    heading = words.text("top-board", span=board.span_label(words, CHAMPIONS), mode=board.name)
    crowned, has_older = await champions.past(subject.work, subject.chat_id, board.name, page)
    return screens.past(words, subject.title, heading, crowned), has_older


def _only_groups(chats: Chats) -> Chats:
    return {chat_id: title for chat_id, title in chats.items() if is_group(chat_id)}


def all_boards() -> list[Board]:
    return [board for feature in INSTALLED for board in feature.boards]


def _records() -> list[RecordPage]:
    pages = (page for feature in INSTALLED for page in feature.records)
    return sorted(pages, key=lambda page: page.order)
