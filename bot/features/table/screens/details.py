"""What a screen leaves to its picture, as plain text for an alert. A screen reader can read it."""

from collections.abc import Iterable, Iterator
from itertools import chain

from bot.art.glyphs import drawable_name
from bot.chat import names
from bot.chat.content import length, plain
from bot.chat.receiving.answers import LONGEST_TOAST
from bot.chat.screens import record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import standing_of
from bot.chat.wording import Html, join, lines
from bot.features.table.rules.view import table
from bot.game.ids import SeatIndex, by_seat
from bot.game.screens import Screen
from bot.game.state import RoundResult
from bot.game.views import Seat

SHORT_NAME = 8
_WITH_THE_COOKIE = (Screen.REVEAL, Screen.STUDY, Screen.WAITING, Screen.LOOK)


def first_that_fits(texts: Iterable[Html]) -> str:
    """The texts go from the fullest to the shortest."""
    for text in texts:
        if length(plain(text)) <= LONGEST_TOAST:
            break
    return names.shortened(plain(text), LONGEST_TOAST)


def namings(canvas: Canvas) -> Iterator[list[str]]:
    """Every seat's name in full, then shortened, and then as only its number."""
    roster, seats = canvas.roster, [seat for seat, _ in by_seat(canvas.view.seats)]
    # A name that cannot be drawn is only a number in the picture, so it needs that number here.
    drawn = [drawable_name(roster.badge(seat).name, "") for seat in seats]
    yield [roster.name(seat) if drawn[seat] else roster.listed(seat) for seat in seats]
    yield [f"{roster.marks([s])} {names.shown(roster.badge(s).name, SHORT_NAME)}" for s in seats]
    yield [roster.marks([seat]) for seat in seats]


def of_round(canvas: Canvas, reader: SeatIndex | None) -> str:
    """Everybody's score and moves. If that is too long, only the reader's moves, or none."""
    words, last = canvas.words, canvas.view.last
    heading = _target(canvas)
    # The cookie is named only beside its picture, as the tile may be flipped back later.
    if named := last is not None and canvas.view.screen in _WITH_THE_COOKIE:
        assert last is not None
        heading = canvas.what_was_under("details-under", last)

    def row(index: SeatIndex, seat: Seat, name: str, with_moves: bool) -> Html:
        score = words.html("score", name=name, score=seat.score)
        gains = [
            f"({record.signed(p.gain)})" for p in (last.plays if last else ()) if p.seat == index
        ]
        did = _did(canvas, last, index, named) if last and with_moves else None
        standing = standing_of(seat, words)
        return join(" · ", join(" ", score, *gains), did, None if standing == did else standing)

    full, *shorter = namings(canvas)
    seats = list(by_seat(canvas.view.seats))
    attempts = [(full, True), *((called, False) for called in (full, *shorter))]
    texts = (
        lines(heading, *(row(i, seat, called[i], everyone or i == reader) for i, seat in seats))
        for called, everyone in attempts
    )
    scores = (words.html("score", name=shorter[-1][i], score=seat.score) for i, seat in seats)
    return first_that_fits(chain(texts, [lines(heading, *scores)]))


def how_to_play(canvas: Canvas) -> str:
    return first_that_fits([join(" ", canvas.words.html("lobby-how"), _target(canvas))])


def _target(canvas: Canvas) -> Html:
    if canvas.view.rules.family:
        return canvas.words.html("target-family", rounds=table(canvas.view).last_round)
    return canvas.words.html("lobby-target", target=canvas.view.rules.target)


def _did(canvas: Canvas, result: RoundResult, seat: SeatIndex, name_the_vote: bool) -> str | None:
    words = canvas.words
    for play in result.plays:
        if play.seat == seat:
            return record.round_of(words, result, play, canvas.size, name_the_vote=name_the_vote)
    if seat == result.flipper:
        return words.text("flipper-did", how=result.flipping)
    return None if standing_of(canvas.view.seats[seat], words) else words.text("just-joined")
