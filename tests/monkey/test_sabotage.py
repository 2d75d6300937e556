"""The monkey must notice each promise being broken."""

import asyncio
from dataclasses import replace

import pytest

from bot.game import scoring
from bot.game.race import race_among
from bot.game.state import Pointing
from bot.playground import Telegram
from bot.playground.methods import METHODS
from bot.playground.updates import Updates
from tests.monkey.actions import ACTIONS
from tests.monkey.run import Monkey
from tests.support.watcher import Watcher
from tests.support.world import World

pytestmark = pytest.mark.slow


async def _do_nothing(*_):
    return True


def old_boards_stay(monkeypatch):
    monkeypatch.setitem(METHODS, "deleteMessage", _do_nothing)


def a_tile_is_marked(monkeypatch):
    paint = Watcher.paint

    def marking(watcher, scene):
        return paint(watcher, replace(scene, marked=0) if scene.kind == "board" else scene)

    monkeypatch.setattr(Watcher, "paint", marking)


def every_other_claim_is_held_back(monkeypatch):
    enqueue = Updates._enqueue

    def holding(updates, update):
        if ":race:" in update.body.get("callback_query", {}).get("data", "") and update.id % 2:
            asyncio.get_running_loop().call_later(3, enqueue, updates, update)
        else:
            enqueue(updates, update)

    monkeypatch.setattr(Updates, "_enqueue", holding)


def the_slowest_finder_is_first(monkeypatch):
    def reversing(game, seats):
        race = race_among(game, seats)
        finders = [raced for raced in race if raced.pointing is Pointing.FOUND]
        if not game.rules.every_finder or not finders:
            return race
        return [replace(raced, first=raced is finders[-1]) for raced in race]

    monkeypatch.setattr(scoring, "race_among", reversing)


def votes_are_changed(monkeypatch):
    tap_data = Telegram.tap_data

    def changing(tg, user, message, data):
        tap = tap_data(tg, user, message, data.replace(":heart", ":star").replace(":red", ":blue"))
        tap.data = data
        return tap

    monkeypatch.setattr(Telegram, "tap_data", changing)


def long_deadlines_never_come(monkeypatch):
    wait = World.wait
    monkeypatch.setattr(World, "wait", lambda world, seconds: wait(world, min(seconds, 1)))


def taps_get_no_answer(monkeypatch):
    monkeypatch.setitem(METHODS, "answerCallbackQuery", _do_nothing)


@pytest.mark.usefixtures("simulated_time")
@pytest.mark.parametrize(
    ("promise", "sabotage", "seconds"),
    [
        (1, old_boards_stay, 120),
        (2, a_tile_is_marked, 120),
        (4, votes_are_changed, 120),
        (5, long_deadlines_never_come, 5),
        (6, taps_get_no_answer, 5),
    ],
)
async def test_it_is_noticed(new_sqlite, tmp_path, monkeypatch, promise, sabotage, seconds):
    sabotage(monkeypatch)

    monkey = await Monkey(1, seconds).run(new_sqlite(tmp_path))

    assert any(f"promise {promise}:" in breach for breach in monkey.breaches)
    assert f"make monkey SEEDS=1 SECONDS={seconds}" in monkey.report()


@pytest.mark.usefixtures("simulated_time")
@pytest.mark.parametrize("sabotage", [every_other_claim_is_held_back, the_slowest_finder_is_first])
async def test_an_unfair_race_is_noticed(new_sqlite, tmp_path, monkeypatch, sabotage):
    sabotage(monkeypatch)
    # Kills and other trouble would leave too few races to show it.
    live_games = [row for row in ACTIONS if row[0] == "live game"]

    monkey = await Monkey(1, 300, live_games).run(new_sqlite(tmp_path))

    assert any("promise 3:" in breach for breach in monkey.breaches)
