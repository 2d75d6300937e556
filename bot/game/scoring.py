"""Points for a round, and places at the end. Every mode scores here."""

from bisect import bisect_right
from collections.abc import Sequence

from bot.game.board import Cookie
from bot.game.race import entrants, race_among
from bot.game.state import Game, Play, Player, Pointing, RoundResult, Turn

RIGHT_HALF = 1


def halves_right(vote: Turn | Play, hidden: Cookie) -> int:
    return (vote.shape is hidden.shape) + (vote.colour is hidden.colour)


def score_round(game: Game) -> RoundResult:
    assert game.flipped is not None
    hidden = game.tiles.down[game.flipped]
    plays = []
    for raced in sorted(race_among(game, entrants(game)), key=lambda raced: raced.seat):
        player, turn = game.players[raced.seat], game.turns[raced.seat]
        beaten = raced.pointing in (Pointing.BEATEN, Pointing.SPARED)
        score = max(0, player.score + raced.points) + RIGHT_HALF * halves_right(turn, hidden)
        plays.append(
            Play(
                seat=raced.seat,
                tile=raced.tile if raced.took_a_tile else None,
                ms=turn.ms,
                estimated=turn.estimated,
                beaten=beaten,
                shape=turn.shape,
                colour=turn.colour,
                gain=score - player.score,
                score=score,
                pointing=raced.pointing,
                missed=raced.tile if beaten else None,
                margin=raced.margin,
                first=raced.first,
            )
        )
    return RoundResult(
        game.round, game.flipper, game.flipped, hidden, tuple(plays), (), game.flipping
    )


def places(players: tuple[Player, ...]) -> list[int]:
    """Rank by score. An absent player cannot be first, and all who left share last place."""
    best = max((player.score for player in players if player.present), default=None)

    def standing(player: Player) -> tuple[bool, bool, int]:
        if not player.playing:
            return False, False, 0
        return True, player.present and player.score == best, player.score

    return places_by([standing(player) for player in players])


def places_by(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """The highest is first, and equals share a place."""
    rising = sorted(standings)
    return [1 + len(rising) - bisect_right(rising, own) for own in standings]
