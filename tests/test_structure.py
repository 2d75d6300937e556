"""The rules of the design that import-linter cannot hold."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCE = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for top in ("bot", "db")
    for path in (ROOT / top).rglob("*.py")
    if "playground" not in path.parts
}
NAMES_A_MODE = re.compile(r"\bMode\.[A-Z]|(game|view)\.practice\b|mode(_name|\.name) (==|!=|in)")


def test_at_most_eight_lines_outside_the_modes_name_one():
    naming = [
        f"{name}: {line.strip()}"
        for name, text in SOURCE.items()
        for line in text.splitlines()
        if "/modes/" not in name and NAMES_A_MODE.search(line)
    ]

    assert len(naming) <= 8, naming


def test_only_submit_writes_a_game():
    def writes(node):
        if isinstance(node, ast.ImportFrom) and node.module == "bot.service.games.submit":
            return any(alias.name != "submit" for alias in node.names)
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        return stored and node.attr == "game"

    writers = {name for name, text in SOURCE.items() if any(map(writes, ast.walk(ast.parse(text))))}

    assert writers == {"bot/service/games/submit.py"}


def test_the_chat_layer_applies_no_rule_itself():
    rules = re.compile(r"from bot\.game(\.| import .*)\b(play|deadlines|confirmations|rounds)\b")

    assert [
        n for n, text in SOURCE.items() if n.startswith("bot/chat") and rules.search(text)
    ] == []
