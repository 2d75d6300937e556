"""Pieces of caption that several screens share."""

from collections.abc import Callable, Sequence

from bot.chat.content import fits_caption
from bot.chat.names import Roster
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, Words, join, lines, paragraphs
from bot.game import waits
from bot.game.board import tile_name
from bot.game.ids import by_seat
from bot.game.scoring import pointing_points
from bot.game.state import Play, Presence, RoundResult
from bot.game.views import Seat


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def score_line(seat: Seat, name: str, words: Words) -> Html:
    gone = seat.presence is not Presence.PLAYING
    return join(
        " · ",
        words.html("score", name=name, score=seat.score),
        words.text("presence", presence=seat.presence) if gone else None,
    )


def score_lines(seats: Sequence[Seat], words: Words) -> Html:
    roster = Roster(seats, words)
    return lines(*(score_line(seat, roster.listed(i), words) for i, seat in by_seat(seats)))


def scores(canvas: Canvas) -> Html:
    return lines(_scores_heading(canvas), score_lines(canvas.view.seats, canvas.words))


def scores_in_brief(canvas: Canvas) -> Html:
    """On one line, for the screens where the board and its buttons must be seen together."""
    seats, words, roster = canvas.view.seats, canvas.words, canvas.roster
    playing = [index for index, seat in by_seat(seats) if seat.presence is Presence.PLAYING]
    return join(" · ", *(score_line(seats[i], roster.listed(i), words) for i in playing))


def headed(canvas: Canvas, *parts: Html | None) -> Html:
    """Somebody may be in several games at once, so every private message names its own."""
    heading = canvas.words.html(
        "private-heading", group=canvas.group, game=canvas.label, round=canvas.view.round
    )
    return paragraphs(heading, *parts)


def go_back(canvas: Canvas) -> Html:
    return canvas.words.html("go-back", group=canvas.group, mode=canvas.view.mode)


def tile_of(canvas: Canvas) -> str:
    assert canvas.view.marked is not None
    return tile_name(canvas.view.marked)


def seconds(canvas: Canvas, length: int) -> int:
    return length * canvas.view.rules.pace // waits.SECOND


def with_reveal(canvas: Canvas, around: Callable[[Html], Html]) -> Html:
    """A caption around the last reveal, or around the scores if there has been none."""
    if (last := canvas.view.last) is None:
        return around(scores(canvas))
    full = around(reveal(canvas, last, brief=False))
    return full if fits_caption(full) else around(reveal(canvas, last, brief=True))


def claims(canvas: Canvas) -> Html:
    """Who pointed where, and how fast."""
    view, words = canvas.view, canvas.words
    assert view.marked is not None
    if not view.claims:
        return words.html("nobody-pointed")
    return lines(
        *(
            words.html(
                "claim-right" if claim.tile == view.marked else "claim-wrong",
                name=canvas.roster.name(claim.seat),
                tile=tile_name(claim.tile),
                time=words.seconds(claim.ms),
                points=signed(pointing_points(claim.tile, view.marked)),
            )
            for claim in view.claims
        )
    )


def reveal(canvas: Canvas, result: RoundResult, *, brief: bool) -> Html:
    """The hidden cookie and everyone's round. `brief` leaves the votes to the picture."""
    tile, cookie = tile_name(result.tile), canvas.cookie(result.hidden)
    hidden = canvas.words.html("reveal", round=result.number, tile=tile, cookie=cookie)
    return lines(hidden, _gains(canvas, result, with_moves=not brief))


def after_last_round(canvas: Canvas) -> Html:
    """For those who missed the reveal. It stays in the chat, so it names no cookie."""
    if (result := canvas.view.last) is None:
        return scores(canvas)
    return lines(_scores_heading(canvas), _gains(canvas, result, with_moves=False))


def _scores_heading(canvas: Canvas) -> Html:
    view = canvas.view
    key = "last-lap" if view.target_reached and view.outcome is None else "scores-heading"
    return canvas.words.html(key, target=view.rules.target)


def _gains(canvas: Canvas, result: RoundResult, *, with_moves: bool) -> Html:
    words, roster = canvas.words, canvas.roster
    plays = {play.seat: play for play in result.plays}
    rows = []
    for index, seat in by_seat(canvas.view.seats):
        row = score_line(seat, roster.listed(index), words)
        if (play := plays.get(index)) is not None:
            row = join(" ", row, f"({signed(play.gain)})")
            row = join(" · ", row, _round_of(canvas, result, play) if with_moves else None)
        elif index == result.flipper:
            row = join(" · ", row, words.text("flipped"))
        rows.append(row)
    if dropped := result.dropped:
        rows.append(words.html("dropped", names=roster.names(dropped), count=len(dropped)))
    return lines(*rows)


def _round_of(canvas: Canvas, result: RoundResult, play: Play) -> str:
    words = canvas.words

    def marked(label: str, right: bool) -> str:
        return f"{label} {'✓' if right else '✗'}"

    if play.tile is not None:
        parts = [
            marked(f"{tile_name(play.tile)} {words.seconds(play.ms)}", play.tile == result.tile)
        ]
    else:
        parts = [words.text("was-beaten" if play.beaten else "declined")]
    if play.shape is not None:
        parts.append(
            marked(words.text("shape", shape=play.shape), play.shape is result.hidden.shape)
        )
    if play.colour is not None:
        colour = words.text("colour", colour=play.colour)
        parts.append(marked(colour, play.colour is result.hidden.colour))
    return ", ".join(parts)
