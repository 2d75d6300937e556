"""A long game's screens."""

from dataclasses import replace

from bot.chat.content import Button, Content, Keyboard
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.scores import score_lines
from bot.chat.screens.verdicts import for_fun_note
from bot.chat.wording import Html, lines, paragraphs
from bot.features.table.rules.lengths import WAIT_HOURS
from bot.features.table.rules.moves import BeginPlan, BeginVisit, ChooseWait, PlanFlip
from bot.features.table.rules.view import table
from bot.features.table.screens import buttons, common, phrases
from bot.features.table.screens.lobby import lobby_screen
from bot.features.table.screens.phrases import briefly, headed, hint, tightly_headed
from bot.game import moves
from bot.game.screens import Screen
from bot.game.state import Flipping, Pointing


def waiting(canvas: Canvas) -> Content:
    """The group sees the board until the first visit begins."""
    text = _standing(canvas, phrases.highlight(canvas) or canvas.words.html("long-study"))
    return Content(text, _in_the_group(canvas), phrases.board_to_study(canvas))


def status(canvas: Canvas) -> Content:
    return Content(_standing(canvas, None), _in_the_group(canvas), artwork.cloth(canvas.words))


def deserted(canvas: Canvas) -> Content:
    return common.deserted(canvas, canvas.words.html("deserted-until", when=canvas.until))


def call_out(canvas: Canvas) -> Content:
    """Tells somebody of their turn in the group, when their private chat is shut."""
    seat = canvas.cue.about
    assert seat is not None
    flips = not table(canvas.view).flip_made
    ask = canvas.words.html("call-out-flip" if flips else "call-out", name=canvas.mention(seat))
    tiles = keyboards.tiles(canvas, moves.Flip) if flips else ()
    return Content(lines(ask, canvas.deadline), tiles + buttons.to_private_chat(canvas))


