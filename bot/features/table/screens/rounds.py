"""Putting a table's round into words: who flipped, and who pointed where."""

from bot.chat.screens.canvas import Canvas
from bot.chat.screens.record import race_of, round_of, signed
from bot.chat.wording import Html, Words, join, lines
from bot.features.table.rules.view import table
from bot.game.race import Raced
from bot.game.state import Flipping, Pointing

_MARKS = {Pointing.FOUND: "✅", Pointing.WRONG: "❌", Pointing.BEATEN: "⏱", Pointing.SPARED: "😅"}


def flip_note(canvas: Canvas) -> Html | None:
    """Only if the tile was not the flipper's own choice."""
    view = canvas.view
    return (
        canvas.words.html("i-flipped", why=table(view).flipping)
        if table(view).flipped_by_bot
        else None
    )


def flipper_did(words: Words, flipping: Flipping) -> str:
    return words.text("flipper-did", how=flipping)


def claims(canvas: Canvas) -> tuple[Html, ...]:
    """Who pointed where, from the fullest telling to the shortest."""
    words, roster = canvas.words, canvas.roster
    pointed = [raced for raced in canvas.view.race if raced.tile is not None]
    if not pointed:
        return (words.html("nobody-pointed"),)

    def in_full(raced: Raced) -> Html:
        assert raced.tile is not None
        mark, name = _MARKS[raced.pointing], roster.name(raced.seat)
        if not raced.took_a_tile:
            return join(" ", mark, f"{name}:", race_of(words, raced, canvas.size))
        time, points = words.seconds(raced.ms), signed(raced.points)
        return words.html(
            "claim",
            mark=mark,
            name=name,
            tile=canvas.size.tile_name(raced.tile),
            time=time,
            points=points,
        )

    def briefly(by_name: bool) -> Html:
        who = roster.names if by_name else roster.marks
        groups = {
            mark: [r.seat for r in pointed if r.pointing is kind] for kind, mark in _MARKS.items()
        }
        return join(" · ", *(f"{mark} {who(seats)}" for mark, seats in groups.items() if seats))

    return lines(*map(in_full, pointed)), briefly(by_name=True), briefly(by_name=False)


def own_result(canvas: Canvas) -> Html | None:
    """The viewer's part in the last round, for their private chat."""
    view, words, result = canvas.view, canvas.words, canvas.view.last
    if result is None or view.viewer is None:
        return None
    play = next((play for play in result.plays if play.seat == view.viewer), None)
    if play is not None:
        did, gain = round_of(words, result, play, canvas.size, name_the_vote=False), play.gain
    elif view.viewer == result.flipper:
        did, gain = flipper_did(words, result.flipping), 0
    else:
        return None
    score = view.seats[view.viewer].score
    return words.html("own-result", round=result.number, did=did, gain=signed(gain), score=score)
