"""What a player sees in their private chat."""

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards, phrases
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.public import board_to_study, seconds, with_reveal
from bot.chat.wording import Html, lines, paragraphs
from bot.game import moves, waits
from bot.game.board import tile_name
from bot.game.cues import Screen
from bot.game.state import Mode


def placeholder(canvas: Canvas) -> Html:
    if canvas.view.screen is Screen.FLIP:
        return _flip_request(canvas)
    reminder = _reminder(canvas)
    return _headed(canvas, lines(reminder, canvas.deadline) if reminder else None)


def flip(canvas: Canvas) -> Content:
    picture = artwork.board(canvas, canvas.words.text("picture-flip"))
    return Content(_flip_request(canvas), keyboards.tiles(canvas, moves.Flip), picture)


def _flip_request(canvas: Canvas) -> Html:
    if canvas.view.mode is Mode.LONG:
        return _request(canvas, "flip-long")
    return _headed(canvas, canvas.words.html("flip", seconds=seconds(canvas, waits.FLIP)))


def flipped(canvas: Canvas) -> Content:
    words = canvas.words
    done = words.html("flipped-by-bot" if canvas.view.flipped_by_bot else "flipped-by-you")
    text = _headed(canvas, lines(done, _go_back(canvas)))
    return Content(text, keyboards.back_to_group(canvas), artwork.cloth(words))


def ballot(canvas: Canvas) -> Content:
    """A live game's private copy of the ballot."""
    text = _headed(canvas, lines(canvas.words.html("vote", tile=_tile(canvas)), _go_back(canvas)))
    return Content(text, keyboards.ballot(canvas) + keyboards.back_to_group(canvas))


def invite(canvas: Canvas) -> Content:
    keyboard = keyboards.single(canvas, "button-take-turn", moves.BeginVisit())
    return Content(paragraphs(_request(canvas, "invite"), phrases.scores(canvas)), keyboard)


def look(canvas: Canvas) -> Content:
    prompt = canvas.words.html("look", seconds=seconds(canvas, waits.VISIT_LOOK))
    text = with_reveal(canvas, lambda last: _headed(canvas, last, prompt))
    return Content(text, keyboards.ready(canvas), board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    text = _headed(canvas, canvas.words.html("visit-cover"))
    return Content(text, (), artwork.eyes_closed(canvas.words))


def race(canvas: Canvas) -> Content:
    words = canvas.words
    text = _headed(canvas, words.html("visit-race", seconds=seconds(canvas, waits.VISIT_RACE)))
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    words, tile = canvas.words, _tile(canvas)
    if canvas.view.voted:
        prompt, way_out = (
            lines(words.html("vote-is-in"), _go_back(canvas)),
            keyboards.back_to_group(canvas),
        )
    else:
        prompt, way_out = lines(words.html("vote", tile=tile), canvas.deadline), ()
    text = _headed(canvas, _reminder(canvas), _own_race(canvas), prompt)
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(text, keyboards.ballot(canvas) + way_out, picture)


def plan(canvas: Canvas) -> Content:
    words = canvas.words
    text = _headed(canvas, lines(words.html("vote-is-in"), words.html("plan")))
    keyboard = keyboards.tiles(canvas, moves.PlanFlip) + keyboards.ballot(canvas)
    return Content(text, keyboard, artwork.board(canvas, words.text("picture-plan")))


def _request(canvas: Canvas, key: str) -> Html:
    ask = canvas.words.html(key, name=canvas.roster.name(canvas.view.flipper))
    return _headed(canvas, lines(_reminder(canvas), ask, canvas.deadline))


def _reminder(canvas: Canvas) -> Html | None:
    return canvas.words.html("reminder") if canvas.view.reminded and not canvas.view.voted else None


def _own_race(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    if not view.claims:
        outcome = words.html("own-declined")
    else:
        claim = view.claims[0]
        key = "own-right" if claim.tile == view.marked else "own-wrong"
        outcome = words.html(key, tile=tile_name(claim.tile), time=words.seconds(claim.ms))
    return lines(words.html("it-was", tile=_tile(canvas)), outcome)


def _headed(canvas: Canvas, *parts: Html | None) -> Html:
    return paragraphs(phrases.private_heading(canvas), *parts)


def _go_back(canvas: Canvas) -> Html:
    return canvas.words.html("go-back", group=canvas.group, mode=canvas.view.mode)


def _tile(canvas: Canvas) -> str:
    assert canvas.view.marked is not None
    return tile_name(canvas.view.marked)
