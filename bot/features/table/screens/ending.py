"""A game's closing message."""

from bot.chat.buttons import PLAY_AGAIN
from bot.chat.content import Content
from bot.chat.screens import artwork
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import standing_of
from bot.chat.screens.verdicts import verdict_line, was_for_fun
from bot.chat.wording import Html, lines
from bot.features.table.pictures.winner import Placing, WinnerScene
from bot.features.table.rules.state import Unrated
from bot.features.table.rules.view import table
from bot.features.table.screens import buttons, details, phrases, results
from bot.features.table.screens.buttons import MY_RESULT, TELL_ME
from bot.features.table.screens.phrases import briefly, is_brief
from bot.game.ids import SeatIndex
from bot.game.state import Basis, Cause, Presence, Termination

_EXPLAINED: dict[tuple[Termination, Cause | None], str] = {
    (Termination.LOBBY_CLOSED, Cause.TIME_RAN_OUT): "end-lobby-lapsed",
    (Termination.LOBBY_CLOSED, Cause.EVERYONE_LEFT): "end-lobby-emptied",
    (Termination.TOO_FEW_PLAYERS, Cause.TIME_RAN_OUT): "end-nobody-came-back",
    (Termination.STOPPED, Cause.TIME_RAN_OUT): "end-left-waiting",
    (Termination.STOPPED, Cause.REMOVAL): "end-after-removal",
    (Termination.CHAT_UNREACHABLE, Cause.BOT_REMOVED): "end-bot-removed",
}


def ending(canvas: Canvas) -> Content:
    words, own = canvas.words, table(canvas.view)
    again = [canvas.button(words.text("button-play-again"), PLAY_AGAIN, "primary")]
    if not canvas.in_private:
        again.append(canvas.button(words.text("button-tell-me"), TELL_ME))
    if not own.started:
        return Content(_heading(canvas), (tuple(again),))

    mine = canvas.button(words.text("button-my-result"), MY_RESULT)
    keyboard = (tuple(again), (*buttons.details(canvas), mine))
    heading, verdict = _heading(canvas), _verdict(canvas)
    earned = any(honour.achievements for honour in own.honours)
    news = words.html("end-achievements") if earned else None
    if not (winners := results.winners(canvas)):
        rows = results.placings(canvas)[0]
        return Content(briefly(heading, verdict, *rows, news, spare=[news, *rows[:0:-1]]), keyboard)
    called = next(details.namings(canvas))
    awards = lines(
        *(
            words.html("award-line", name=called[seat], award=_award(canvas, seat))
            for seat, _ in results.by_place(canvas)
            if seat in own.awards
        )
    )
    # The picture has the awards too, so a big table's caption can do without them.
    listed = awards if is_brief(lines(heading, awards, verdict)) else None
    text = briefly(heading, listed, verdict, news, spare=[news])
    return Content(text, keyboard, _picture(canvas, winners))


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
    if results.winners(canvas) == (view.viewer,):
        heading = words.html("you-won", score=view.seats[view.viewer].score)
    elif view.outcome.termination is Termination.CHAT_UNREACHABLE and view.outcome.cause is None:
        heading = words.html("end-could-not-post")
    else:
        heading = _heading(canvas)
    if not table(view).started:
        return Content(phrases.headed(canvas, heading))
    heading, placings = lines(heading, _verdict(canvas)), lines(*results.placings(canvas)[0])
    own = results.own(canvas, view.viewer)[0] if view.viewer in view.results else None
    return Content(phrases.headed(canvas, heading, phrases.own_result(canvas), placings, own))


def _heading(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    assert view.outcome is not None
    if winners := view.outcome.winners:
        names, score = canvas.roster.briefly(winners), view.seats[winners[0]].score
        if was_for_fun(view):
            return words.html("end-for-fun", names=names, count=len(winners), score=score)
        return words.html("end-won", names=names, count=len(winners), score=score)
    termination, cause = view.outcome.termination, view.outcome.cause
    if (explained := _EXPLAINED.get((termination, cause))) is not None:
        return words.html(explained)
    return words.html("end", termination=termination)


def _verdict(canvas: Canvas) -> Html | None:
    verdict = canvas.view.verdict
    if canvas.view.rules.family and verdict is not None and verdict.basis is Basis.PLAYED_OUT:
        return canvas.words.html("unrated", reason=Unrated.FAMILY)
    return verdict_line(canvas.words, verdict)


def _award(canvas: Canvas, seat: SeatIndex) -> str:
    award = table(canvas.view).awards.get(seat)
    return "" if award is None else canvas.words.text("award", award=award)


def _picture(canvas: Canvas, winners: tuple[SeatIndex, ...]) -> WinnerScene:
    view, words, title = canvas.view, canvas.words, artwork.winner_title(canvas, winners)
    placings = tuple(
        Placing(
            canvas.roster.badge(index),
            seat.place,
            seat.score,
            standing_of(seat, words) or _award(canvas, index),
            index in winners,
        )
        for index, seat in results.by_place(canvas)
    )
    return WinnerScene(title, words.text("picture-rounds", rounds=view.round), placings)
