"""Where a party's guests stand, in words and for pictures."""

from bot.art import scenes
from bot.art.glyphs import drawable_name
from bot.chat import names
from bot.chat.screens import record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import score_line
from bot.chat.wording import Html, Words, join
from bot.features.party.pictures.reveal import CrowdRow
from bot.features.party.rules.state import Award, OwnScore, Shown
from bot.game.guests import Progress
from bot.game.state import Presence

DRAWN_BEFORE_A_NUMBER = 10
"""A longer name would push its number out of the picture."""


def shown(canvas: Canvas) -> Shown:
    assert isinstance(canvas.view.mode_view, Shown)
    return canvas.view.mode_view


def ranking(canvas: Canvas) -> list[Progress]:
    """Best first, without those who were removed."""
    return sorted((o for o in shown(canvas).progress if o.place), key=lambda own: own.place or 0)


def still_playing(canvas: Canvas) -> list[Progress]:
    seats = canvas.view.seats
    return [own for own in ranking(canvas) if seats[own.seat].presence is Presence.PLAYING]


def line(canvas: Canvas, own: Progress) -> Html:
    name = join(" ", f"{own.place}.", canvas.roster.name(own.seat))
    return score_line(canvas.view.seats[own.seat], name, canvas.words)


def badge(canvas: Canvas, own: Progress) -> scenes.Badge:
    """The badge's number is a place, so namesakes get their seat's number after their name."""
    seated = canvas.roster.badge(own.seat)
    name, drawn = seated.name, drawable_name(seated.name, "")
    if drawn and canvas.roster.name(own.seat) == canvas.roster.listed(own.seat):
        name = f"{names.shortened(drawn, DRAWN_BEFORE_A_NUMBER)} #{seated.number}"
    return scenes.Badge(own.place or len(canvas.view.seats), name, seated.fallback)


def row(canvas: Canvas, own: Progress) -> CrowdRow:
    gain = 0 if own.last is None else own.last.gain
    score = canvas.view.seats[own.seat].score
    return CrowdRow(badge(canvas, own), score, gain, own.climbed)


def own(score: OwnScore | None, month_points: int | None, words: Words) -> str:
    """`month_points` is given once a party that counts for them has ended."""
    if score is None:
        return words.text("party-not-played")
    told = _own(score, words)
    if score.settled is not None:
        told.append(words.text("place-that-counts", place=score.settled.place))
    if month_points is not None:
        told.append(words.text("party-own-month", points=month_points))
    return "\n".join(told)


def _own(score: OwnScore, words: Words) -> list[str]:
    if score.presence is not Presence.PLAYING:
        key = "party-own-removed" if score.presence is Presence.REMOVED else "party-own-gone"
        return [words.text(key, score=score.score)]
    progress, result = score.progress, score.result
    if progress.last is None or progress.place is None or result is None:
        return [words.text("party-own-new", score=score.score)]
    place = words.text(
        "party-own-place", score=score.score, place=progress.place, count=score.out_of
    )
    if not score.is_final:
        did = record.round_of(words, result, progress.last, score.size, name_the_vote=False)
        gain = record.signed(progress.last.gain)
        return [words.text("party-own-round", round=result.number, moves=did, gain=gain), place]
    if score.award is None or score.settled is not None:
        # An alert has no room for both an award and a second place.
        return [place]
    count = progress.named if score.award is Award.COOKIES else progress.finds
    time = words.seconds(progress.quickest_ms or 0)
    return [words.text("party-award", award=score.award, count=count, time=time), place]
