"""Pieces of caption that several screens share."""

from collections.abc import Sequence

from bot.chat.names import Roster
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, Words, join, lines
from bot.game.board import tile_name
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
    return lines(*(score_line(seat, roster.listed(i), words) for i, seat in enumerate(seats)))


def scores(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    key = "last-lap" if view.target_reached and view.outcome is None else "scores-heading"
    return lines(words.html(key, target=view.rules.target), score_lines(view.seats, words))


def private_heading(canvas: Canvas) -> Html:
    """Somebody may be in several games at once, so every private message names its own."""
    return canvas.words.html(
        "private-heading", group=canvas.group, game=canvas.label, round=canvas.view.round
    )


def hint(canvas: Canvas, key: str) -> Html | None:
    return canvas.words.html(key) if canvas.view.practice and canvas.view.round <= 1 else None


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
    view, words, roster = canvas.view, canvas.words, canvas.roster
    plays = {play.seat: play for play in result.plays}
    rows = []
    for index, seat in enumerate(view.seats):
        row = score_line(seat, roster.listed(index), words)
        if (play := plays.get(index)) is not None:
            row = join(" ", row, f"({signed(play.gain)})")
            row = join(" · ", row, None if brief else _round_of(canvas, result, play))
        elif index == result.flipper:
            row = join(" · ", row, words.text("flipped"))
        rows.append(row)
    hidden = words.html(
        "reveal",
        round=result.number,
        tile=tile_name(result.tile),
        cookie=canvas.cookie(result.hidden),
    )
    dropped = None
    if result.dropped:
        dropped = words.html(
            "dropped", names=roster.names(result.dropped), count=len(result.dropped)
        )
    return lines(hidden, *rows, dropped)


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
