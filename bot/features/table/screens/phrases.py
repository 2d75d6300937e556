"""Pieces of caption that several screens share."""

from collections.abc import Sequence
from dataclasses import replace

from bot.art import scenes
from bot.chat import names
from bot.chat.content import plain
from bot.chat.screens import artwork, record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.record import round_of, signed
from bot.chat.wording import Html, join, lines, paragraphs
from bot.features.table.rules.view import table
from bot.game.ids import by_seat
from bot.game.mode import MODES
from bot.game.screens import Screen
from bot.game.state import Flipping, Pointing, Presence

MOST_WORDS = 35
"""In a caption for the group. Half-attending players read no more, and the board must show."""
LONGEST_TITLE_ON_ONE_LINE = 13
_MARKS = {Pointing.FOUND: "✅", Pointing.WRONG: "❌", Pointing.BEATEN: "⏱", Pointing.SPARED: "😅"}


def briefly(*parts: Html | None, spare: Sequence[Html | None] = ()) -> Html:
    """One line for each part. Those in `spare` are left out, in order, while it is too long."""
    text = lines(*parts)
    if not spare or is_brief(text):
        return text
    return briefly(*(part for part in parts if part is not spare[0]), spare=spare[1:])


def is_brief(text: Html) -> bool:
    return len(plain(text).split()) <= MOST_WORDS


def hint(canvas: Canvas, key: str) -> Html | None:
    """Only while somebody who needs it is looking at this screen."""
    view = canvas.view
    readers = [seat for seat, _ in by_seat(view.seats) if view.viewer in (None, seat)]
    if view.screen in (Screen.COVER, Screen.RACE, Screen.VOTE):
        readers = [seat for seat in readers if seat != view.flipper]
    elif view.screen is Screen.REVEAL and view.last is not None:
        readers = [play.seat for play in view.last.plays]
    new = [view.seats[seat] for seat in readers if view.seats[seat].newcomer]
    here = any(seat.presence is Presence.PLAYING and not seat.away for seat in new)
    return canvas.words.html(key, to=canvas.to) if here else None


def highlight(canvas: Canvas) -> Html | None:
    if (it := table(canvas.view).highlight) is None:
        return None
    words, name = canvas.words, canvas.roster.name
    rival = "" if it.rival is None else name(it.rival)
    time = record.margin(words, it.figure)
    return words.html(
        "highlight", feat=it.feat, name=name(it.seat), rival=rival, points=it.figure, time=time
    )


def board_to_study(canvas: Canvas) -> scenes.Scene:
    """After a round it is the reveal, with the highlight as its title."""
    view, own = canvas.view, table(canvas.view)
    if view.last is None:
        return artwork.board_to_study(canvas)
    scene, number = artwork.reveal(canvas, view.last), str(view.last.number)
    if view.rules.family:
        scene, number = replace(scene, target=0), f"{number}/{own.last_round}"
    if own.highlight is None:
        return scene
    title = canvas.words.text("picture-highlight", round=number, feat=own.highlight.feat)
    return replace(scene, title=title)


def doubled(canvas: Canvas) -> Html | None:
    seats = [seat for seat in table(canvas.view).doubled if canvas.view.viewer in (None, seat)]
    return canvas.words.html("doubled", names=canvas.roster.briefly(seats)) if seats else None


def last_lap(canvas: Canvas) -> Html | None:
    reached = table(canvas.view).target_reached and canvas.view.outcome is None
    return canvas.words.html("last-lap") if reached else None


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


def absences(canvas: Canvas) -> Html:
    """Who is about to be counted away, and who just has been."""
    view, words, roster = canvas.view, canvas.words, canvas.roster
    if view.last is None or view.outcome is not None:
        return Html("")
    seats = view.seats
    warned = [
        s for s in view.last.warned if seats[s].idle and seats[s].presence is Presence.PLAYING
    ]
    away = [s for s in view.last.went_away if seats[s].away]
    return lines(
        words.html("warned", names=roster.briefly(warned), count=len(warned)) if warned else None,
        words.html("went-away", names=roster.briefly(away), count=len(away)) if away else None,
    )


def own_warning(canvas: Canvas) -> Html | None:
    view = canvas.view
    if view.viewer is None or view.outcome is not None or not view.seats[view.viewer].idle:
        return None
    return canvas.words.html("you-are-away" if view.seats[view.viewer].away else "you-are-warned")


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
    """Who pointed rightly and who did not: by name, and more briefly by number."""
    words, roster = canvas.words, canvas.roster
    groups = {
        mark: seats
        for kind, mark in _MARKS.items()
        if (seats := [raced.seat for raced in canvas.view.race if raced.pointing is kind])
    }
    if not groups:
        return (words.html("nobody-pointed"),)
    return tuple(
        join("  ", *(f"{mark} {who(seats)}" for mark, seats in groups.items()))
        for who in (lambda seats: words.comma.join(map(roster.name, seats)), roster.marks)
    )


def own_result(canvas: Canvas) -> Html | None:
    """The viewer's part in the last round, for their private chat."""
    view, words, result = canvas.view, canvas.words, canvas.view.last
    if result is None or view.viewer is None:
        return None
    play = next((play for play in result.plays if play.seat == view.viewer), None)
    number, score = result.number, view.seats[view.viewer].score
    if play is not None:
        moves = round_of(words, result, play, canvas.size, name_the_vote=False)
        gain = signed(play.gain)
        return words.html("own-result", round=number, moves=moves, gain=gain, score=score)
    if view.viewer == result.flipper:
        return words.html("own-flip", round=number, how=result.flipping, score=score)
    return None
