"""The package works away from the checkout, with only its declared dependencies."""

import asyncio
import json
import shutil
import subprocess
import sys

import pytest

from tests.support.process import Program
from tests.support.remote import ROOT, QuickTable
from tests.support.tools import require

UV = shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools/bin") or "uv"
LARGEST_WHEEL = 12_000_000

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def wheel(source):
    run(UV, "build", "--wheel", "--python", sys.executable, cwd=source)
    built = next((source / "dist").glob("*.whl"))
    assert built.stat().st_size < LARGEST_WHEEL
    return built


def git_url(source):
    require("git", "--version")
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "-c", "commit.gpgsign=false", "commit", "-m", "Test", cwd=source)
    return f"git+{source.as_uri()}"


def install(package, folder):
    """From a copy of the working tree, so that work not yet committed is tested too."""
    source = folder / "source"
    for name in ("bot", "db", "migrations"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (ROOT / "pyproject.toml", ROOT / ".gitignore", *ROOT.glob("[RL][EI]*")):
        shutil.copy(file, source)
    run(UV, "venv", "--python", sys.executable, "installed", cwd=folder)
    run(UV, "pip", "install", "--python", "installed", package(source), cwd=folder)
    shutil.rmtree(source)
    return (folder / "installed/bin/cookieflip",)


@pytest.mark.parametrize("package", [wheel, git_url])
async def test_it_plays_a_game_and_exports_it(on_sqlite, tmp_path, package):
    require(UV, "--version")
    command = await asyncio.to_thread(install, package, tmp_path)
    bot = await on_sqlite.launch(command=command, PYTHONPATH="")
    table = await QuickTable.begin(on_sqlite)

    await table.finish()

    env = on_sqlite.env(PYTHONPATH="")
    async with Program(tmp_path, "export", env=env, command=command) as export:
        assert await export.finished() == 0
    (game,) = map(json.loads, export.out.splitlines())
    first, _, winner = table.players
    assert (game["version"], game["game_id"], game["chat_id"]) == (1, table.id, table.group.id)
    assert (game["mode"], game["termination"], game["winners"]) == ("live", "won", [winner.id])
    assert [(p["name"], p["score"]) for p in game["players"]][-1] == ("Michał", 10)
    opening, _ = game["rounds"]
    assert (opening["flipper"], opening["tile"]) == (first.id, "B3")
    assert [(claim["user_id"], claim["tile"]) for claim in opening["pointed"]] == [
        (winner.id, "B3")
    ]
    assert {"user_id": winner.id} | opening["hidden"] in opening["votes"]
    assert table.screen.photo and "ERROR" not in bot.err
