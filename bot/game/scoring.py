"""Points for a round, and places at the end. Every mode scores here."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from bot.game.board import Cookie
from bot.game.ids import SeatIndex, by_seat
from bot.game.race import entrants, race_among
from bot.game.state import Game, Play, Player, Pointing, Presence, RoundResult, Turn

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
        gain = raced.points + RIGHT_HALF * halves_right(turn, hidden)
        if doubled := turn.doubled and gain > 0:
            gain *= 2
        plays.append(
            Play(
                seat=raced.seat,
                tile=raced.tile if raced.took_a_tile else None,
                ms=turn.ms,
                estimated=turn.estimated,
                beaten=beaten,
                shape=turn.shape,
                colour=turn.colour,
                gain=gain,
                score=player.score + gain,
                pointing=raced.pointing,
                missed=raced.tile if beaten else None,
                margin=raced.margin,
                first=raced.first,
                nothing_to_lose=raced.nothing_to_lose,
                overdue=turn.overdue,
                doubled=doubled,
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


def took_part(game: Game, player: Player) -> bool:
    """A player took part only if they were in the game for at least one scored round."""
    until = game.rounds_scored if player.rounds_before_going is None else player.rounds_before_going
    return until >= max(1, player.first_round)


def places_that_count(game: Game) -> dict[SeatIndex, int]:
    """Leave out those who took no part or were removed. They are ahead of nobody."""
    players = tuple(
        player if took_part(game, player) else replace(player, presence=Presence.REMOVED)
        for player in game.players
    )
    return {
        seat: place
        for seat, place in by_seat(places(players))
        if players[seat].presence is not Presence.REMOVED
    }


def places_by(standings: Sequence[tuple[int, ...]]) -> list[int]:
    """The highest is first, and equals share a place."""
    rising = sorted(standings)
    return [1 + len(rising) - bisect_right(rising, own) for own in standings]
