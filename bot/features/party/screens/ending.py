"""A party's podium."""

from bot.chat import names
from bot.chat.buttons import PLAY_AGAIN, menu_data
from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.verdicts import verdict_line, was_for_fun
from bot.chat.wording import Html, lines
from bot.features.party.pictures.podium import PodiumScene
from bot.features.party.pictures.reveal import CrowdRow
from bot.features.party.rules.state import FEWEST_FOR_A_WIN, LEADERS
from bot.features.party.screens import standings
from bot.game.guests import Progress
from bot.game.state import Cause, Termination

MY_SCORE = "score"
RANKING = "ranking"
IN_THE_PICTURE = 8


def podium(canvas: Canvas) -> Content:
    """The caption lists the leaders only if there is no podium to show them."""
    view, picture = canvas.view, _picture(canvas)
    ranking = standings.ranking(canvas)
    listed = [] if picture else [standings.line(canvas, own) for own in ranking[:LEADERS]]
    verdict = verdict_line(canvas.words, view.verdict)
    text = lines(_heading(canvas), verdict, *listed, _note(canvas, ranking))
    named = (view.seats[own.seat].user_id for own in ranking[:IN_THE_PICTURE])
    return Content(text, _keyboard(canvas), picture, tuple(named))


def _heading(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    assert view.outcome is not None
    winners, termination = view.outcome.winners, view.outcome.termination
    if winners and was_for_fun(view):
        named, score = winners[: names.MOST_NAMED], view.seats[winners[0]].score
        who = canvas.roster.names(named)
        return words.html("end-for-fun", names=who, count=len(named), score=score)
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
    """Answer the one question that this ending is most likely to raise."""
    view, words, counted = canvas.view, canvas.words, len(canvas.view.results)
    assert view.outcome is not None
    if counted and was_for_fun(view):
        return words.html("party-for-fun") if view.outcome.winners else None
    if 0 < counted < FEWEST_FOR_A_WIN:
        return words.html("party-too-small", fewest=FEWEST_FOR_A_WIN)
    if not view.outcome.winners:
        return None
    if view.outcome.cause is Cause.TIME_RAN_OUT:
        return words.html("party-ended-early")
    best = view.seats[view.outcome.winners[0]].score
    level = sum(view.seats[own.seat].score == best for own in ranking)
    return words.html("party-tie") if level > len(view.outcome.winners) else None


def _keyboard(canvas: Canvas) -> Keyboard:
    text = canvas.words.text
    again = (canvas.button(text("button-play-again"), PLAY_AGAIN, "primary"),)
    if not standings.ranking(canvas):
        return (again,)
    mine = canvas.button(text("button-my-score"), MY_SCORE)
    everybody = Button(text("button-ranking"), menu_data(RANKING, canvas.game_id, 1))
    offers = ((Button(label, data),) for label, data in standings.shown(canvas).offers)
    return ((mine, everybody), again, *offers)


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
