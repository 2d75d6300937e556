"""The command menus, in every language."""

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, words_in

GROUP_COMMANDS = (
    *("play", "longgame", "board", "leave", "stop", "top", "me"),
    *("settings", "rules", "help", "privacy"),
)
PRIVATE_COMMANDS = (
    *("start", "games", "board", "leave", "stop", "top", "me"),
    *("settings", "rules", "help", "privacy", "forgetme"),
)


async def publish_menus(bot: Bot) -> None:
    for language in LANGUAGES:
        words = words_in(language)
        # Telegram knows only two-letter codes, and shows the unmarked menu to everyone else.
        code = None if language == DEFAULT_LANGUAGE else language[:2]
        for scope, names in (
            (BotCommandScopeAllGroupChats(), GROUP_COMMANDS),
            (BotCommandScopeAllPrivateChats(), PRIVATE_COMMANDS),
        ):
            commands = [BotCommand(name, words.text(f"command-{name}")) for name in names]
            await bot.set_my_commands(commands, scope, code)
