"""Upgrading a stored game from an earlier format. It is done on the JSON, as the game is read.

Like a revision, a step describes the data of its own time, and is never changed once released.
"""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]


def _from_format_1(stored: Json) -> None:
    """It had no record of a round in play beyond who had acted, and no private farewells."""
    game = stored["game"]
    for seat, turn in enumerate(game.get("turns", ())):
        if seat != game.get("flipper", 0):
            if turn.get("acted") and "tile" not in turn and _has_raced(game, turn):
                turn["no_tile"] = "unrecorded"
        elif "flipped" in game:
            flipper = game["players"][seat]
            by_bot = "flipper_gone" if "presence" in flipper else "timed_out"
            turn["flipping"] = "chosen" if turn.get("acted") or "level" in flipper else by_bot
    if game["phase"] == "ended":
        stored["told"] = list(range(len(game["players"])))


def _has_raced(game: Json, turn: Json) -> bool:
    return (
        game["mode"] == "live" or "shape" in turn or turn.get("visit", {}).get("stage") == "ballot"
    )


def _from_format_2(stored: Json) -> None:
    """What only some modes have moves into `mode_state`, and practice gets a name of its own.

    A finished game gets the verdict that it had when it ended.
    """
    game = stored["game"]
    # It was wrapped in an object whose one key named the mode.
    state: Json = next(iter(game.get("mode_state", {}).values()), {})
    if game["mode"] in ("live", "long"):
        state = {"breaks": state} if state else {}
        turns = enumerate(game.get("turns", ()))
        if visits := {seat: turn.pop("visit") for seat, turn in turns if "visit" in turn}:
            state["visits"] = visits
    for holder, keys in (
        (game, ("first_flipper", "target_reached", "covered")),
        (stored, ("honours", "unrated")),
    ):
        state |= {key: holder.pop(key) for key in keys if key in holder}
    game["mode_state"] = state | game.pop("door", {})
    if "lobby_revision" in game:
        game["revision"] = game.pop("lobby_revision")
    if game.pop("practice", False):
        game["mode"] = "practice"
    if game["mode"] == "party":
        party = game["mode_state"]
        party["placed"] = party.get("entered", 0) - party.pop("gone", 0)
    if "outcome" in game and game["mode"] != "daily":
        game["verdict"] = {"basis": _basis(game), "round": game.get("last", {}).get("number", 0)}


def _basis(game: Json) -> str:
    """Until format 3, only a win and a walkover at a table counted."""
    if (termination := game["outcome"]["termination"]) == "won":
        return "played_out"
    playing = [player for player in game["players"] if "presence" not in player]
    somebody_left = any(player.get("presence") == "left" for player in game["players"])
    stayed = any(somebody_left or not player.get("away") for player in playing)
    walkover = termination == "too_few_players" and stayed and "last" in game
    return "walkover" if walkover else "called_off"


UPGRADES: dict[int, Callable[[Json], None]] = {1: _from_format_1, 2: _from_format_2}
"""By version: the step that turns a game stored in it into one of the next version."""
