"""The stored format of games and rounds, written out in full.

Every key, spelling and default of the JSON is here, and none is taken from the classes, so a change
to them fails at import instead of changing what a stored game means. A field that old games lack
needs only a line with its default. Any other change needs a new `VERSION` and a step in `UPGRADES`.
"""

import json
from collections.abc import Callable
from typing import Any, Final

from bot.game import state, waits
from bot.game.board import Board, Colour, Cookie, Shape
from bot.game.guests import Guest, Progress
from bot.game.modes.daily import state as daily
from bot.game.modes.live.breaks import Breaks
from bot.game.modes.party.state import Party
from bot.service.games import match
from bot.service.games.schema import (
    BOOL,
    INT,
    TEXT,
    Codec,
    blank,
    by_number,
    choice,
    default,
    exactly,
    list_of,
    nullable,
    one_of,
    optional,
    pair,
    record,
    tuple_of,
)

Json = dict[str, Any]

VERSION: Final = 2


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


UPGRADES: dict[int, Callable[[Json], None]] = {1: _from_format_1}
"""By version: what turns a game stored in it into one of the next."""

_ZERO, _FALSE = default(INT, 0), default(BOOL, False)
_SHAPE = choice(Shape, "heart star circle square")
_COLOUR = choice(Colour, "blue red yellow green")
_COOKIE = record(Cookie, {"shape": _SHAPE, "colour": _COLOUR})
_POINTING = choice(state.Pointing, "found wrong beaten spared passed silent away unrecorded")
_FLIPPING = default(
    choice(state.Flipping, "chosen timed_out flipper_gone bot unrecorded"),
    state.Flipping("unrecorded"),
)
_SEATS = default(tuple_of(INT), ())

