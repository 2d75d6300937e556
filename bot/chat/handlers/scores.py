"""/top and /me. In private they show one of the asker's groups, with buttons for the others."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.chat import names
from bot.chat.buttons import menu_data
from bot.chat.content import Button, Content, Keyboard, Toast, in_rows
from bot.chat.handlers.context import Context
from bot.chat.screens import scoreboards as screens
from bot.chat.screens.keyboards import ticked
from bot.game.ids import ChatId
from bot.game.modes import LEADERBOARDS
from bot.game.state import Mode
from bot.service.scores import ratings, scoreboards

MONTH, ALL_TIME, CHAMPIONS = "month", "all", "champions"
HERE = "here"
MOST_CHATS = 12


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


async def top(
    context: Context, chat: str = HERE, mode: str = "", span: str = ALL_TIME, page: str = "0"
) -> Toast | None:
    work, words, asker = context.work, context.words, context.origin.user_id
    if (
        mode not in ("", *LEADERBOARDS)
        or span not in (MONTH, ALL_TIME, CHAMPIONS)
        or not page.isdigit()
    ):
        return await context.refuse("toast-unknown-button")
    if (scope := await _scope(context, chat, with_practice=False)) is None:
        return await context.refuse("no-record")
    played = Mode(mode) if mode else await _mode_most_likely_meant(context, scope)
    pages_back = min(int(page), 1000)

    def switch(label: str, to_mode: Mode, to_span: str, to_page: int = 0) -> Button:
        here = (to_mode, to_span, to_page) == (played, span, pages_back)
        return Button(
            ticked(label, here), menu_data("top", scope.chat_id, to_mode, to_span, to_page)
        )

    keyboard: Keyboard = (
        tuple(switch(words.text("span", span=s), played, s) for s in (MONTH, ALL_TIME, CHAMPIONS)),
        tuple(switch(words.text("button-mode", mode=m), m, span) for m in LEADERBOARDS),
        *scope.switches(lambda chat_id: menu_data("top", chat_id, played, span, 0)),
    )
    this_month = words.month(ratings.month_of(work.clock.now()))
    when = this_month if span == MONTH else words.text("span", span=span)
    heading = words.text("top-board", span=when, mode=played)
    if span == CHAMPIONS:
        entries, older = await scoreboards.champions(work, scope.chat_id, played, pages_back)
        if older:
            keyboard += ((switch(words.text("button-older"), played, span, pages_back + 1),),)
        await context.show(screens.champions(words, scope.title, heading, entries, keyboard))
    else:
        board = await scoreboards.leaderboard(work, scope.chat_id, played, span == MONTH, asker)
        await context.show(
            screens.leaderboard(words, scope.title, heading, *board, asker, keyboard)
        )
    return None


async def me(context: Context, chat: str = HERE) -> Toast | None:
    user_id, words = context.origin.user_id, context.words
    if user_id is None:
        return await context.refuse("needs-own-name")
    scope = await _scope(context, chat, with_practice=True)
    record = await scoreboards.record_of(context.work, scope.chat_id, user_id) if scope else None
    if scope is None or record is None:
        return await context.refuse("no-record")
    guide = Button(words.text("button-achievements"), menu_data("achievements"))
    keyboard = (*scope.switches(lambda chat_id: menu_data("me", chat_id)), (guide,))
    await context.show(screens.profile(words, context.origin.name, scope.title, record, keyboard))
    return None


async def achievements(context: Context) -> None:
    await context.send(Content(screens.achievement_guide(context.words)))


async def _mode_most_likely_meant(context: Context, scope: _Scope) -> Mode:
    """Live, unless the group has only ever played long games."""
    for mode in LEADERBOARDS:
        if await scoreboards.has_leaders(context.work, scope.chat_id, mode):
            return mode
    return LEADERBOARDS[0]


async def _scope(context: Context, wanted: str, *, with_practice: bool) -> _Scope | None:
    """A button may name any chat, so the asker's own records decide which they may see."""
    words = context.words
    if context.group is not None:
        return _Scope(
            context.group.chat_id, context.group.title or words.text("untitled-group"), {}
        )
    assert context.person is not None
    choices = {
        chat_id: title or words.text("practice-title" if chat_id > 0 else "untitled-group")
        for chat_id, title in await scoreboards.chats_with_a_record(
            context.work, context.person.user_id
        )
        if with_practice or chat_id < 0
    }
    chat_id = next((c for c in choices if wanted in (HERE, str(c))), None)
    if chat_id is None:
        return None
    return _Scope(chat_id, choices[chat_id], dict(list(choices.items())[:MOST_CHATS]))
