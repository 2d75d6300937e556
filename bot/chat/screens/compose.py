"""From a game's cue to a message's content."""

from bot.chat.content import Content
from bot.chat.screens import artwork, spoken, times
from bot.chat.screens.canvas import Canvas, group_name, label_of, words_of
from bot.chat.screens.mode import SCREENS
from bot.chat.wording import Html, join, paragraphs
from bot.game.screens import Screen
from bot.game.waits import Moment
from bot.service.matches.match import Match, is_private
from bot.service.matches.planner import PendingCall
from bot.service.records.profiles import Person


def screen(canvas: Canvas) -> Content:
    view, screens = canvas.view, SCREENS[canvas.view.mode]
    content = (screens.public if view.viewer is None else screens.private)[view.screen](canvas)
    return spoken.with_board(content, canvas.words) if canvas.in_words else content


def put_away(match: Match, call: PendingCall, person: Person | None) -> Content:
    """The new content of a message that cannot be deleted. It shows scores but no cookies."""
    words = words_of(match, person if is_private(call.audience) else None)
    heading = words.html(
        "private-heading",
        group=group_name(match, words),
        game=label_of(match, words),
        round=match.game.round,
    )
    scores = SCREENS[match.game.mode].scores(match.game, words)
    introduction = words.html("out-of-date-scores") if scores else None
    text = paragraphs(heading, join(" ", words.html("out-of-date"), introduction), scores)
    return Content(text, (), artwork.cloth(words))


def group_is_shut(match: Match, person: Person, until: Moment) -> Content:
    words = words_of(match, person)
    when = times.until(words, until, person.zone)
    return Content(words.html("group-is-shut", group=group_name(match, words), when=when))


def board_placeholder(canvas: Canvas) -> Html:
    if canvas.view.screen is Screen.REVEAL:
        return canvas.words.html("placeholder-reveal", round=canvas.view.round)
    return canvas.words.html("placeholder-board")
