"""Games and rounds to and from rows.

Values equal to their default are left out, so a default in `bot.game.state` or `match` is part of
the stored format. Changing one, or renaming a field, needs a new `version` and an upgrade here.
"""

from typing import Any, Final

from pydantic import TypeAdapter, ValidationError

from bot.game.deadlines import due_at
from bot.game.state import RoundResult
from bot.service.games.match import Match

VERSION: Final = 1
_MATCH = TypeAdapter(Match)
_ROUND = TypeAdapter(RoundResult)


def load_match(state: str) -> Match:
    try:
        return _MATCH.validate_json(state)
    except ValidationError as error:
        # Pydantic's own message quotes the state, hidden faces and all.
        fields = [problem["loc"] for problem in error.errors()]
        raise ValueError(f"the stored game cannot be read at {fields}") from None


def dump_match(match: Match) -> str:
    return _MATCH.dump_json(match, exclude_defaults=True).decode()


def load_round(result: str) -> RoundResult:
    return _ROUND.validate_json(result)


def dump_round(result: RoundResult) -> str:
    return _ROUND.dump_json(result, exclude_defaults=True).decode()


def game_columns(match: Match, state: str, undelivered: bool) -> dict[str, Any]:
    """The state, and the copies of its fields that are searched on."""
    game = match.game
    return {
        "chat_id": match.place.chat_id,
        "mode": game.mode.value,
        "phase": game.phase.value,
        "started": game.board is not None,
        "running": game.outcome is None,
        "due_at": due_at(game),
        "undelivered": undelivered,
        "finished_at": None if game.outcome is None else game.outcome.at,
        "outage_seen": match.outage_seen,
        "state": state,
    }
