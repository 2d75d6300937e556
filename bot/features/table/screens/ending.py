"""A game's closing message."""

from dataclasses import replace

from bot.art.glyphs import drawable_name
from bot.chat.buttons import PLAY_AGAIN
from bot.chat.content import Content, fits_caption
from bot.chat.names import MOST_NAMED
from bot.chat.screens import artwork, record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import MEDALS, score_line, standing_of
from bot.chat.screens.verdicts import verdict_line, was_for_fun
from bot.chat.wording import Html, join, lines, paragraphs
from bot.features.table.pictures.winner import Placing, WinnerScene
from bot.features.table.rules.careers import Achievement
from bot.features.table.rules.state import Unrated
from bot.features.table.rules.view import table
from bot.features.table.screens import phrases
from bot.features.table.screens.buttons import TELL_ME
from bot.game.ids import SeatIndex, by_seat
from bot.game.state import Cause, Presence, Termination
from bot.game.views import Seat
from bot.service.records import points

PROVISIONAL_MARK = "?"
_EXPLAINED: dict[tuple[Termination, Cause | None], str] = {
    (Termination.LOBBY_CLOSED, Cause.TIME_RAN_OUT): "end-lobby-lapsed",
    (Termination.LOBBY_CLOSED, Cause.EVERYONE_LEFT): "end-lobby-emptied",
    (Termination.TOO_FEW_PLAYERS, Cause.TIME_RAN_OUT): "end-nobody-came-back",
    (Termination.STOPPED, Cause.TIME_RAN_OUT): "end-left-waiting",
    (Termination.STOPPED, Cause.REMOVAL): "end-after-removal",
    (Termination.CHAT_UNREACHABLE, Cause.BOT_REMOVED): "end-bot-removed",
}


