"""A party's own checks: every guest is listed and scored once, and the earliest finder is first."""

from tests.monkey.buttons import read
from tests.monkey.onlooker import HAS_THE_TILE

ROUNDING_MS = 10


def check_party(monkey, game, taps):
    """`taps` are by game, round and person."""
    scores = {player["user_id"]: 2 for player in game["players"]}
    if len(scores) != len(game["players"]):
        monkey.breach(4, f"somebody entered {game['game_id']} twice")
    for number, (stored, race) in enumerate(zip(game["rounds"], game["races"], strict=True), 1):
        name = f"round {number} of {game['game_id']}"
        claims = {
            user_id: [tap for tap in own if _may_have_counted(tap)]
            for (game_id, in_round, user_id), own in taps.items()
            if (game_id, in_round) == (game["game_id"], number)
        }
        firsts = [raced["user_id"] for raced in race["players"] if raced["points"] == 3]
        for fault in _entry_faults(claims, stored, scores):
            monkey.breach(4, f"{name}: {fault}")
        for fault in _first_finder_faults(monkey, claims, stored, firsts):
            monkey.breach(3, f"{name}: {fault}")
        _add_up(scores, stored, firsts)
    kept = {player["user_id"]: player["score"] for player in game["players"]}
    if kept != scores:
        monkey.breach(4, f"the rounds of {game['game_id']} add up to {scores}, not {kept}")


def _may_have_counted(tap):
    return read(tap.data).screen == "race" and (
        not tap.answered or HAS_THE_TILE.match(tap.text or "")
    )


def _entry_faults(claims, stored, guests):
    times = {claim["user_id"]: claim["ms"] for claim in stored["pointed"]}
    somebody_was_erased = min(guests, default=0) < 0
    for user_id, own in claims.items():
        for toast in (HAS_THE_TILE.match(tap.text) for tap in own if tap.answered):
            told = float(toast["seconds"]) * 1000
            if user_id not in times and not somebody_was_erased:
                yield f"the claim of {user_id} was toasted, but not stored"
            elif abs(times.get(user_id, told) - told) > ROUNDING_MS:
                yield f"{user_id} was told {told} ms, and {times[user_id]} was stored"


def _first_finder_faults(monkey, claims, stored, firsts):
    finders = [claim["user_id"] for claim in stored["pointed"] if claim["tile"] == stored["tile"]]
    if firsts != finders[:1]:
        yield f"the bonus went to {firsts}, and the finders were {finders}"
    finds = {
        user_id: [tap for tap in claims.get(user_id, ()) if read(tap.data).code == stored["tile"]]
        for user_id in finders
    }
    # An erased finder's taps are under their old id.
    winning = finds[finders[0]] if finders else []
    for rival in (tap for user_id in finders[1:] for tap in finds[user_id] if tap.answered):
        monkey.figures["party finds checked against the first"] += bool(winning)
        if winning and all(monkey.arrived_first(rival, tap) for tap in winning):
            yield f"{rival.user.first_name} found the tile before the first finder"


def _add_up(scores, stored, firsts):
    for claim in stored["pointed"]:
        user_id = claim["user_id"]
        points = 2 + (user_id in firsts) if claim["tile"] == stored["tile"] else -1
        scores[user_id] = max(0, scores[user_id] + points)
    for vote in stored["votes"]:
        scores[vote["user_id"]] += sum(vote[half] == was for half, was in stored["hidden"].items())
