"""From a game's cue to a message's content."""

from bot.chat import links
from bot.chat.content import Button, Content
from bot.chat.names import Roster
from bot.chat.screens import artwork, ending, lobby, phrases
from bot.chat.screens.canvas import Canvas, words_of
from bot.chat.screens.modes import SCREENS
from bot.chat.wording import Html, escape, words_in
from bot.game.screens import Screen
from bot.game.views import seats_of
from bot.service.games.match import Match
from bot.service.people.profiles import Person


def screen(canvas: Canvas) -> Content:
    view, mode = canvas.view, SCREENS[canvas.view.mode_name]
    if view.screen is Screen.LOBBY:
        return lobby.lobby(canvas, mode)
    if view.screen is Screen.END:
        return ending.ending(canvas)
    return (mode.public if view.viewer is None else mode.private)[view.screen](canvas)


def placeholder(canvas: Canvas) -> Content:
    return Content(SCREENS[canvas.view.mode_name].placeholder(canvas))


def put_away(match: Match, person: Person | None) -> Content:
    """For a message that cannot be deleted: scores, never cookies."""
    words = words_of(match, person)
    return Content(phrases.score_lines(seats_of(match.game), words), (), artwork.cloth(words))


def call_out(match: Match, person: Person, bot_username: str) -> Content:
    """Tells somebody of their turn in the group, when their private chat is shut."""
    words, seat = words_in(match.language), match.game.seat_of(person.user_id)
    assert seat is not None
    name = escape(Roster(seats_of(match.game), words).name(seat))
    mention = Html(f'<a href="tg://user?id={person.user_id}">{name}</a>')
    when = words.moment(match.game.clock.deadline, person.zone)
    button = Button(words.text("button-open-turn"), url=links.to_turn(bot_username, match.id))
    return Content(words.html("call-out", name=mention, when=when), ((button,),))
