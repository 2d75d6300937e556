"""The players' scores in a caption."""

from collections.abc import Sequence

from bot.chat.names import Roster
from bot.chat.wording import Html, Words, join, lines
from bot.game.ids import by_seat
from bot.game.state import Game, Presence
from bot.game.views import Seat, seats_of

MEDALS = "🥇🥈🥉"


def standing_of(seat: Seat, words: Words) -> str | None:
    """A word such as "away" or "left", for a player who is not present."""
    if seat.presence is not Presence.PLAYING or seat.away:
        return words.text("presence", presence="away" if seat.away else seat.presence)
    return None


def score_line(seat: Seat, name: str, words: Words) -> Html:
    return join(" · ", words.html("score", name=name, score=seat.score), standing_of(seat, words))


def score_lines(seats: Sequence[Seat], words: Words) -> Html:
    roster = Roster(seats, words)
    return lines(*(score_line(seat, roster.listed(i), words) for i, seat in by_seat(seats)))


def scores_of(game: Game, words: Words) -> Html:
    return score_lines(seats_of(game), words)
