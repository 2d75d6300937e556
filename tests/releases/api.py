"""Describe a release's Python: run `python api.py > python-COMMIT.json` in its checkout."""

import dataclasses
import enum
import importlib
import inspect
import json
import re
from pathlib import Path

WHOLE = re.compile(r"bot\.(game(\..*)?|art\.paint|art\.scenes)")
"""Modules in which every name without an underscore is public."""
NAMED = {
    "bot.host.app": ["App"],
    "bot.host.settings": ["Config"],
    "bot.cli": ["main"],
    "bot.service.export": ["finished_games"],
    "bot.service.results": ["rebuild"],
    "bot.service.formats": ["load_match"],
    "db.address": ["parse_address"],
    "db.engine": ["open_engine"],
}


def describe(thing):
    """A function's parameters, a class's members, or a constant's value."""
    if inspect.isfunction(thing):
        return {"parameters": _parameters(thing)}
    if not inspect.isclass(thing):
        return {"value": thing} if isinstance(thing, int | str) else {}
    if issubclass(thing, enum.Enum):
        return {"members": {member.name: {"value": member.value} for member in thing}}
    names = [
        name for name in dir(thing) if not name.startswith("_") and not hasattr(Exception, name)
    ]
    members = {name: inspect.getattr_static(thing, name) for name in names}
    fields = [f.name for f in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    return {
        "parameters": _parameters(thing.__init__),
        "members": {n: describe(getattr(m, "__func__", m)) for n, m in members.items()}
        | {name: {} for name in fields},
    }


def _parameters(function):
    marks = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "keyword "}
    return [
        marks.get(p.kind.name, "") + p.name + ("" if p.default is p.empty else "=")
        for p in inspect.signature(function).parameters.values()
    ]


def _public_names(name, path):
    if name == "bot.playground":
        return importlib.import_module(name).__all__
    if WHOLE.fullmatch(name):
        defined = r"^(?:class |def |async def |[A-Z]\w*, )?([A-Za-z]\w*)(?=[(:]| =|, [A-Z]\w* =)"
        source = re.sub(r'"""[\s\S]*?"""', "", path.read_text())
        pairs = re.findall(r"^([A-Z_]+(?:, [A-Z_]+)+) =", source, re.MULTILINE)
        return sorted(
            {*re.findall(defined, source, re.MULTILINE), *", ".join(pairs).split(", ")} - {""}
        )
    return NAMED.get(name, [])


if __name__ == "__main__":
    modules = {}
    for path in sorted(p for top in ("bot", "db") for p in Path(top).rglob("*.py")):
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        if not name.endswith("__main__") and "bakery" not in name:
            module = importlib.import_module(name)
            modules[name] = {n: describe(getattr(module, n)) for n in _public_names(name, path)}
    print(json.dumps(modules, separators=(",", ":")))
