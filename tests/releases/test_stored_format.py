"""What the dataclasses store, and reading what earlier releases stored."""

import json
import os
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.game import verdicts
from bot.game.guests import Guest
from bot.game.mode import MODES
from bot.game.state import RoundResult
from bot.service.matches import formats
from bot.service.matches.formats import VERSION, dump_match, load_match
from bot.service.matches.match import Match

FORMAT_1, FORMAT_2 = (Path(__file__).with_name(f"format-{number}.db") for number in (1, 2))
SNAPSHOT = Path(__file__).with_name("schema.json")


def stored(column, table, release=FORMAT_1):
    with closing(sqlite3.connect(f"file:{release}?immutable=1", uri=True)) as connection:
        return [text for (text,) in connection.execute(f"SELECT {column} FROM {table}")]


def without_prose(schema):
    if isinstance(schema, dict):
        prose = [key for key in ("title", "description") if isinstance(schema.get(key), str)]
        return {key: without_prose(value) for key, value in schema.items() if key not in prose}
    return schema


def test_the_stored_format_has_not_changed_unnoticed():
    """If old data still means the same, run this with UPDATE_SCHEMA=1 and commit the result."""
    stored_types = (Match, Guest, *dict.fromkeys(mode.state_type for mode in MODES.values()))
    schemas = TypeAdapter.json_schemas([(it, "validation", TypeAdapter(it)) for it in stored_types])
    schema = without_prose(schemas[1]["$defs"])
    if os.environ.get("UPDATE_SCHEMA"):
        SNAPSHOT.write_text(json.dumps(schema, indent=1) + "\n")

    assert schema == json.loads(SNAPSHOT.read_text())


def values_in(stored, key=None):
    """Every plain value with the key that it is under, wherever in the game that is."""
    if isinstance(stored, dict):
        return [pair for name, value in stored.items() for pair in values_in(value, name)]
    if isinstance(stored, list):
        return [pair for value in stored for pair in values_in(value, key)]
    return [(key, stored)]


@pytest.mark.parametrize("release", [FORMAT_1, FORMAT_2], ids=lambda path: path.stem)
def test_released_games_are_read_with_nothing_lost(release):
    for state in stored("state", "games", release):
        before = json.loads(state.replace('"lobby_revision"', '"revision"'))
        if before["game"].pop("practice", False):
            before["game"]["mode"] = "practice"
        before, after = before | {"version": VERSION}, json.loads(dump_match(load_match(state)))

        had, has = Counter(values_in(before)), Counter(values_in(after))
        assert not had - has
        added = {key for key, _ in has - had}
        since_format_1 = {"told", "no_tile", "flipping"} if release == FORMAT_1 else set()
        assert added <= {"basis", "round", "placed"} | since_format_1


@pytest.mark.parametrize(
    ("termination", "counts"),
    [("won", True), ("too_few_players", True), ("stopped", False), ("chat_unreachable", False)],
)
def test_a_released_game_counts_only_if_it_counted_when_it_ended(termination, counts):
    games = map(json.loads, stored("state", "games", FORMAT_2))
    state = next(s for s in games if s["game"]["mode"] == "live" and "outcome" in s["game"])
    state["game"]["outcome"]["termination"] = termination

    game = load_match(json.dumps(state)).game

    assert game.rounds_scored >= verdicts.FEWEST_ROUNDS
    assert len(verdicts.results(game)) == len(game.players) * counts


@pytest.mark.parametrize("release", [FORMAT_1, FORMAT_2], ids=lambda path: path.stem)
def test_released_rounds_are_written_back_as_they_were(release):
    results = stored("result", "rounds", release)

    assert (
        results
        and [formats.dump(formats.load(RoundResult, result)) for result in results] == results
    )


def test_games_that_are_read_share_no_list():
    one, other = (load_match(stored("state", "games")[0]) for _ in range(2))
    for display in one.displays.values():
        display.stale.append(display.current)

    assert other == load_match(stored("state", "games")[0]) != one


@pytest.mark.parametrize("state", ["", "[]", "{}", '{"version":99}', '{"version":1,"id":"heart"}'])
def test_what_cannot_be_read_is_refused_without_quoting_it(state):
    with pytest.raises(ValueError, match="the stored game cannot be read") as refusal:
        load_match(state)

    assert "heart" not in str(refusal.value)


def test_a_flip_that_format_1_made_for_somebody_is_not_put_down_to_them():
    games = map(json.loads, stored("state", "games"))
    state = next(state for state in games if state["game"]["phase"] == "visits")
    del state["game"]["turns"][0]["acted"]

    assert load_match(json.dumps(state)).game.turns[0].flipping == "timed_out"
