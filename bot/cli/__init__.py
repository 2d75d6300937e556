"""The `cookieflip` program."""

import argparse
import asyncio
import re
import sys
from importlib.metadata import version


def main() -> None:
    arguments = _parser().parse_args()
    # Imported late, so that --help and a mistyped command answer at once.
    from bot.cli.commands import perform
    from bot.host.problems import Problem

    try:
        sys.exit(asyncio.run(perform(arguments)))
    except Problem as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(130)
    except asyncio.CancelledError:  # By SIGTERM.
        sys.exit(143)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cookieflip",
        description="A memory board game for Telegram groups.",
        epilog="Settings come from the environment, or from .env in the current folder.",
    )
    parser.add_argument("--version", action="version", version=version("cookieflip"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="command")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    command("run", "run the bot").add_argument(
        "--or-playground", action="store_true", help="with no token, start the playground instead"
    )
    command("playground", "play in a browser, with no token and a throwaway database").add_argument(
        "--port", type=_port, help="default: 8765, or any free port if that is taken"
    )
    command("export", "print each finished game as one line of JSON").add_argument(
        "--all", action="store_true", help="games of every mode, not only tables"
    )
    command("stats", "count groups, players and games").add_argument(
        "--json", action="store_true", help="print one line of JSON"
    )
    command("doctor", "check the settings, the database and the running bot").add_argument(
        "--chat",
        type=_chat_id,
        metavar="ID",
        help="instead, try in this chat every kind of call that a game relies on",
    )
    command("retry", "bring back games that were set aside").add_argument(
        "games", nargs="*", metavar="GAME", help="an id that doctor lists; default: all of them"
    )
    command("discard", "delete games that were set aside, for good").add_argument(
        "games", nargs="+", metavar="GAME", help="an id that doctor lists"
    )
    for name, summary in (
        ("block", "ignore a person or a group, at once and without deleting anything"),
        ("unblock", "stop ignoring a person or a group"),
    ):
        command(name, summary).add_argument(
            "id", type=_chat_id, metavar="ID", help="a person's id, or a group's, which is negative"
        )
    command("switch-bot", "let this token's bot take over a database that another bot has used")
    command("fix-clock", "set the database's time back after a run under a clock that was ahead")
    command("backup", "save the database to a new file, beside a running bot").add_argument(
        "file", metavar="FILE", help="- for standard output"
    )
    restore = command("restore", "fill the database from a backup, with the bot stopped")
    restore.add_argument("file", metavar="FILE", help="- for standard input")
    restore.add_argument(
        "--replace", action="store_true", help="delete whatever the database holds now"
    )
    copy = command("copy-db", "copy everything from SQLite to an empty Postgres")
    copy.add_argument(
        "--from",
        dest="source",
        metavar="FILE",
        help="default: DATABASE_URL if that is SQLite, else the default file",
    )
    copy.add_argument("--to", dest="target", metavar="URL", help="default: DATABASE_URL")
    return parser


def _chat_id(text: str) -> int:
    if not re.fullmatch(r"-?[1-9][0-9]{0,15}", text.strip()):
        raise argparse.ArgumentTypeError("a chat's id is a number, such as -1001234567890")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)
