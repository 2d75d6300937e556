"""The stored format is what `formats.py` says, whatever the classes do."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import pytest

from bot.game.state import RoundResult
from bot.service.games import schema
from bot.service.matches import formats
from bot.service.matches.formats import VERSION, dump_match, load_match

FORMAT_1 = Path(__file__).with_name("format-1.db")


def stored(column, table):
    with closing(sqlite3.connect(f"file:{FORMAT_1}?immutable=1", uri=True)) as connection:
        return [text for (text,) in connection.execute(f"SELECT {column} FROM {table}")]


def test_released_games_are_read_with_nothing_lost():
    for state in stored("state", "games"):
        before, after = json.loads(state), json.loads(dump_match(load_match(state)))
        # All that the upgrade adds.
        assert bool(after.pop("told", None)) == (before["game"]["phase"] == "ended")
        for turn in after["game"].get("turns", ()):
            assert turn.pop("no_tile", "unrecorded") == "unrecorded"
            assert turn.pop("flipping", "chosen") == "chosen"
        assert after == before | {"version": VERSION}


def test_released_rounds_are_written_back_as_they_were():
    results = stored("result", "rounds")

    assert (
        results
        and [formats.dump(formats.load(RoundResult, result)) for result in results] == results
    )


def test_games_that_are_read_share_no_list():
    one, other = (load_match(stored("state", "games")[0]) for _ in range(2))
    for display in one.displays.values():
        display.stale.append(display.current)

    assert other == load_match(stored("state", "games")[0]) != one


def test_a_classs_default_is_no_part_of_the_format():
    @dataclass(slots=True)
    class Refactored:
        score: int = 5

    codec = schema.Codec.of(schema.record(Refactored, {"score": schema.default(schema.INT, 2)}))

    assert codec.load("{}") == Refactored(2)
    assert (codec.dump(Refactored(2)), codec.dump(Refactored())) == ("{}", '{"score":5}')


def test_a_renamed_field_or_spelling_is_refused_before_anything_is_read():
    @dataclass(slots=True)
    class Player:
        points: int

    with pytest.raises(TypeError, match="Player no longer matches the stored format"):
        schema.record(Player, {"score": schema.INT})
    with pytest.raises(TypeError, match="Phase no longer matches the stored format"):
        schema.choice(StrEnum("Phase", ["lobby", "race"]), "lobby point")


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
