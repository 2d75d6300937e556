"""Publishing the routing table's command menus, in every language."""

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.chat.handlers.routes import Menu, commands_in
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, fixed_texts
from bot.chat.wording.languages import base_of


async def publish_menus(bot: Bot) -> None:
    in_groups, in_private = commands_in(Menu.GROUP), commands_in(Menu.PRIVATE)
    for language in LANGUAGES:
        texts = fixed_texts(language, {f"command-{n}" for n in in_groups + in_private})
        # Telegram knows only two-letter codes, and shows the unmarked menu to everyone else.
        code = None if language == DEFAULT_LANGUAGE else base_of(language)
        for scope, names in (
            (BotCommandScopeAllGroupChats(), in_groups),
            (BotCommandScopeAllPrivateChats(), in_private),
        ):
            commands = [BotCommand(name, texts[f"command-{name}"]) for name in names]
            shown = await bot.do_api_request(
                "getMyCommands", {"scope": scope, "language_code": code}
            )
            entries = [(entry.get("command"), entry.get("description")) for entry in shown]
            if entries != [(command.command, command.description) for command in commands]:
                await bot.set_my_commands(commands, scope, code)
