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
SHARED = [name for name in SOURCE if re.match("bot/(game|art|service|chat)/", name)]
FEATURE_WORDS = re.compile(
    r"\b(part(y|ies)|puzzles?|daily|practice|long games?|champions?|game nights?|nudges?)\b",
    re.IGNORECASE,
)


def test_the_shared_layers_name_no_feature():
    naming = [
        f"{name}: {line.strip()}"
        for name in SHARED
        for line in SOURCE[name].splitlines()
        if FEATURE_WORDS.search(line.replace("_", " "))
    ]

    assert len(SHARED) > 100 and naming == []


@pytest.mark.parametrize("mode", MODES)
def test_the_shared_layers_never_ask_for_a_mode_by_name(mode):
    asking = re.compile(rf'(==|!=|\bin|MODES|SCREENS) ?[\[(]?"{mode}"')

    assert asking.search(f'game.mode == "{mode}"') and asking.search(f'MODES["{mode}"]')
    assert [name for name in SHARED if asking.search(SOURCE[name])] == []


def test_only_submit_changes_a_game():
    def writes(node):
        if isinstance(node, ast.ImportFrom) and node.module == "bot.service.games.submit":
            return any(alias.name != "submit" for alias in node.names)
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        return stored and node.attr == "game"

    writers = {name for name, text in SOURCE.items() if any(map(writes, ast.walk(ast.parse(text))))}
    # The other one only loads a crowd's players into their game.
    assert writers == {"bot/service/games/submit.py", "bot/service/matches/guests.py"}


def test_handlers_and_screens_apply_no_rule_themselves():
    rules = re.compile(r"from bot\.game(\.| import .*)\b(play|deadlines|confirmations|rounds)\b")
    chat = re.compile(r"bot/(chat|features/\w+/(handlers|screens))")

    assert [name for name, text in SOURCE.items() if chat.match(name) and rules.search(text)] == []
