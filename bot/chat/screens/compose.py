"""From a game's cue to a message's content."""

from collections.abc import Callable

from bot.chat import links
from bot.chat.content import Button, Content
from bot.chat.names import Roster
from bot.chat.screens import artwork, ending, lobby, phrases, private, public
from bot.chat.screens.canvas import Canvas, words_of
from bot.chat.wording import Html, escape, words_in
from bot.game.cues import Screen
from bot.game.state import Mode
from bot.game.views import seats_of
from bot.service.games.match import Match
from bot.service.people.profiles import Person

_IN_PUBLIC: dict[Screen, Callable[[Canvas], Content]] = {
    Screen.LOBBY: lobby.lobby,
    Screen.STUDY: public.study,
    Screen.COVER: public.cover,
    Screen.FLIP: public.practice_flip,
    Screen.RACE: public.race,
    Screen.VOTE: public.vote,
    Screen.REVEAL: public.reveal,
    Screen.WAITING: public.waiting,
    Screen.STATUS: public.status,
    Screen.END: ending.ending,
}
_IN_PRIVATE: dict[Screen, Callable[[Canvas], Content]] = {
    Screen.FLIP: private.flip,
    Screen.FLIPPED: private.flipped,
    Screen.BALLOT: private.ballot,
    Screen.INVITE: private.invite,
    Screen.LOOK: private.look,
    Screen.COVER: private.cover,
    Screen.RACE: private.race,
    Screen.VOTE: private.vote,
    Screen.PLAN: private.plan,
}


def screen(canvas: Canvas) -> Content:
    screens = _IN_PUBLIC if canvas.view.viewer is None else _IN_PRIVATE
    return screens[canvas.view.screen](canvas)


def placeholder(canvas: Canvas) -> Content:
    """The text that a board's message begins as. It is what the notification shows."""
    view, words = canvas.view, canvas.words
    if view.viewer is not None:
        return Content(private.placeholder(canvas))
    if view.mode is Mode.LONG and view.last is not None:
        return Content(words.html("placeholder-reveal", round=view.last.number))
    return Content(words.html("placeholder-board"))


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
