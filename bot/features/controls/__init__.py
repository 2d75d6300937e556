"""Finding, pausing, leaving and stopping a game of any mode, and removing a player from it."""

from functools import partial

from bot.chat import links
from bot.chat.buttons import GAME_ID
from bot.chat.handlers import replies
from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import ButtonRoute, CommandRoute, LinkRoute, Menu
from bot.features.controls.handlers import commands, kick, questions, turns

_command = partial(CommandRoute, about_games=True)
_answer = partial(ButtonRoute, needs_membership_of=questions.group_of_game)

FEATURE = Feature(
    routes=[
        CommandRoute("games", Menu.PRIVATE, 50, replies.ask_in_private, in_private=turns.games),
        _command("board", Menu.BOTH, 51, commands.board),
        _command("pause", Menu.GROUP, 52, commands.pause),
        _command("resume", Menu.NONE, 53, commands.resume),
        _command("leave", Menu.BOTH, 54, commands.leave),
        _command("kick", Menu.GROUP, 55, kick.kick, replies.only_in_groups, needs_rank=True),
        _command("stop", Menu.BOTH, 56, commands.stop, needs_rank=True),
        _answer("board", commands.board),
        ButtonRoute("leave", commands.leave),
        _answer("stop", commands.stop, needs_rank=True),
        _answer("kick", kick.kick, needs_rank=True),
        ButtonRoute(questions.CANCEL, questions.cancel, needs_rank=True),
        ButtonRoute("turn", turns.open_turn),
        LinkRoute(f"{links.GAME_PAYLOAD}({GAME_ID.pattern})", turns.open_turn),
    ]
)
