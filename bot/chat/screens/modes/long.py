"""A long game's screens."""

from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork, keyboards, phrases
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.modes import common
from bot.chat.screens.modes.protocol import ModeScreens
from bot.chat.screens.phrases import go_back, headed, seconds, tile_of, with_reveal
from bot.chat.wording import Html, lines, paragraphs
from bot.game import moves, waits
from bot.game.board import tile_name
from bot.game.screens import Screen
from bot.game.state import WAIT_HOURS


def waiting(canvas: Canvas) -> Content:
    """A long game's board, until the first visit begins."""
    standing = _standing(canvas, "long-study")
    text = with_reveal(canvas, lambda last: paragraphs(last, standing))
    return Content(text, keyboards.to_private_chat(canvas), artwork.board_to_study(canvas))


def status(canvas: Canvas) -> Content:
    text = paragraphs(_standing(canvas, "long-covered"), phrases.after_last_round(canvas))
    return Content(text, keyboards.to_private_chat(canvas), artwork.cloth(canvas.words))


def last_reveal(canvas: Canvas) -> Content:
    text = with_reveal(canvas, lambda last: paragraphs(last, canvas.words.html("reveal-last")))
    return Content(text, (), artwork.board_to_study(canvas))


def flip(canvas: Canvas) -> Content:
    picture = artwork.board(canvas, canvas.words.text("picture-flip"))
    return Content(_request(canvas, "flip-long"), keyboards.tiles(canvas, moves.Flip), picture)


def invite(canvas: Canvas) -> Content:
    keyboard = keyboards.single(canvas, "button-take-turn", moves.BeginVisit())
    return Content(paragraphs(_request(canvas, "invite"), phrases.scores(canvas)), keyboard)


def look(canvas: Canvas) -> Content:
    prompt = canvas.words.html("look", seconds=seconds(canvas, waits.VISIT_LOOK))
    text = with_reveal(canvas, lambda last: headed(canvas, last, prompt))
    return Content(text, keyboards.ready(canvas), artwork.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    text = headed(canvas, canvas.words.html("visit-cover"))
    return Content(text, (), artwork.eyes_closed(canvas.words))


def race(canvas: Canvas) -> Content:
    words = canvas.words
    text = headed(canvas, words.html("visit-race", seconds=seconds(canvas, waits.VISIT_RACE)))
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    words, tile = canvas.words, tile_of(canvas)
    if canvas.view.voted:
        prompt, way_out = (
            lines(words.html("vote-is-in"), go_back(canvas)),
            keyboards.back_to_group(canvas),
        )
    else:
        prompt, way_out = lines(words.html("vote", tile=tile), canvas.deadline), ()
    text = headed(canvas, _reminder(canvas), _own_race(canvas), prompt)
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(text, keyboards.ballot(canvas) + way_out, picture)


def plan(canvas: Canvas) -> Content:
    words = canvas.words
    text = headed(canvas, lines(words.html("vote-is-in"), words.html("plan")))
    keyboard = keyboards.tiles(canvas, moves.PlanFlip) + keyboards.ballot(canvas)
    return Content(text, keyboard, artwork.board(canvas, words.text("picture-plan")))


def placeholder(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    if view.viewer is None and view.last is not None:
        return words.html("placeholder-reveal", round=view.last.number)
    if view.viewer is None:
        return words.html("placeholder-board")
    if view.screen is Screen.FLIP:
        return _request(canvas, "flip-long")
    reminder = _reminder(canvas)
    return headed(canvas, lines(reminder, canvas.deadline) if reminder else None)


def about(canvas: Canvas) -> Html:
    rules, words = canvas.view.rules, canvas.words
    wait = words.text("duration", hours=rules.wait_hours)
    return words.html("lobby-long", target=rules.target, wait=wait)


def waits_on_offer(canvas: Canvas) -> Keyboard:
    def choice(hours: int) -> Button:
        label = canvas.words.text("duration", hours=hours)
        chosen = hours == canvas.view.rules.wait_hours
        return canvas.button(keyboards.ticked(label, chosen), moves.ChooseWait(hours))

    return (tuple(map(choice, WAIT_HOURS)),)


def _standing(canvas: Canvas, board_note: str) -> Html:
    view, words, roster = canvas.view, canvas.words, canvas.roster
    flipper = roster.name(view.flipper)
    if not view.flip_made:
        step = words.html("long-awaiting-flip", name=flipper)
    elif not view.awaited:
        step = words.html("long-all-played")
    else:
        step = words.html("long-awaiting-visits", name=flipper, names=roster.briefly(view.awaited))
    heading = words.html("long-heading", game=canvas.label, round=view.round)
    return lines(heading, step, canvas.deadline if view.awaited else None, words.html(board_note))


def _request(canvas: Canvas, key: str) -> Html:
    ask = canvas.words.html(key, name=canvas.roster.name(canvas.view.flipper))
    return headed(canvas, lines(_reminder(canvas), ask, canvas.deadline))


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
    return lines(words.html("it-was", tile=tile_of(canvas)), outcome)


SCREENS = ModeScreens(
    public={Screen.WAITING: waiting, Screen.STATUS: status, Screen.REVEAL: last_reveal},
    private={
        Screen.FLIP: flip,
        Screen.FLIPPED: common.flipped,
        Screen.INVITE: invite,
        Screen.LOOK: look,
        Screen.COVER: cover,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.PLAN: plan,
    },
    placeholder=placeholder,
    about=about,
    lobby_options=waits_on_offer,
)
