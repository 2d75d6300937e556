"""Points for a round, and places at the end. Both modes score here."""

from bot.game.board import Cookie
from bot.game.ids import SeatIndex, by_seat
from bot.game.state import Game, Play, Player, RoundResult, Turn

RIGHT_TILE, WRONG_TILE, RIGHT_HALF = 2, -1, 1


def pointing_points(pointed: int | None, flipped: int) -> int:
    if pointed is None:
        return 0
    return RIGHT_TILE if pointed == flipped else WRONG_TILE


def halves_right(vote: Turn | Play, hidden: Cookie) -> int:
    return (vote.shape is hidden.shape) + (vote.colour is hidden.colour)


def score_round(game: Game) -> RoundResult:
    assert game.flipped is not None
    hidden = game.tiles.down[game.flipped]
    # In a live game rivals never share a tile. In a long one the shortest time takes it.
    takers: dict[int | None, SeatIndex] = {}
    for seat, turn in sorted(by_seat(game.turns), key=lambda pair: (pair[1].ms, pair[1].stamp)):
        takers.setdefault(turn.tile, seat)

    plays = []
    for seat, (player, turn) in by_seat(zip(game.players, game.turns, strict=True)):
        # Moves made before leaving still count: they may have kept a rival off a tile.
        if seat == game.flipper or not (player.playing or turn.acted):
            continue
        beaten = turn.tile is not None and takers[turn.tile] != seat
        tile = None if beaten else turn.tile
        score = max(0, player.score + pointing_points(tile, game.flipped))
        score += RIGHT_HALF * halves_right(turn, hidden)
        plays.append(
            Play(
                seat=seat,
                tile=tile,
                ms=turn.ms,
                estimated=turn.estimated,
                beaten=beaten,
                shape=turn.shape,
                colour=turn.colour,
                gain=score - player.score,
                score=score,
            )
        )
    return RoundResult(game.round, game.flipper, game.flipped, hidden, tuple(plays))


def places(players: tuple[Player, ...]) -> list[int]:
    """Each seat's place. Equal scores share one, and all who left share the last."""
    scores = [player.score for player in players if player.playing]
    return [
        1 + sum(score > player.score or not player.playing for score in scores)
        for player in players
    ]
