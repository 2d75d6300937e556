"""From a game's cue to a message's content."""

from bot.chat.buttons import JOIN, GameButton, token_for
from bot.chat.content import Button, Content
from bot.chat.screens import artwork, ending, lobby, phrases, times
from bot.chat.screens.canvas import Canvas, group_name, label_of, words_of
from bot.chat.screens.modes import SCREENS
from bot.chat.wording import paragraphs
from bot.game.screens import Screen
from bot.game.waits import Moment
from bot.service.display.planner import PendingCall
from bot.service.games.match import Match, is_private
from bot.service.people.profiles import Person


def screen(canvas: Canvas) -> Content:
    view, mode = canvas.view, SCREENS[canvas.view.mode_name]
    if view.screen is Screen.LOBBY:
        return lobby.lobby(canvas, mode)
    if view.screen is Screen.END:
        return (mode.ending or ending.ending)(canvas)
    if view.screen is Screen.FAREWELL:
        return ending.farewell(canvas)
    if canvas.cue.about is not None:
        assert mode.call_out is not None
        return mode.call_out(canvas, canvas.cue.about)
    return (mode.public if view.viewer is None else mode.private)[view.screen](canvas)


def placeholder(canvas: Canvas) -> Content:
    return Content(SCREENS[canvas.view.mode_name].placeholder(canvas))


def put_away(match: Match, call: PendingCall, person: Person | None) -> Content:
    """For a message that cannot be deleted: scores, never cookies."""
    words = words_of(match, person if is_private(call.audience) else None)
    heading = words.html(
        "private-heading",
        group=group_name(match, words),
        game=label_of(match, words),
        round=match.game.round,
    )
    text = paragraphs(heading, words.html("out-of-date"), phrases.scores_of(match.game, words))
    return Content(text, (), artwork.cloth(words))


def group_is_shut(match: Match, person: Person, until: Moment) -> Content:
    words = words_of(match, person)
    when = times.until(words, until, person.zone)
    return Content(words.html("group-is-shut", group=group_name(match, words), when=when))


def lobby_alert(match: Match, person: Person) -> Content:
    """Its button is good for this person alone."""
    words = words_of(match, person)
    token = token_for(match.secret, person.user_id, Screen.LOBBY, 0)
    join = Button(
        words.text("button-join"),
        GameButton(match.id, 0, Screen.LOBBY, token, JOIN).data,
        style="primary",
    )
    return Content(
        words.html("lobby-alert", group=group_name(match, words), game=label_of(match, words)),
        ((join,),),
    )