def result(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    if not table(view).awaited:
        return common.result(canvas, words.html("result-deserted"))
    return common.result(canvas, words.html("result-next", name=canvas.roster.name(view.flipper)))


def last_reveal(canvas: Canvas) -> Content:
    text = lines(phrases.highlight(canvas), canvas.words.html("reveal-last"))
    return Content(text, (buttons.details(canvas),), phrases.board_to_study(canvas))


def flip(canvas: Canvas) -> Content:
    picture = artwork.board(canvas, canvas.words.text("picture-flip"))
    return Content(_request(canvas, "flip-long"), keyboards.tiles(canvas, moves.Flip), picture)


def invite(canvas: Canvas) -> Content:
    keyboard = keyboards.single(canvas, "button-take-turn", BeginVisit())
    no_look = None if table(canvas.view).look_left else canvas.words.html("look-used-up")
    notes = lines(no_look, phrases.doubled(canvas), phrases.last_lap(canvas))
    scores = score_lines(canvas.view.seats, canvas.words)
    return Content(paragraphs(_request(canvas, "invite"), notes, scores), keyboard)


def look(canvas: Canvas) -> Content:
    prompt = canvas.words.html("look", when=canvas.countdown)
    text = tightly_headed(canvas, prompt, hint(canvas, "hint-study"))
    keyboard = (*keyboards.ready(canvas), buttons.details(canvas))
    return Content(text, keyboard, phrases.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    text = headed(canvas, canvas.words.html("visit-cover"))
    return Content(text, (), artwork.eyes_closed(canvas.words))


def race(canvas: Canvas) -> Content:
    words = canvas.words
    ask = words.html("visit-race", when=canvas.countdown)
    text = tightly_headed(canvas, ask, hint(canvas, "hint-race"))
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    words, tile = canvas.words, canvas.marked_tile
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    # Once they have voted, the picture's mark is left to say where they pointed.
    if table(canvas.view).may_plan:
        text = tightly_headed(canvas, _own_vote(canvas), words.html("plan-on-offer"))
        keyboard = keyboards.ballot(canvas) + keyboards.single(canvas, "button-plan", BeginPlan())
        return Content(text, keyboard, picture)
    if all(canvas.view.vote):
        text = tightly_headed(canvas, _own_vote(canvas), words.html("reveal-to-come"))
        ballot = () if table(canvas.view).vote_is_final else keyboards.ballot(canvas)
        return Content(text, ballot + buttons.back_to_group(canvas), picture)
    so_far = _own_vote(canvas)
    note = _reminder(canvas) or (None if so_far else _own_race(canvas))
    ask = so_far or words.html("vote-in-a-visit", tile=tile)
    text = tightly_headed(canvas, note, ask, canvas.deadline)
    return Content(text, keyboards.ballot(canvas), picture)


def plan(canvas: Canvas) -> Content:
    words = canvas.words
    text = tightly_headed(canvas, _own_vote(canvas), words.html("plan"))
    keyboard = keyboards.tiles(canvas, PlanFlip)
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


def lobby(canvas: Canvas) -> Content:
    about = canvas.words.html("lobby-long", hours=canvas.view.rules.wait_hours)
    return lobby_screen(canvas, about, waits_on_offer(canvas))


def waits_on_offer(canvas: Canvas) -> Keyboard:
    def choice(hours: int) -> Button:
        label = canvas.words.text("duration", hours=hours)
        chosen = hours == canvas.view.rules.wait_hours
        return canvas.button(keyboards.ticked(label, chosen), ChooseWait(hours))

    return (tuple(map(choice, WAIT_HOURS)),)


def _standing(canvas: Canvas, story: Html | None) -> Html:
    view, words, roster, own = canvas.view, canvas.words, canvas.roster, table(canvas.view)
    if not own.flip_made:
        step = words.html("long-awaiting-flip", name=roster.name(view.flipper))
    elif not own.awaited:
        step = words.html("long-all-played")
    else:
        step = words.html(
            "long-awaiting-visits", names=roster.briefly(own.awaited), count=len(own.awaited)
        )
    heading = words.html("long-heading", game=canvas.label, round=view.round)
    deadline, note = canvas.deadline if own.awaited else None, phrases.flip_note(canvas)
    absences, fun = phrases.absences(canvas), for_fun_note(view, words)
    lap, doubled = phrases.last_lap(canvas), phrases.doubled(canvas)
    return briefly(
        *(story, heading, note, step, deadline, doubled, lap, absences, fun),
        spare=[heading, doubled, story, lap, fun, deadline],
    )


def _in_the_group(canvas: Canvas) -> Keyboard:
    return buttons.between_rounds(canvas, buttons.to_private_chat(canvas)[0][0])


def _who_flipped(canvas: Canvas) -> Html | None:
    view = canvas.view
    if table(view).flipping is not Flipping.CHOSEN:
        return phrases.flip_note(canvas)
    return canvas.words.html("has-flipped", name=canvas.roster.name(view.flipper))


def _request(canvas: Canvas, key: str) -> Html:
    """The request comes first, as that is what a notification shows."""
    who = _who_flipped(canvas) if table(canvas.view).flip_made else None
    ask = lines(_reminder(canvas), canvas.words.html(key), who, canvas.deadline)
    return headed(canvas, ask, lines(phrases.own_result(canvas), phrases.own_warning(canvas)))


def _reminder(canvas: Canvas) -> Html | None:
    due = table(canvas.view).reminded and not all(canvas.view.vote)
    return canvas.words.html("reminder") if due else None


def _own_race(canvas: Canvas) -> Html:
    words, tile, (raced,) = canvas.words, canvas.marked_tile, canvas.view.race
    if raced.tile is None:
        return words.html("own-no-tile", tile=tile, result=raced.pointing)
    time = words.seconds(raced.ms)
    if raced.pointing is not Pointing.FOUND:
        return words.html("own-wrong", tile=tile, own=canvas.size.tile_name(raced.tile), time=time)
    if canvas.view.rules.family:
        return words.html("own-found-family", tile=tile, time=time)
    key = "own-found" if canvas.view.rules.every_finder else "own-right"
    return words.html(key, tile=tile, time=time)


def _own_vote(canvas: Canvas) -> Html | None:
    shape, colour = canvas.view.vote
    words, own = canvas.words, table(canvas.view)
    if shape is None:
        return None if colour is None else words.html("vote-has-colour", colour=colour)
    if colour is None:
        return words.html("vote-has-shape", shape=shape)
    brief = own.vote_is_final or own.may_plan
    return words.html("vote-is-in-briefly" if brief else "vote-is-in", shape=shape, colour=colour)


_SCREENS = common.table_screens(
    public={
        Screen.LOBBY: lobby,
        Screen.CALL_OUT: call_out,
        Screen.WAITING: waiting,
        Screen.STATUS: status,
        Screen.REVEAL: last_reveal,
        Screen.DESERTED: deserted,
    },
    private={
        Screen.FLIP: flip,
        Screen.FLIPPED: lambda canvas: common.flipped(canvas, phrases.own_result(canvas)),
        Screen.RESULT: result,
        Screen.INVITE: invite,
        Screen.LOOK: look,
        Screen.COVER: cover,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.PLAN: plan,
    },
    placeholder=placeholder,
)
# Nobody is watching, so every new message makes a sound.
SCREENS = replace(_SCREENS, quiet=())
