"""Pieces of caption that several screens share."""

from collections.abc import Callable
from enum import Enum, auto

from bot.chat import names
from bot.chat.content import fits_caption, lines_on_a_phone
from bot.chat.screens import record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.record import race_of, round_of, signed
from bot.chat.screens.scores import score_lines, standing_of
from bot.chat.screens.verdicts import for_fun_note
from bot.chat.wording import Html, join, lines, paragraphs
from bot.features.table.rules.view import table
from bot.game.ids import SeatIndex, by_seat
from bot.game.mode import MODES
from bot.game.race import Raced
from bot.game.state import Flipping, Pointing, Presence, RoundResult
from bot.game.views import Seat

LONGEST_TITLE_ON_ONE_LINE = 13
MOST_LINES_UNDER_A_REVEAL = 14
_MARKS = {Pointing.FOUND: "✅", Pointing.WRONG: "❌", Pointing.BEATEN: "⏱", Pointing.SPARED: "😅"}


class _Detail(Enum):
    EVERYTHING = auto()
    THE_RACE = auto()
    THE_POINTS = auto()


def scores(canvas: Canvas) -> Html:
    return lines(_scores_heading(canvas), score_lines(canvas.view.seats, canvas.words))


def headed(canvas: Canvas, *parts: Html | None) -> Html:
    """Somebody may be in several games at once, so every private message names its own."""
    words, group, label = canvas.words, canvas.group, canvas.label
    if not canvas.cue.round:
        return paragraphs(words.html("games-line", group=group, game=label), *parts)
    heading = words.html("private-heading", group=group, game=label, round=canvas.cue.round)
    return paragraphs(heading, *parts)


def tightly_headed(canvas: Canvas, *parts: Html | None) -> Html:
    """For a race or a ballot, where every line pushes the board's top row off a phone's screen."""
    group = names.shown(canvas.title, LONGEST_TITLE_ON_ONE_LINE)
    heading = canvas.words.html(
        "private-heading", group=group, game=canvas.tag, round=canvas.cue.round
    )
    return lines(heading, *parts)


def go_back(canvas: Canvas) -> Html:
    return canvas.words.html("go-back", group=canvas.group, mode=MODES[canvas.view.mode].category)


def with_reveal(canvas: Canvas, around: Callable[[Html], Html]) -> Html:
    """A caption around the last reveal, or around the scores if there has been none."""
    if (last := canvas.view.last) is None:
        return around(scores(canvas))
    tile, cookie = canvas.size.tile_name(last.tile), canvas.cookie(last.hidden)
    hidden = canvas.words.html("reveal", round=last.number, tile=tile, cookie=cookie)

    def caption(detail: _Detail) -> Html:
        return around(lines(hidden, _gains(canvas, last, detail)))

    full = caption(_Detail.EVERYTHING)
    # The picture has the moves too, and a long caption would push its board off a phone's screen.
    if fits_caption(full) and lines_on_a_phone(full) <= MOST_LINES_UNDER_A_REVEAL:
        return full
    races = caption(_Detail.THE_RACE)
    return races if fits_caption(races) else caption(_Detail.THE_POINTS)


def after_last_round(canvas: Canvas) -> Html:
    """Show the last round's points. This text stays in the chat, so it names no cookie."""
    if (result := canvas.view.last) is None:
        return scores(canvas)
    return lines(_scores_heading(canvas), _gains(canvas, result, _Detail.THE_POINTS))


def absences(canvas: Canvas) -> Html:
    """Who is about to be counted away, who just has been, and what a removal has settled."""
    view, words, roster = canvas.view, canvas.words, canvas.roster
    if view.last is None or view.outcome is not None:
        return Html("")
    seats = view.seats
    warned = [
        s for s in view.last.warned if seats[s].idle and seats[s].presence is Presence.PLAYING
    ]
    away = [s for s in view.last.went_away if seats[s].away]
    return lines(
        words.html("warned", names=roster.briefly(warned), round=view.last.number)
        if warned
        else None,
        words.html("went-away", names=roster.briefly(away), count=len(away)) if away else None,
        for_fun_note(view, words),
    )


def own_warning(canvas: Canvas) -> Html | None:
    view = canvas.view
    if view.viewer is None or view.outcome is not None or not view.seats[view.viewer].idle:
        return None
    return canvas.words.html("you-are-away" if view.seats[view.viewer].away else "you-are-warned")


def _scores_heading(canvas: Canvas) -> Html:
    view = canvas.view
    key = "last-lap" if table(view).target_reached and view.outcome is None else "scores-heading"
    return canvas.words.html(key, target=view.rules.target)


def _gains(canvas: Canvas, result: RoundResult, detail: _Detail) -> Html:
    words, roster = canvas.words, canvas.roster
    plays = {play.seat: play for play in result.plays}

    def row(index: SeatIndex, seat: Seat) -> Html:
        score = words.html("score", name=roster.listed(index), score=seat.score)
        did, standing = None, standing_of(seat, words)
        if (play := plays.get(index)) is not None:
            score = join(" ", score, f"({record.signed(play.gain)})")
            if detail is _Detail.EVERYTHING:
                did = record.round_of(words, result, play, canvas.size, name_the_vote=True)
            elif detail is _Detail.THE_RACE:
                did = record.scored_race_of(words, result, play, canvas.size)
        elif index == result.flipper:
            did = words.text("flipper-did", how=result.flipping)
        elif standing is None:
            did = words.text("just-joined")
        return join(" · ", score, did, None if standing == did else standing)

    rows = [row(index, seat) for index, seat in by_seat(canvas.view.seats)]
    if dropped := result.dropped:
        rows.append(words.html("dropped", names=roster.names(dropped), count=len(dropped)))
    return lines(*rows)


def flip_note(canvas: Canvas) -> Html | None:
    """Say why the bot chose the tile. Return None if the flipper chose it."""
    own = table(canvas.view)
    if not own.flipped_by_bot:
        return None
    removed = canvas.view.seats[canvas.view.flipper].presence is Presence.REMOVED
    if removed and own.flipping is Flipping.FLIPPER_GONE:
        return canvas.words.html("i-flipped-for-the-removed")
    return canvas.words.html("i-flipped", why=own.flipping)


def claims(canvas: Canvas) -> tuple[Html, ...]:
    """Return several captions of who pointed where, from the longest to the shortest."""
    words, roster = canvas.words, canvas.roster
    pointed = [raced for raced in canvas.view.race if raced.tile is not None]
    if not pointed:
        return (words.html("nobody-pointed"),)

    def in_full(raced: Raced) -> Html:
        assert raced.tile is not None
        mark, name = _MARKS[raced.pointing], roster.name(raced.seat)
        if not raced.took_a_tile:
            return join(" ", mark, f"{name}:", race_of(words, raced, canvas.size))
        time = words.seconds(raced.ms)
        points = words.text("nothing-to-lose") if raced.nothing_to_lose else signed(raced.points)
        tile = canvas.size.tile_name(raced.tile)
        return words.html("claim", mark=mark, name=name, tile=tile, time=time, points=points)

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
        did, gain = words.text("flipper-did", how=result.flipping), 0
    else:
        return None
    score = view.seats[view.viewer].score
    return words.html("own-result", round=result.number, did=did, gain=signed(gain), score=score)
