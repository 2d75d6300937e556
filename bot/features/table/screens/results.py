"""A finished game's places, ratings and points."""

from dataclasses import replace

from bot.chat.screens import record, spoken
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import MEDALS, score_line
from bot.chat.screens.verdicts import was_for_fun
from bot.chat.wording import Html, join, lines
from bot.features.table.rules.state import Unrated
from bot.features.table.rules.view import table
from bot.features.table.screens import details
from bot.game.ids import SeatIndex, by_seat
from bot.game.state import Presence
from bot.game.views import Seat
from bot.service.records import points

PROVISIONAL_MARK = "?"


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{PROVISIONAL_MARK * provisional}"


def winners(canvas: Canvas) -> tuple[SeatIndex, ...]:
    """Only a game that was played to its end, and not for fun, has winners to celebrate."""
    assert canvas.view.outcome is not None
    return () if was_for_fun(canvas.view) else canvas.view.outcome.winners


def by_place(canvas: Canvas) -> list[tuple[SeatIndex, Seat]]:
    """The places and scores that count, followed by those whom the game does not count for."""
    view = canvas.view
    counted = [
        (index, replace(view.seats[index], place=result.place, score=result.score))
        for index, result in view.results.items()
    ]
    others = [(index, seat) for index, seat in by_seat(view.seats) if index not in view.results]
    return [pair for part in (counted, others) for pair in sorted(part, key=lambda p: p[1].place)]


def placings(canvas: Canvas) -> list[list[Html]]:
    """Everybody's place and score, with names that get shorter in each version."""

    def row(index: SeatIndex, seat: Seat, name: str) -> Html:
        mark = spoken.MARK if seat.listens else None
        return score_line(seat, join(" ", _place_of(canvas, index, seat), name, mark), canvas.words)

    return [
        [row(index, seat, called[index]) for index, seat in by_place(canvas)]
        for called in details.namings(canvas)
    ]


def own(canvas: Canvas, seat: SeatIndex) -> list[Html]:
    """What the game changed for one player, in versions that get shorter."""
    view, words = canvas.view, canvas.words
    honour = next((honour for honour in table(view).honours if honour.seat == seat), None)
    award = table(view).awards.get(seat)
    praise = None if award is None else words.html("award-why", award=award)
    if honour is None:
        return [lines(praise, words.html("not-counted-for-you"))]
    if honour.rating is None:
        rating = _why_unrated(canvas, view.seats[seat])
    else:
        change = record.signed(honour.change)
        rating = words.html("own-rating", rating=str(honour.rating), change=change)
    figures = lines(rating, _month_points(canvas, seat))
    titles = words.list_of(words.text(f"achievement-{name}") for name in honour.achievements)
    earned = words.html("own-achievements", titles=titles) if titles else None
    many = words.html("achievements-many") if titles else None
    provisional = words.html("own-rating-is-new") if honour.provisional else None
    return [
        lines(praise, rating, provisional, _month_points(canvas, seat), earned),
        lines(praise, figures, earned),
        lines(figures, earned),
        lines(figures, many),
    ]


def _why_unrated(canvas: Canvas, seat: Seat) -> Html | None:
    unrated = table(canvas.view).unrated
    if unrated in (Unrated.COMPUTER, Unrated.SAME_LINE_UP, Unrated.FAMILY):
        return canvas.words.html("unrated", reason=unrated)
    reason = "late" if seat.late else "words" if seat.listens else "alone"
    return canvas.words.html("unrated", reason=reason)


def _month_points(canvas: Canvas, seat: SeatIndex) -> Html | None:
    view = canvas.view
    if view.rules.family or table(view).alone:
        return None
    seats = [honour.seat for honour in table(view).honours]
    earned = points.earned([view.results[counted].place for counted in seats])
    return canvas.words.html("own-points", points=record.signed(earned[seats.index(seat)]))


def _place_of(canvas: Canvas, index: SeatIndex, seat: Seat) -> str:
    """Medals only where somebody won, and places only where the game counted."""
    if index not in canvas.view.results:
        return ""
    if winners(canvas) and seat.presence is Presence.PLAYING and seat.place <= len(MEDALS):
        return MEDALS[seat.place - 1]
    return f"{seat.place}."
