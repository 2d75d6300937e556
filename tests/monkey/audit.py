"""What can be judged only after everybody has walked away: the toasts against the stored rounds."""

import re
from collections import defaultdict

from bot.game.board import Colour, Shape, Size
from bot.playground.model import ANSWER_WINDOW
from tests.monkey.buttons import read
from tests.monkey.onlooker import HAS_THE_TILE
from tests.monkey.parties import check_party

_FLIPS = ("flip", "cover", "callout")
_LEFT_OVER = {
    "games": "SELECT id, phase FROM games WHERE running OR undelivered OR due_at IS NOT NULL",
    "updates": "SELECT update_id FROM inbox WHERE pending",
    "games set aside": "SELECT id FROM games WHERE phase IN ('set_aside', 'to_retry')",
    "chores": "SELECT kind, subject FROM chores",
    "replies": "SELECT chat_id FROM outbox",
}


async def left_over(world):
    return {name: rows for name, query in _LEFT_OVER.items() if (rows := await world.sql(query))}


async def audit(monkey):
    world = monkey.world
    taps = defaultdict(list)
    for tap in world.tg.taps.values():
        if button := read(tap.data):
            taps[button.game, button.round, tap.user.id].append(tap)
    games = await world.export(every_mode=True)
    for game in games:
        monkey.figures[f"{_kind(game)} games"] += 1
        monkey.figures[f"games on a board of side {game['size']}"] += 1
        monkey.figures["rounds"] += len(game["rounds"])
        _check_flips(monkey, game)
        _check_moves(monkey, game, taps)
        if game["mode"] == "party":
            check_party(monkey, game, taps)
    _check_answers(monkey)
    await _check_tidiness(monkey)


def _kind(game):
    return "practice" if game["chat_id"] > 0 and game["mode"] == "live" else game["mode"]


def _check_flips(monkey, game):
    """The race showed the flip that was scored, and nothing else that had been hidden."""
    for number, stored in enumerate(game["rounds"], 1):
        key = game["game_id"], number
        before, after = monkey.onlooker.studied.get(key), monkey.onlooker.races.get(key)
        if before and after:
            size = Size.of(before)
            changes = [
                (size.tile_name(tile), {"shape": was.shape, "colour": was.colour})
                for tile, was, now in zip(size.tiles, before, after, strict=True)
                if was != now
            ]
            if changes != [(stored["tile"], stored["hidden"])]:
                monkey.breach(2, f"round {number} of {key[0]} was raced with changes {changes}")


def _check_moves(monkey, game, taps):
    game_id, rounds = game["game_id"], game["rounds"]
    for player in (p for p in game["players"] if p["user_id"] > 0):
        user_id = player["user_id"]
        for number, stored in enumerate(rounds, 1):
            # A party takes them back in the very round in which they were erased.
            fresh_from = player.get("first_round", 0) + (game["mode"] == "party")
            if number < fresh_from and _has_an_erased_player(game):
                continue  # It may have been them, before they came back as a newcomer.
            own = taps[game_id, number, user_id]
            monkey.figures["taps checked against the stored round"] += len(own)
            for check in (_flip_faults, _claim_faults, _vote_faults):
                for fault in check(own, user_id, stored):
                    monkey.breach(4, f"round {number} of {game_id}, {player['name']}: {fault}")
        # Only the round in which the game ended may be missing.
        if any(_accepted(tap) for tap in taps[game_id, len(rounds) + 2, user_id]):
            monkey.breach(4, f"round {len(rounds) + 1} of {game_id} was played but not stored")


def _has_an_erased_player(game):
    return any(player["user_id"] < 0 and not player["computer"] for player in game["players"])


def _accepted(tap):
    return re.match(r"You flipped [A-E]|You (have|pointed at) [A-E]|Your vote", tap.text or "")


def _flip_faults(taps, user_id, stored):
    toasted = [read(t.data).code for t in taps if read(t.data).screen in _FLIPS and _accepted(t)]
    if toasted and (toasted, user_id) != ([stored["tile"]], stored["flipper"]):
        yield f"flips of {toasted} were toasted, and {stored['tile']} was stored"


def _claim_faults(taps, user_id, stored):
    races = [tap for tap in taps if read(tap.data).screen == "race"]
    # A double tap gets the same toast again.
    toasted = sorted({read(tap.data).code for tap in races if HAS_THE_TILE.match(tap.text or "")})
    silent = [[read(tap.data).code] for tap in races if not tap.answered]
    kept = [claim["tile"] for claim in stored["pointed"] if claim["user_id"] == user_id]
    if not kept and len(toasted) == 1 and _was_outrun(races, stored):
        return
    if kept != toasted and (toasted or kept not in silent):
        yield f"claims of {toasted} were toasted, and {kept} stored"


def _was_outrun(races, stored):
    """A visitor's claim gives way to a quicker visitor's, which is promise 3 in a long game."""
    tap, toast = next((t, found) for t in races if (found := HAS_THE_TILE.match(t.text or "")))
    # The toast gives hundredths.
    ms = float(toast["seconds"]) * 1000 + 10
    rivals = [claim for claim in stored["pointed"] if claim["tile"] == read(tap.data).code]
    return tap.message.chat.is_private and any(claim["ms"] <= ms for claim in rivals)


def _vote_faults(taps, user_id, stored):
    kept = next((vote for vote in stored["votes"] if vote["user_id"] == user_id), {})
    for half, choices in (("shape", list(Shape)), ("colour", list(Colour))):
        # A tap that got no toast may have counted or not.
        possible = {None}
        for tap in taps:
            if (choice := read(tap.data).code) in choices:
                if not tap.answered:
                    possible.add(choice)
                elif _accepted(tap):
                    possible = {choice}
        if kept.get(half) not in possible:
            yield f"the {half} should be {sorted(map(str, possible))}, not {kept.get(half)}"


def _check_answers(monkey):
    for tap in monkey.world.tg.taps.values():
        excused = monkey.was_out(tap.date, tap.date + ANSWER_WINDOW) or monkey.spoilt[tap.id] >= 3
        monkey.figures["taps"] += 1
        monkey.figures["taps that an outage left unanswered"] += not tap.answered and excused
        if not tap.answered and not excused:
            monkey.breach(6, f"{tap.user.first_name}'s tap on {tap.data} was not answered")


async def _check_tidiness(monkey):
    world = monkey.world
    for name, rows in (await left_over(world)).items():
        monkey.breach(5, f"{name} are left waiting: {rows}")
    for board in world.watcher.boards_in(*world.tg.chats.values()):
        if monkey.can_tidy(board):
            monkey.breach(5, f"a board is left in {board.chat.title}: {board.text!r}")
