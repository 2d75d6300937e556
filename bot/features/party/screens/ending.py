"""A party's podium, and the pages of its full ranking."""

from math import ceil

from bot.chat import names
from bot.chat.buttons import PLAY_AGAIN, menu_data
from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import MEDALS
from bot.chat.screens.verdicts import verdict_line, was_for_fun
from bot.chat.wording import Html, lines, paragraphs
from bot.features.party.pictures.podium import PodiumScene
from bot.features.party.pictures.reveal import CrowdRow
from bot.features.party.rules.state import FEWEST_FOR_A_WIN
from bot.features.party.screens import standings
from bot.game.guests import Progress
from bot.game.ids import UserId
from bot.game.state import Cause, Termination

MY_SCORE = "score"
PODIUM, OWN_PAGE = 0, "me"
IN_THE_PICTURE, IN_THE_CAPTION, ON_A_PAGE = 8, 5, 12
"""Twelve of the longest names still fit a caption."""


def page(canvas: Canvas, number: int = PODIUM) -> Content:
    words, ranking = canvas.words, standings.ranking(canvas) if canvas.view.last else []
    pages = ceil(len(ranking) / ON_A_PAGE)
    if (number := min(number, pages)) == PODIUM:
        listed = ranking[:IN_THE_CAPTION]
        rows = [standings.line(canvas, own, _medal(canvas, own)) for own in listed]
        heading = lines(_heading(canvas), verdict_line(words, canvas.view.verdict))
        text = paragraphs(heading, lines(*rows), _note(canvas, ranking))
    else:
        listed = ranking[(number - 1) * ON_A_PAGE : number * ON_A_PAGE]
        heading = words.html("party-ranking", page=number, pages=pages)
        text = paragraphs(heading, lines(*(standings.line(canvas, own) for own in listed)))
    keyboard = _keyboard(canvas, number, pages if len(ranking) > IN_THE_CAPTION else 0)
    named = (canvas.view.seats[own.seat].user_id for own in (*ranking[:IN_THE_PICTURE], *listed))
    return Content(text, keyboard, _picture(canvas), tuple(named))


def page_of(canvas: Canvas, user_id: UserId | None) -> int | None:
    for index, own in enumerate(standings.ranking(canvas)):
        if canvas.view.seats[own.seat].user_id == user_id:
            return index // ON_A_PAGE + 1
    return None


def _heading(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    assert view.outcome is not None
    winners, termination = view.outcome.winners, view.outcome.termination
    if winners and was_for_fun(view):
        who, score = canvas.roster.names(winners[: names.MOST_NAMED]), view.seats[winners[0]].score
        return words.html("end-for-fun", names=who, score=score)
    if len(winners) > names.MOST_NAMED:
        return words.html("party-many-win", count=len(winners), score=view.seats[winners[0]].score)
    if winners:
        who, score = canvas.roster.names(winners), view.seats[winners[0]].score
        return words.html("end-won", names=who, count=len(winners), score=score)
    if termination is Termination.NO_WINNER:
        return words.html("party-no-winner")
    if termination is Termination.TOO_FEW_PLAYERS:
        return words.html("party-everyone-left" if view.seats else "party-nobody-came")
    return words.html("end", termination=termination)


def _note(canvas: Canvas, ranking: list[Progress]) -> Html | None:
    words, outcome = canvas.words, canvas.view.outcome
    assert outcome is not None
    scores = [canvas.view.seats[own.seat].score for own in ranking[:IN_THE_CAPTION]]
    early, counted = outcome.cause is Cause.TIME_RAN_OUT, len(canvas.view.results)
    places = {own.place for own in ranking[:IN_THE_CAPTION]}
    return lines(
        words.html("party-ended-early") if ranking and early else None,
        words.html("party-for-fun") if counted and was_for_fun(canvas.view) else None,
        words.html("party-tie") if len(set(scores)) < len(places) else None,
        words.html("party-too-small", fewest=FEWEST_FOR_A_WIN)
        if 0 < counted < FEWEST_FOR_A_WIN
        else None,
    )


def _medal(canvas: Canvas, own: Progress) -> str | None:
    outcome = canvas.view.outcome
    assert outcome is not None and own.place is not None
    on_podium = outcome.winners and own in standings.still_playing(canvas)
    return MEDALS[own.place - 1] if on_podium and own.place <= len(MEDALS) else None


def _keyboard(canvas: Canvas, number: int, pages: int) -> Keyboard:
    text = canvas.words.text

    def to(label: str, target: int | str) -> Button:
        return Button(label, menu_data("ranking", canvas.game_id, target))

    again = (canvas.button(text("button-play-again"), PLAY_AGAIN, "primary"),)
    if canvas.view.last is None or not canvas.view.seats:
        return (again,)
    mine = canvas.button(text("button-my-score"), MY_SCORE)
    if number == PODIUM:
        return ((mine, to(text("button-ranking"), 1)) if pages else (mine,), again)
    back = (to(text("button-podium"), PODIUM), mine)
    if pages <= 1:
        return (back, again)
    earlier, later = to("‹", (number - 2) % pages + 1), to("›", number % pages + 1)
    return ((earlier, to(text("button-find-me"), OWN_PAGE), later), back, again)


def _picture(canvas: Canvas) -> PodiumScene | None:
    view, words = canvas.view, canvas.words
    assert view.outcome is not None
    if not (winners := view.outcome.winners):
        return None
    leaders = standings.still_playing(canvas)[:IN_THE_PICTURE]
    return PodiumScene(
        words.text("picture-for-fun")
        if was_for_fun(view)
        else artwork.winner_title(canvas, winners),
        words.text("picture-party-of", count=len(standings.ranking(canvas))),
        tuple(CrowdRow(standings.badge(canvas, o), view.seats[o.seat].score) for o in leaders),
    )
