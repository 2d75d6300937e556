"""A game's closing message."""

from bot.art.glyphs import drawable_name
from bot.chat.buttons import PlayAgain
from bot.chat.content import Content, fits_caption
from bot.chat.names import MOST_NAMED
from bot.chat.screens import artwork, keyboards, phrases
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Html, join, lines, paragraphs
from bot.game.ids import by_seat
from bot.game.state import Presence
from bot.service.games.match import Unrated
from bot.service.scores.careers import Achievement

PROVISIONAL_MARK = "?"
MEDALS = "🥇🥈🥉"


def ending(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    assert view.outcome is not None
    winners = view.outcome.winners
    if winners:
        names = canvas.roster.briefly(winners)
        score = view.seats[winners[0]].score
        heading = words.html("end-won", names=names, count=len(winners), score=score)
    else:
        heading = words.html("end", termination=view.outcome.termination)
    keyboard = keyboards.single(canvas, "button-play-again", PlayAgain(), "primary")
    if not view.started:
        return Content(heading, keyboard)

    ratings = _ratings(canvas)
    table, numbered = (
        lines(_placings(canvas, ratings, with_marks), _rating_note(canvas))
        for with_marks in (_needs_marks(canvas), True)
    )
    # From the fullest to the shortest: a table of eight can earn a great deal at once.
    captions = (
        paragraphs(heading, table, _achievements(canvas, by_name=True)),
        paragraphs(heading, numbered, _achievements(canvas, by_name=False)),
        paragraphs(heading, table, words.html("achievements-many")),
    )
    text = next(caption for caption in captions if fits_caption(caption))
    gone = {
        index: words.text("presence", presence=seat.presence)
        for index, seat in by_seat(view.seats)
        if seat.presence is not Presence.PLAYING
    }
    return Content(
        text, keyboard, artwork.winner(canvas, winners, ratings | gone) if winners else None
    )


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{PROVISIONAL_MARK * provisional}"


def _ratings(canvas: Canvas) -> dict[int, str]:
    return {
        h.seat: f"{rating_text(h.rating, h.provisional)} ({phrases.signed(h.change)})"
        for h in canvas.honours
        if h.rating is not None
    }


def _needs_marks(canvas: Canvas) -> bool:
    """Seat numbers beside places confuse, so they appear only if something refers to them."""
    view = canvas.view
    assert view.outcome is not None
    badges = [canvas.roster.badge(seat) for seat, _ in by_seat(view.seats)]
    undrawable = any(drawable_name(badge.name, "") == "" for badge in badges)
    return undrawable or len(view.outcome.winners) > MOST_NAMED


def _placings(canvas: Canvas, ratings: dict[int, str], with_marks: bool) -> Html:
    words, name = canvas.words, canvas.roster.listed if with_marks else canvas.roster.name
    return lines(
        *(
            join(
                " · ",
                phrases.score_line(seat, f"{_medal(seat.place)} {name(index)}", words),
                words.text("rating", rating=ratings[index]) if index in ratings else None,
            )
            for index, seat in sorted(by_seat(canvas.view.seats), key=lambda pair: pair[1].place)
        )
    )


def _medal(place: int) -> str:
    return MEDALS[place - 1] if place <= len(MEDALS) else f"{place}."


def _rating_note(canvas: Canvas) -> Html | None:
    if canvas.unrated in (Unrated.COMPUTER, Unrated.SAME_LINE_UP) and not canvas.in_private:
        return canvas.words.html("unrated", reason=canvas.unrated)
    if any(honour.provisional for honour in canvas.honours):
        return canvas.words.html("provisional")
    return None


def _achievements(canvas: Canvas, *, by_name: bool) -> Html:
    rows = []
    for achievement in Achievement:
        if seats := [
            honour.seat for honour in canvas.honours if achievement in honour.achievements
        ]:
            who = canvas.roster.names(seats) if by_name else canvas.roster.marks(seats)
            name = canvas.words.text(f"achievement-{achievement}")
            rows.append(canvas.words.html("achievement-earned", achievement=name, names=who))
    return lines(*rows)
