"""A live game's screens."""

from bot.chat.content import Content, Keyboard, lines_on_a_phone
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.compose import board_placeholder
from bot.chat.screens.verdicts import for_fun_note
from bot.chat.wording import Html, lines
from bot.features.table.rules.lengths import AFTER_THE_FIND
from bot.features.table.rules.view import table
from bot.features.table.screens import buttons, common, phrases
from bot.features.table.screens.lobby import lobby_screen
from bot.features.table.screens.phrases import briefly, go_back, headed, hint, is_brief
from bot.game import moves
from bot.game.screens import Screen
from bot.game.state import FEWEST_PLAYERS
from bot.game.waits import SECOND

MOST_BALLOT_LINES = 6
"""With more, the board and its buttons no longer fit on a phone together."""


def study(canvas: Canvas) -> Content:
    prompt = canvas.words.html("study", when=canvas.countdown)
    text = lines(prompt, hint(canvas, "hint-study"))
    return Content(text, _while_studying(canvas), phrases.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    flipper, keyboard = canvas.roster.name(view.flipper), buttons.to_private_chat(canvas)
    if view.seats[view.flipper].level is not None or table(view).flip_made:
        step, keyboard = words.html("cover-wait", name=flipper), ()
    elif canvas.awaited_is_unreachable:
        mention = canvas.mention(view.flipper)
        step = words.html("cover-flip-here", name=mention, when=canvas.countdown)
        keyboard = keyboards.tiles(canvas, moves.Flip) + keyboard
    else:
        step = words.html("cover-flipper", name=flipper, when=canvas.countdown)
    heading = words.html("cover", round=view.round, to=canvas.to)
    # The race has room for one note, so the hint may have to come just before it.
    advice = hint(canvas, "hint-race") if _after_a_find(canvas) else None
    text = briefly(heading, step, phrases.doubled(canvas), advice, spare=[advice])
    return Content(text, keyboard, artwork.eyes_closed(words))


def race(canvas: Canvas) -> Content:
    """Every line pushes the board's top row towards the edge of a phone's screen."""
    view, words = canvas.view, canvas.words
    ask = words.html("race", round=view.round, when=canvas.countdown)
    notes = phrases.flip_note(canvas) or _after_a_find(canvas) or hint(canvas, "hint-race")
    text = lines(ask, notes, phrases.doubled(canvas))
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    """It gives no scores, as this round's points are not in them yet."""
    words, tile = canvas.words, canvas.marked_tile
    ask = words.html("vote-at-a-table", tile=tile, when=canvas.countdown)
    in_private = keyboards.single(canvas, "button-vote-in-private", buttons.IN_PRIVATE, None)
    if table(canvas.view).alone:
        ask, in_private = words.html("vote", tile=tile, to=canvas.to), ()
    advice = hint(canvas, "hint-vote")
    it_was, (by_name, *shorter) = words.html("it-was", tile=tile), phrases.claims(canvas)
    captions = [lines(it_was, claims, ask, advice) for claims in (by_name, *shorter, None)]
    brief = captions if is_brief(captions[0]) else captions[1:]
    text = next((c for c in brief if lines_on_a_phone(c) <= MOST_BALLOT_LINES), captions[-1])
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(text, keyboards.ballot(canvas) + in_private, picture)


def reveal(canvas: Canvas) -> Content:
    view, words = canvas.view, canvas.words
    if view.outcome is not None:
        next_step = words.html("reveal-last")
    elif table(view).deserted:
        next_step = words.html("reveal-deserted")
    else:
        next_step = words.html("reveal-next", name=next_flipper(canvas), when=canvas.countdown)
    story, lap, fun = phrases.highlight(canvas), phrases.last_lap(canvas), for_fun_note(view, words)
    advice = None if view.outcome else hint(canvas, "hint-reveal")
    absences = phrases.absences(canvas)
    text = briefly(story, absences, fun, lap, next_step, advice, spare=[advice, story, lap, fun])
    return Content(text, _while_studying(canvas), phrases.board_to_study(canvas))


def paused(canvas: Canvas) -> Content:
    asked_by = table(canvas.view).breaks.asked_by
    assert asked_by is not None
    pause = canvas.words.html("paused", name=canvas.roster.name(asked_by), when=canvas.countdown)
    text = lines(pause, phrases.absences(canvas))
    resume = canvas.button(canvas.words.text("button-resume"), moves.Resume(), "success")
    keyboard = buttons.between_rounds(canvas, resume)
    return Content(text, keyboard, artwork.paused(canvas.words))


def deserted(canvas: Canvas) -> Content:
    return common.deserted(canvas, canvas.words.html("deserted-ends", when=canvas.countdown))


def flip(canvas: Canvas) -> Content:
    picture = artwork.board(canvas, canvas.words.text("picture-flip"))
    text = lines(_flip_request(canvas), canvas.words.html("flip-then-go-back", group=canvas.group))
    return Content(text, keyboards.tiles(canvas, moves.Flip), picture)


def ballot(canvas: Canvas) -> Content:
    """The copy of the ballot that goes to a player's private chat."""
    ask = canvas.words.html("vote", tile=canvas.marked_tile, to=canvas.to)
    keyboard = keyboards.ballot(canvas, in_private=True) + buttons.back_to_group(canvas)
    return Content(headed(canvas, lines(ask, go_back(canvas))), keyboard)


def placeholder(canvas: Canvas) -> Html:
    if canvas.view.viewer is not None:
        return _flip_request(canvas)
    return board_placeholder(canvas)


def lobby(canvas: Canvas) -> Content:
    return lobby_screen(canvas, canvas.words.html("lobby-live", target=canvas.view.rules.target))


def next_flipper(canvas: Canvas) -> str:
    seat = table(canvas.view).next_flipper
    assert seat is not None
    return canvas.roster.name(seat)


def _after_a_find(canvas: Canvas) -> Html | None:
    rules = canvas.view.rules
    if rules.every_finder or len(canvas.view.seats) <= FEWEST_PLAYERS:
        return None
    return canvas.words.html("race-after-a-find", seconds=AFTER_THE_FIND * rules.pace // SECOND)


def _while_studying(canvas: Canvas) -> Keyboard:
    pause = canvas.button(canvas.words.text("button-pause"), moves.Pause())
    more = (pause,) if table(canvas.view).breaks.pauses_left else ()
    return buttons.between_rounds(canvas, keyboards.ready(canvas)[0][0], *more)


def _flip_request(canvas: Canvas) -> Html:
    return headed(canvas, canvas.words.html("flip", when=canvas.countdown))


SCREENS = common.table_screens(
    public={
        Screen.LOBBY: lobby,
        Screen.STUDY: study,
        Screen.COVER: cover,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.REVEAL: reveal,
        Screen.PAUSED: paused,
        Screen.DESERTED: deserted,
    },
    private={
        Screen.FLIP: flip,
        Screen.FLIPPED: common.flipped,
        Screen.BALLOT: ballot,
        Screen.RESULT: lambda canvas: common.result(canvas, go_back(canvas)),
    },
    placeholder=placeholder,
)
