"""Putting a round's record into words: who flipped, and what became of each racer."""

from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, Words, join, lines
from bot.game.board import tile_name
from bot.game.race import Raced, raced_in
from bot.game.state import Flipping, Play, Pointing, RoundResult

_MARKS = {Pointing.FOUND: "✅", Pointing.WRONG: "❌", Pointing.BEATEN: "⏱", Pointing.SPARED: "😅"}
SHORTEST_MARGIN = 10


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def flip_note(canvas: Canvas) -> Html | None:
    """Only if the tile was not the flipper's own choice."""
    view = canvas.view
    return canvas.words.html("i-flipped", why=view.flipping) if view.flipped_by_bot else None


def flipper_did(words: Words, flipping: Flipping) -> str:
    return words.text("flipper-did", how=flipping)


def race_of(words: Words, raced: Raced) -> str:
    if raced.tile is None:
        return words.text("raced-no-tile", result=raced.pointing)
    tile = tile_name(raced.tile)
    if raced.took_a_tile:
        time = words.seconds(raced.ms)
        key = "raced-first" if raced.first else "raced-took"
        return words.text(key, tile=tile, time=time, mark=_tick(raced.pointing is Pointing.FOUND))
    return words.text(
        "raced-second", result=raced.pointing, tile=tile, time=margin(words, raced.margin)
    )


def margin(words: Words, ms: int) -> str:
    return words.text("split-second") if ms < SHORTEST_MARGIN else words.seconds(ms)


def round_of(words: Words, result: RoundResult, play: Play, *, name_the_vote: bool) -> str:
    """What stays in a chat must name no cookie, and a right vote would."""
    parts = [race_of(words, raced_in(play, result.tile))]
    if play.shape is not None:
        shape = words.text("shape", shape=play.shape) if name_the_vote else words.text("half-shape")
        parts.append(f"{shape} {_tick(play.shape is result.hidden.shape)}")
    if play.colour is not None:
        colour = (
            words.text("colour", colour=play.colour) if name_the_vote else words.text("half-colour")
        )
        parts.append(f"{colour} {_tick(play.colour is result.hidden.colour)}")
    return ", ".join(parts)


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
            return join(" ", mark, f"{name}:", race_of(words, raced))
        time, points = words.seconds(raced.ms), signed(raced.points)
        return words.html(
            "claim", mark=mark, name=name, tile=tile_name(raced.tile), time=time, points=points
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
        did, gain = round_of(words, result, play, name_the_vote=False), play.gain
    elif view.viewer == result.flipper:
        did, gain = flipper_did(words, result.flipping), 0
    else:
        return None
    score = view.seats[view.viewer].score
    return words.html("own-result", round=result.number, did=did, gain=signed(gain), score=score)


def _tick(right: bool) -> str:
    return "✓" if right else "✗"
