"""Finding the message keys that the source asks for."""

import ast
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import bot.chat
import bot.features
from bot.chat.handlers.routes import Menu, commands_in
from bot.features.guides.handlers import RULES_STEPS
from bot.features.party.rules.state import PartyRefusal
from bot.game.moves import Refusal
from bot.game.solo.state import SoloRefusal
from bot.service.records import achievements

# The keys that are built by an f-string, and what fills the gap. A new family is one more line.
FAMILIES = {
    "command-{}": {*commands_in(Menu.GROUP), *commands_in(Menu.PRIVATE)},
    "refusal-{}": {*Refusal, *PartyRefusal, *SoloRefusal},
    "achievement-{}": set(achievements.registered()),
    "achievement-{}-how": set(achievements.registered()),
    "picture-step-{}": set(RULES_STEPS),
    "picture-step-{}-text": set(RULES_STEPS),
}
PLAIN_LOOKUPS, HTML_LOOKUPS = {"text", "refuse"}, {"html", "say"}


@dataclass(frozen=True)
class Lookup:
    key: str
    arguments: frozenset[str]
    plain: bool
    where: str


@cache
def _nodes():
    features = Path(bot.features.__file__).parent.rglob("*.py")
    paths = [path for path in features if {"handlers", "screens"} & {path.stem, path.parent.name}]
    paths += Path(bot.chat.__file__).parent.rglob("*.py")
    return [(p.name, node) for p in paths for node in ast.walk(ast.parse(p.read_text("utf-8")))]


def literals():
    """Keys are also passed around before they are looked up."""
    in_f_strings = {
        id(part) for _, node in _nodes() if isinstance(node, ast.JoinedStr) for part in node.values
    }
    templates = {_template(node) for _, node in _nodes() if isinstance(node, ast.JoinedStr)}
    built = {key for template in templates & FAMILIES.keys() for key in _family(template)}
    return built | {
        node.value
        for _, node in _nodes()
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if id(node) not in in_f_strings
    }


@cache
def lookups():
    found = []
    for file, node in _nodes():
        if not isinstance(node, ast.Call) or not node.args:
            continue
        method = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if method in PLAIN_LOOKUPS | HTML_LOOKUPS:
            arguments = frozenset(keyword.arg for keyword in node.keywords)
            where = f"{file}:{node.lineno}"
            for key in _keys(node.args[0]):
                found.append(Lookup(key, arguments, method in PLAIN_LOOKUPS, where))
    return found


def _keys(node):
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.IfExp(body=one, orelse=other):
            return _keys(one) + _keys(other)
        case ast.JoinedStr():
            return _family(_template(node))
    return []


def _template(f_string):
    return "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in f_string.values)


def _family(template):
    assert template in FAMILIES, f"add {template} to FAMILIES in tests/chat/wording/source.py"
    return [template.format(value) for value in FAMILIES[template]]