_PLAY = record(
    state.Play,
    {
        "seat": INT,
        "tile": nullable(INT),
        "ms": INT,
        "estimated": BOOL,
        "beaten": BOOL,
        "shape": nullable(_SHAPE),
        "colour": nullable(_COLOUR),
        "gain": INT,
        "score": INT,
        "pointing": default(_POINTING, state.Pointing("unrecorded")),
        "missed": optional(INT),
        "margin": _ZERO,
        "first": _FALSE,
    },
)
_ROUND = record(
    state.RoundResult,
    {
        "number": INT,
        "flipper": INT,
        "tile": INT,
        "hidden": _COOKIE,
        "plays": tuple_of(_PLAY),
        "dropped": _SEATS,
        "flipping": _FLIPPING,
        "warned": _SEATS,
        "went_away": _SEATS,
    },
)
_WAIT = record(
    waits.Wait,
    {
        "length": INT,
        "deadline": INT,
        "started": optional(INT),
        "sent": optional(INT),
        "early": optional(INT),
        "outage": optional(record(waits.Outage, {"start": INT, "end": INT})),
        "moved": _ZERO,
    },
)
_RULES = record(
    state.Rules,
    {
        "target": default(INT, 16),
        "seats": default(INT, 4),
        "equal_turns": _FALSE,
        "pace": default(INT, 1),
        "wait_hours": default(INT, 24),
        "every_finder": _FALSE,
    },
)
_PLAYER = record(
    state.Player,
    {
        "user_id": INT,
        "name": TEXT,
        "score": default(INT, 2),
        "presence": default(
            choice(state.Presence, "playing left dropped removed"), state.Presence("playing")
        ),
        "youngest": _FALSE,
        "idle_rounds": _ZERO,
        "rounds_before_going": optional(INT),
        "asked_to_stop_in": optional(INT),
        "level": optional(choice(state.Level, "easy normal hard")),
        "memory": default(tuple_of(nullable(_COOKIE)), ()),
        "away": _FALSE,
        "first_round": _ZERO,
        "late": _FALSE,
        "removal_asked": default(tuple_of(pair(INT, INT)), ()),
    },
)
_VISIT = record(
    state.Visit,
    {
        "stage": default(
            choice(state.Stage, "invited look eyes_closed race ballot"), state.Stage("invited")
        ),
        "wait": optional(_WAIT),
        "begun_at": optional(INT),
        "attempt": _ZERO,
        "remind_at": optional(INT),
        "reminded": _FALSE,
        "next_flip": optional(INT),
        "looked": _ZERO,
    },
)
_INTENT = record(state.Intent, {"at": INT, "tile": optional(INT), "cookie": optional(_COOKIE)})
_TURN = record(
    state.Turn,
    {
        "acted": _FALSE,
        "ready": _FALSE,
        "prompted": _FALSE,
        "tile": optional(INT),
        "ms": _ZERO,
        "stamp": _ZERO,
        "estimated": _FALSE,
        "shape": optional(_SHAPE),
        "colour": optional(_COLOUR),
        "intent": optional(_INTENT),
        "visit": blank(_VISIT),
        "no_tile": optional(_POINTING),
        "missed": optional(INT),
        "margin": _ZERO,
        "flipping": _FLIPPING,
        "seen": _FALSE,
        "votes_in_private": _FALSE,
        "order": _ZERO,
    },
)
_TERMINATION = choice(
    state.Termination, "won too_few_players stopped lobby_closed chat_unreachable"
)
_CAUSE = choice(state.Cause, "time_ran_out everyone_left removal bot_removed")
_OUTCOME = record(
    state.Outcome,
    {"termination": _TERMINATION, "at": INT, "winners": _SEATS, "cause": optional(_CAUSE)},
)
_DOOR = record(
    state.Door,
    {
        "invited": default(tuple_of(pair(INT, TEXT)), ()),
        "barred": default(tuple_of(INT), ()),
        "opener": optional(INT),
    },
)
_BREAKS = record(Breaks, {"pauses": _ZERO, "asked_by": optional(INT), "ended": _ZERO})
_PROGRESS = record(
    Progress,
    {
        "seat": INT,
        "finds": _ZERO,
        "find_ms": _ZERO,
        "place": optional(INT),
        "climbed": _ZERO,
        "last": optional(_PLAY),
    },
)
_GUEST = record(Guest, {"player": _PLAYER, "turn": blank(_TURN), "progress": _PROGRESS})
_PARTY = record(
    Party,
    {
        "entered": _ZERO,
        "gone": _ZERO,
        "claims": _ZERO,
        "latest_ms": _ZERO,
        "heard_in": _ZERO,
        "progress": default(tuple_of(_PROGRESS), ()),
    },
)
_MARKS = tuple_of(record(daily.Mark, {"found": nullable(BOOL), "shape": BOOL, "colour": BOOL}))
_STANDING = record(
    daily.Standing,
    {"streak": INT, "place": INT, "players": INT, "next_at": optional(INT), "zone": optional(TEXT)},
)
_SHEET = record(
    daily.Sheet,
    {"number": INT, "marks": default(_MARKS, ()), "ms": _ZERO, "standing": optional(_STANDING)},
)
_PUZZLE = record(
    daily.Puzzle,
    {
        "sheet": _SHEET,
        "flips": tuple_of(INT),
        "closes_at": INT,
        "entered_at": _ZERO,
        "looked": _ZERO,
        "unwatched": _FALSE,
        "returns": _ZERO,
    },
)
_MODE_STATES = {"live": _BREAKS, "party": _PARTY, "daily": _PUZZLE}
_GAME = record(
    state.Game,
    {
        "mode": choice(state.Mode, "live long party daily"),
        "rules": _RULES,
        "players": tuple_of(_PLAYER),
        "phase": choice(
            state.Phase, "lobby study flip point vote visits reveal paused deserted ended"
        ),
        "wait": nullable(_WAIT),
        "practice": _FALSE,
        "lobby_revision": _ZERO,
        "board": optional(record(Board, {"up": tuple_of(_COOKIE), "down": tuple_of(_COOKIE)})),
        "round": _ZERO,
        "first_flipper": _ZERO,
        "flipper": _ZERO,
        "flipped": optional(INT),
        "turns": default(tuple_of(_TURN), ()),
        "covered": _FALSE,
        "target_reached": _FALSE,
        "last": optional(_ROUND),
        "outcome": optional(_OUTCOME),
        "mode_state": optional(one_of(_MODE_STATES)),
        "door": blank(_DOOR),
    },
)
_POSTED = record(
    match.Posted,
    {
        "chat_id": INT,
        "message_id": INT,
        "slot": TEXT,
        "picture": optional(TEXT),
        "showing": optional(TEXT),
        "board": optional(INT),
        "undeletable": _FALSE,
        "protected": default(BOOL, True),
        "unanswered": optional(TEXT),
        "drawn_at": _ZERO,
    },
)
_DISPLAY = record(
    match.Display,
    {
        "current": optional(_POSTED),
        "stale": default(list_of(_POSTED), []),
        "repost": _FALSE,
        "refused": optional(TEXT),
        "buried": _FALSE,
        "vacated": optional(TEXT),
        "refusing": _FALSE,
        "extensions": _ZERO,
    },
)
_HONOUR = record(
    match.Honour,
    {
        "seat": INT,
        "rating": optional(INT),
        "change": _ZERO,
        "provisional": _FALSE,
        "achievements": default(tuple_of(TEXT), ()),
    },
)
_PLACE = record(
    match.Place,
    {
        "chat_id": INT,
        "thread_id": optional(INT),
        "title": default(TEXT, ""),
        "link": optional(TEXT),
    },
)
_MATCH = record(
    match.Match,
    {
        "version": exactly(VERSION),
        "id": TEXT,
        "place": _PLACE,
        "language": TEXT,
        "secret": TEXT,
        "game": _GAME,
        "outage_seen": INT,
        "displays": default(by_number(_DISPLAY), {}),
        "honours": default(tuple_of(_HONOUR), ()),
        "unrated": optional(choice(match.Unrated, "computer same-line-up unfinished")),
        "asked_for_rights": _FALSE,
        "ends_in_words": _FALSE,
        "told": _SEATS,
        "told_of_trouble": _FALSE,
    },
)