def ending(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    winners, heading = _winners(canvas), _heading(canvas)
    again = canvas.button(words.text("button-play-again"), PLAY_AGAIN, "primary")
    tell_me = canvas.button(words.text("button-tell-me-next"), TELL_ME)
    keyboard = ((again,),) if canvas.in_private else ((again,), (tell_me,))
    if not table(view).started:
        return Content(heading, keyboard)

    heading, ratings = lines(heading, verdict_line(words, view.verdict)), _ratings(canvas)
    placings, numbered = (
        lines(_placings(canvas, ratings, with_marks), _rating_note(canvas))
        for with_marks in (_needs_marks(canvas), True)
    )
    # Try the fullest caption first. Eight players' achievements may not all fit.
    named, marked = (_month_points(canvas, by_name=by_name) for by_name in (True, False))
    captions = (
        paragraphs(heading, placings, named, _achievements(canvas, by_name=True)),
        paragraphs(heading, numbered, marked, _achievements(canvas, by_name=False)),
        paragraphs(heading, numbered, marked, words.html("achievements-many")),
        paragraphs(heading, placings, words.html("achievements-many")),
    )
    text = next((caption for caption in captions if fits_caption(caption)), captions[-1])
    gone = {i: word for i, seat in by_seat(view.seats) if (word := standing_of(seat, words))}
    return Content(text, keyboard, _picture(canvas, winners, ratings | gone) if winners else None)


def farewell(canvas: Canvas) -> Content:
    """The private ending, for somebody who may never see the group's closing message."""
    view, words = canvas.view, canvas.words
    assert view.viewer is not None
    if view.seats[view.viewer].presence is Presence.REMOVED:
        if (result := view.results.get(view.viewer)) is None:
            counts = words.html("not-counted-for-you")
        else:
            place = words.html("place-that-counts", place=result.place)
            counts = lines(verdict_line(words, view.verdict), place)
        return Content(phrases.headed(canvas, lines(words.html("you-were-removed"), counts)))
    assert view.outcome is not None
    if _winners(canvas) == (view.viewer,):
        heading = words.html("you-won", score=view.seats[view.viewer].score)
    elif view.outcome.termination is Termination.CHAT_UNREACHABLE and view.outcome.cause is None:
        heading = words.html("end-could-not-post")
    else:
        heading = _heading(canvas)
    if not table(view).started:
        return Content(phrases.headed(canvas, heading))
    heading = lines(heading, verdict_line(words, view.verdict))
    placings = _placings(canvas, _ratings(canvas), False)
    return Content(phrases.headed(canvas, heading, phrases.own_result(canvas), placings))


def _winners(canvas: Canvas) -> tuple[SeatIndex, ...]:
    """Only a game that was played to its end, and not for fun, has winners to celebrate."""
    assert canvas.view.outcome is not None
    return () if was_for_fun(canvas.view) else canvas.view.outcome.winners


def _heading(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    assert view.outcome is not None
    if winners := view.outcome.winners:
        names, score = canvas.roster.briefly(winners), view.seats[winners[0]].score
        if was_for_fun(view):
            return words.html("end-for-fun", names=names, score=score)
        return words.html("end-won", names=names, count=len(winners), score=score)
    termination, cause = view.outcome.termination, view.outcome.cause
    if (explained := _EXPLAINED.get((termination, cause))) is not None:
        return words.html(explained)
    return words.html("end", termination=termination)


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{PROVISIONAL_MARK * provisional}"


def _ratings(canvas: Canvas) -> dict[SeatIndex, str]:
    return {
        h.seat: f"{rating_text(h.rating, h.provisional)} ({record.signed(h.change)})"
        for h in table(canvas.view).honours
        if h.rating is not None
    }


def _needs_marks(canvas: Canvas) -> bool:
    """Seat numbers beside places confuse, so they appear only if something refers to them."""
    view = canvas.view
    assert view.outcome is not None
    badges = [canvas.roster.badge(seat) for seat, _ in by_seat(view.seats)]
    undrawable = any(drawable_name(badge.name, "") == "" for badge in badges)
    return undrawable or len(view.outcome.winners) > MOST_NAMED


def _placings(canvas: Canvas, ratings: dict[SeatIndex, str], with_marks: bool) -> Html:
    words, name = canvas.words, canvas.roster.listed if with_marks else canvas.roster.name
    return lines(
        *(
            join(
                " · ",
                score_line(seat, f"{_place_of(canvas, index, seat)} {name(index)}".lstrip(), words),
                words.text("rating", rating=ratings[index]) if index in ratings else None,
                words.text("joined-late") if seat.late and ratings else None,
            )
            for index, seat in _by_place(canvas)
        )
    )


def _place_of(canvas: Canvas, index: SeatIndex, seat: Seat) -> str:
    """Medals only where somebody won, and places only where the game counted."""
    if index not in canvas.view.results:
        return ""
    if _winners(canvas) and seat.presence is Presence.PLAYING and seat.place <= len(MEDALS):
        return MEDALS[seat.place - 1]
    return f"{seat.place}."


def _rating_note(canvas: Canvas) -> Html | None:
    unrated = table(canvas.view).unrated
    if unrated in (Unrated.COMPUTER, Unrated.SAME_LINE_UP) and not canvas.in_private:
        return canvas.words.html("unrated", reason=str(unrated))
    if any(honour.provisional for honour in table(canvas.view).honours):
        return canvas.words.html("provisional-rating")
    return None


def _month_points(canvas: Canvas, *, by_name: bool) -> Html | None:
    """List the points earned on the month's board. Practice earns none."""
    counted = {honour.seat for honour in table(canvas.view).honours}
    seats = [seat for seat, _ in _by_place(canvas) if seat in counted]
    earned = points.earned([canvas.view.results[seat].place for seat in seats])
    if canvas.in_private or not any(earned):
        return None
    scorers = ", ".join(
        f"{canvas.roster.name(seat) if by_name else canvas.roster.marks([seat])} +{gain}"
        for seat, gain in zip(seats, earned, strict=True)
        if gain
    )
    return canvas.words.html("points-earned", scorers=scorers, games=points.COUNTED_GAMES)


def _achievements(canvas: Canvas, *, by_name: bool) -> Html:
    rows, honours = [], table(canvas.view).honours
    for achievement in Achievement:
        if seats := [honour.seat for honour in honours if achievement in honour.achievements]:
            who = canvas.roster.names(seats) if by_name else canvas.roster.marks(seats)
            name = canvas.words.text(f"achievement-{achievement}")
            rows.append(canvas.words.html("achievement-earned", achievement=name, names=who))
    return lines(*rows)


def _picture(
    canvas: Canvas, winners: tuple[SeatIndex, ...], notes: dict[SeatIndex, str]
) -> WinnerScene:
    view, words, title = canvas.view, canvas.words, artwork.winner_title(canvas, winners)
    placings = tuple(
        Placing(canvas.roster.badge(i), seat.place, seat.score, notes.get(i, ""), i in winners)
        for i, seat in _by_place(canvas)
    )
    return WinnerScene(title, words.text("picture-rounds", rounds=view.round), placings)


def _by_place(canvas: Canvas) -> list[tuple[SeatIndex, Seat]]:
    """The places and scores that count, followed by those whom the game does not count for."""
    view = canvas.view
    counted = [
        (index, replace(view.seats[index], place=result.place, score=result.score))
        for index, result in view.results.items()
    ]
    others = [(index, seat) for index, seat in by_seat(view.seats) if index not in view.results]
    return [pair for part in (counted, others) for pair in sorted(part, key=lambda p: p[1].place)]
