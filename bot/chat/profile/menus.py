"""Publishing the routing table's command menus, in every language."""

from collections.abc import AsyncIterator

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.chat.handlers.routes import Menu, commands_in
from bot.chat.profile.notes import Notes, edition_of
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, fixed_texts
from bot.chat.wording.languages import base_of

_SCOPES = {
    Menu.GROUP: BotCommandScopeAllGroupChats(),
    Menu.PRIVATE: BotCommandScopeAllPrivateChats(),
}


async def publish_menus(bot: Bot, notes: Notes, other_languages: AsyncIterator[str]) -> None:
    edition = edition_of([_entries(menu, language) for menu in _SCOPES for language in LANGUAGES])
    if await notes.read("menus edition") == edition:
        return
    await notes.write("menus edition", "")
    await _publish_in(DEFAULT_LANGUAGE, bot)
    async for language in other_languages:
        await _publish_in(language, bot)
    await notes.write("menus edition", edition)


async def _publish_in(language: str, bot: Bot) -> None:
    # Telegram knows only two-letter codes, and shows the unmarked menu to everyone else.
    code = None if language == DEFAULT_LANGUAGE else base_of(language)
    for menu, scope in _SCOPES.items():
        wanted = _entries(menu, language)
        shown = await bot.do_api_request("getMyCommands", {"scope": scope, "language_code": code})
        if [(entry.get("command"), entry.get("description")) for entry in shown] != wanted:
            await bot.set_my_commands([BotCommand(*entry) for entry in wanted], scope, code)


def _entries(menu: Menu, language: str) -> list[tuple[str, str]]:
    names = commands_in(menu)
    texts = fixed_texts(language, {f"command-{name}" for name in names})
    return [(name, texts[f"command-{name}"]) for name in names]