_MATCHES, _ROUNDS, _GUESTS = Codec.of(_MATCH), Codec.of(_ROUND), Codec.of(_GUEST)
_MARKS_ALONE = Codec.of(_MARKS)
_CURRENT = f'{{"version":{VERSION},'


def load_match(state: str) -> match.Match:
    """Raises ValueError if it is no game of this version or an earlier one."""
    loaded: match.Match = _MATCHES.load(state if state.startswith(_CURRENT) else _upgraded(state))
    return loaded


def dump_match(match: match.Match) -> str:
    return _MATCHES.dump(match)


def load_round(result: str) -> state.RoundResult:
    """Rounds have no version, and are never rewritten: they only gain fields with defaults."""
    loaded: state.RoundResult = _ROUNDS.load(result)
    return loaded


def dump_round(result: state.RoundResult) -> str:
    return _ROUNDS.dump(result)


def load_guest(stored: str) -> Guest:
    """Like rounds, guests have no version and only gain fields."""
    loaded: Guest = _GUESTS.load(stored)
    return loaded


def dump_guest(guest: Guest) -> str:
    return _GUESTS.dump(guest)


def load_marks(stored: str) -> tuple[daily.Mark, ...]:
    loaded: tuple[daily.Mark, ...] = _MARKS_ALONE.load(stored)
    return loaded


def dump_marks(marks: tuple[daily.Mark, ...]) -> str:
    return _MARKS_ALONE.dump(marks)


def _upgraded(stored: str) -> str:
    try:
        data = json.loads(stored)
        while data["version"] in UPGRADES:
            UPGRADES[data["version"]](data)
            data["version"] += 1
    except (ValueError, LookupError, TypeError):
        raise ValueError("the stored game cannot be read as any earlier version") from None
    return json.dumps(data)
