"""Finished games in the public export format."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.game import verdicts
from bot.game.ids import NO_FLIPPER
from bot.game.mode import MODES, mode_of
from bot.game.race import raced_in
from bot.game.state import Game, Player, Pointing, Presence, RoundResult
from bot.service.matches import formats
from bot.service.matches.errors import skipped_if_broken
from bot.service.matches.guests import load_whole
from bot.service.matches.match import Match
from db import games

VERSION = 1


async def finished_games(
    connection: AsyncConnection, every_mode: bool = False
) -> AsyncIterator[dict[str, Any]]:
    """A broken game is left out, with a warning."""
    modes = None if every_mode else {m.category for m in MODES.values() if m.exported_by_default}
    async for game_id, chat_id, state in games.finished(connection, modes=modes):
        exported = None
        with skipped_if_broken(game_id, "the export"):
            stored = await games.rounds_of(connection, game_id)
            rounds = [formats.load(RoundResult, result) for result in stored]
            exported = _game(await load_whole(connection, state), chat_id, rounds)
        if exported is not None:
            yield exported


def _game(match: Match, chat_id: int, rounds: Sequence[RoundResult]) -> dict[str, Any]:
    game, outcome = match.game, match.game.outcome
    assert outcome is not None
    return {
        "version": VERSION,
        "game_id": match.id,
        "chat_id": chat_id,
        "mode": mode_of(game).category,
        "finished_at": f"{datetime.fromtimestamp(outcome.at / 1000, UTC):%Y-%m-%dT%H:%M:%SZ}",
        "termination": outcome.termination,
        "target": None if game.flipper == NO_FLIPPER else game.rules.target,
        "size": game.size.value,
        "family": game.rules.family,
        "winners": [game.players[seat].user_id for seat in outcome.winners],
        "verdict": _verdict(game),
        "players": [_player(player) for player in game.players],
        "rounds": [_round(game, result) for result in rounds],
        "races": [_race(game, result) for result in rounds],
    }


def _verdict(game: Game) -> dict[str, Any] | None:
    if (verdict := game.verdict) is None:
        return None
    results = [
        {"user_id": game.players[seat].user_id, **asdict(result)}
        for seat, result in verdicts.results(game).items()
    ]
    return {"counts": verdict.counts, **asdict(verdict), "results": results}


def _player(player: Player) -> dict[str, Any]:
    # The export format has only three values of `presence`, so other states are extra fields.
    out = player.away or player.presence is Presence.REMOVED
    extras = {
        "away": player.playing and player.away,
        "removed": player.presence is Presence.REMOVED,
        "first_round": player.first_round,
        "boards_in_words": player.listens,
    }
    return {
        "user_id": player.user_id,
        "name": player.name,
        "score": player.score,
        "presence": Presence.DROPPED if out else player.presence,
        "computer": player.level,
    } | {key: value for key, value in extras.items() if value}


def _race(game: Game, result: RoundResult) -> dict[str, Any]:
    """Races are listed apart from `rounds`, whose entries must keep their released shape."""
    players, size = [], mode_of(game).size_in(game, result.number)
    for play in result.plays:
        raced, user_id = raced_in(play, result.tile), game.players[play.seat].user_id
        player = {"user_id": user_id, "result": raced.pointing, "points": raced.points}
        if raced.pointing is Pointing.LATE:
            # `silent` has always included those who pointed too late.
            player |= {"result": Pointing.SILENT, "late": True}
        if play.overdue:
            player["missed_deadline"] = True
        if raced.tile is not None:
            player |= {"tile": size.tile_name(raced.tile), "ms": raced.ms}
            if not raced.took_a_tile:
                player["beaten_by_ms"] = raced.margin
        players.append(player)
    return {"flip": result.flipping, "players": players}


def _round(game: Game, result: RoundResult) -> dict[str, Any]:
    user_ids = [player.user_id for player in game.players]
    size = mode_of(game).size_in(game, result.number)
    return {
        "flipper": None if result.flipper == NO_FLIPPER else user_ids[result.flipper],
        "tile": size.tile_name(result.tile),
        "hidden": {"shape": result.hidden.shape, "colour": result.hidden.colour},
        "pointed": [
            {"user_id": user_ids[play.seat], "tile": size.tile_name(play.tile), "ms": play.ms}
            for play in sorted(result.plays, key=lambda play: (play.ms, not play.first))
            if play.tile is not None
        ],
        "votes": [
            {"user_id": user_ids[play.seat], "shape": play.shape, "colour": play.colour}
            for play in result.plays
            if play.shape or play.colour
        ],
    }
