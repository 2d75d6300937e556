"""The rules of the design that import-linter cannot hold."""

import ast
import re
from pathlib import Path

import pytest

from bot.game.mode import MODES

ROOT = Path(__file__).parent.parent
SOURCE = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for top in ("bot", "db")
    for path in (ROOT / top).rglob("*.py")
    if "playground" not in path.parts
}
SHARED = {name: text for name, text in SOURCE.items() if "/modes/" not in name}
ANY_MODE = "|".join(MODES)
NAMES_A_MODE = re.compile(
    rf"""\bMode\.[A-Z] | (game|view)\.practice\b | mode(_name|\.name)\ (==|!=|in)
    | \bmode(\.value)?\ (==|!=|(not\ )?in)\ \(?"({ANY_MODE})"
    | (==|!=|\bis|\bis\ not)\ ({ANY_MODE.upper()})\b(?!\.)
    | isinstance\(.*(mode_state|mode_view|({ANY_MODE.title()})Mode)""",
    re.VERBOSE,
)


@pytest.mark.parametrize("name", MODES)
def test_the_ways_of_asking_for_a_mode_are_recognised(name):
    for line in (
        f"game.mode is Mode.{name.upper()}",
        f'game.mode == "{name}"',
        f'view.mode_name in ("{name}",)',
        f"mode_of(game) is not {name.upper()}",
        f"isinstance(mode, {name.title()}Mode)",
    ):
        assert NAMES_A_MODE.search(line), line


def test_at_most_eight_lines_outside_the_modes_name_one():
    naming = [
        f"{name}: {line.strip()}"
        for name, text in SHARED.items()
        for line in text.splitlines()
        if NAMES_A_MODE.search(line)
    ]

    assert len(naming) <= 8, naming


@pytest.mark.parametrize(
    ("mode", "own_files"), [("party", "part(y|ies)"), ("daily", "daily|puzzle")]
)
def test_only_its_own_files_and_the_stored_format_import_a_modes_insides(mode, own_files):
    def imports_it(node):
        if not isinstance(node, ast.ImportFrom):
            return False
        return any(f".modes.{mode}" in f"{node.module}.{a.name}".lower() for a in node.names)

    importers = {
        name
        for name, text in SHARED.items()
        if not re.search(own_files, name) and any(map(imports_it, ast.walk(ast.parse(text))))
    }

    assert importers == {"bot/service/games/formats.py"}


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
