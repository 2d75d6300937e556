"""Programs written against a release's Python keep working."""

import importlib
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.aliases import MOVED
from tests.releases.api import describe

FOLDER = Path(__file__).parent
RELEASED = json.loads((FOLDER / "python-817dbf6.json").read_text())


def breaks(released, today, where):
    if released.get("value") not in (None, today.get("value")):
        yield f"{where} is no longer {released['value']!r}"
    before, now = released.get("parameters", []), today.get("parameters", [])
    kept = [new in (old, f"{old}=") for old, new in zip(before, now, strict=False)]
    if sum(kept) < len(before) or not all(new.endswith("=") for new in now[len(before) :]):
        yield f"{where} took {before} and takes {now}"
    for name, member in released.get("members", {}).items():
        if name in today["members"]:
            yield from breaks(member, today["members"][name], f"{where}.{name}")
        else:
            yield f"{where}.{name} is gone"


@pytest.mark.parametrize("path", [path for path, names in RELEASED.items() if names])
def test_public_names_and_signatures_are_kept(path):
    module = importlib.import_module(path)

    for name, released in RELEASED[path].items():
        assert list(breaks(released, describe(getattr(module, name)), name)) == []


def test_a_changed_signature_would_be_noticed():
    released = describe(lambda game, seat, now=0: None)

    assert not list(breaks(released, describe(lambda game, seat, now=0, rng=None: None), "f"))
    for changed in (lambda game, seat: 0, lambda game, who, now=0: 0, lambda game, seat, now: 0):
        assert list(breaks(released, describe(changed), "f"))


def test_every_released_module_imports_in_a_new_process():
    program = "\n".join(
        "from {} import {}".format(*path.rsplit(".", 1)) for path in RELEASED if "." in path
    )
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=FOLDER.parent.parent, capture_output=True, text=True
    )

    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_is_the_new_module_itself(old):
    new = MOVED[old].split()[0]

    assert old in RELEASED
    assert importlib.import_module(old) is importlib.import_module(new)
    assert sys.modules[new].__spec__.name == new


def test_renamed_classes_keep_their_names_under_the_old_path():
    old = importlib.import_module("bot.chat.delivery.courier")

    assert old.Courier is importlib.import_module("bot.chat.delivery.scheduler").Scheduler


def test_the_source_uses_no_old_path():
    for path in (FOLDER.parent.parent / "bot").rglob("*.py"):
        for module, names in re.findall(r"^from (\S+) import (.*)", path.read_text(), re.M):
            used = {module, *(f"{module}.{name}" for name in names.split(", "))}
            assert not used & MOVED.keys(), path
