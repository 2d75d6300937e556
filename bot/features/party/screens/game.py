"""A party's screens. None lists more than a few people, so each holds for 3 or 500."""

from dataclasses import replace
from functools import cache

from bot.chat.buttons import PLAY_AGAIN, Buttons, race_buttons, vote_buttons
from bot.chat.content import Content, Keyboard
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.compose import board_placeholder
from bot.chat.screens.mode import ModeScreens
from bot.chat.screens.toasts import toast_for
from bot.chat.screens.verdicts import for_fun_note
from bot.chat.wording import Html, Words, join, lines
from bot.features.party.pictures.reveal import PartyRevealScene, Tally
from bot.features.party.rules import state
from bot.features.party.rules.state import ROUNDS
from bot.features.party.screens import ending, standings
from bot.features.party.screens.ending import MY_SCORE
from bot.features.party.screens.headline import headline
from bot.game.board import Size
from bot.game.ids import UserId
from bot.game.moves import Join, Move, Point, Ready, Vote
from bot.game.receipts import Receipt
from bot.game.screens import Screen
from bot.game.state import Game, Pointing, RoundResult

DETAILS = "tally"


def study(canvas: Canvas) -> Content:
    text = canvas.words.html("party-study", when=canvas.countdown)
    return Content(text, _my_score(canvas), artwork.board_to_study(canvas))


def cover(canvas: Canvas) -> Content:
    text = canvas.words.html("party-cover", round=canvas.view.round, rounds=ROUNDS)
    return Content(text, (), artwork.eyes_closed(canvas.words))


def race(canvas: Canvas) -> Content:
    words = canvas.words
    text = words.html("party-race", round=canvas.view.round, when=canvas.countdown)
    return Content(text, keyboards.race(canvas), artwork.board(canvas, words.text("picture-race")))


def vote(canvas: Canvas) -> Content:
    words, tile = canvas.words, canvas.marked_tile
    finders = sum(raced.pointing is Pointing.FOUND for raced in canvas.view.race)
    text = lines(
        join(" ", words.html("it-was", tile=tile), words.html("party-finders", count=finders)),
        words.html("vote", tile=tile, to=canvas.to),
        words.html("vote-live", when=canvas.countdown),
    )
    picture = artwork.board(canvas, words.text("picture-vote", tile=tile))
    return Content(text, keyboards.ballot(canvas), replace(picture, pointers=()))


def reveal(canvas: Canvas) -> Content:
    view, words, result = canvas.view, canvas.words, canvas.view.last
    assert result is not None
    if view.outcome is not None:
        next_step = words.html("reveal-last")
    else:
        room = words.html("party-has-room") if len(view.seats) < state.MOST_GUESTS else None
        next_step = join(" ", words.html("party-next", when=canvas.countdown), room)
    text = lines(
        canvas.what_was_under("reveal", result),
        for_fun_note(view, words) or headline(canvas),
        next_step,
    )
    (looking,) = _my_score(canvas)
    if not standings.ranking(canvas):
        return Content(text, (looking,), _picture(canvas, result))
    looking += (canvas.button(words.text("button-party-details"), DETAILS),)
    return Content(text, (looking, *keyboards.ready(canvas)), _picture(canvas, result))


def placeholder(canvas: Canvas) -> Html:
    if canvas.view.screen is Screen.STUDY:
        return canvas.words.html("party-placeholder")
    return board_placeholder(canvas)


def toast(move: Move, receipt: Receipt, words: Words) -> str:
    """A late "Play again" asks to join, but a party is entered only by playing."""
    if isinstance(move, Join):
        return words.text("party-is-on")
    told = toast_for(move, receipt, words)
    if receipt.newcomer and isinstance(move, Point):
        return f"{told}\n{words.text('party-hint-vote')}"
    if receipt.newcomer and isinstance(move, Vote) and receipt.shape and receipt.colour:
        return f"{told}\n{words.text('party-hint-study')}"
    return told


def already_on(game: Game, user_id: UserId | None) -> str:
    seat = None if user_id is None else game.seat_of(user_id)
    if seat is not None and not game.players[seat].playing:
        return "already-on"
    if state.of(game).entered < state.MOST_GUESTS:
        return "party-is-on"
    return "refusal-party-full" if seat is None else "already-on"


def _picture(canvas: Canvas, result: RoundResult) -> PartyRevealScene:
    words, shown = canvas.words, standings.shown(canvas)
    recap = shown.recap
    first = None if recap.first is None else shown.progress[recap.first]
    if first is not None and first.last is not None:
        note = words.text("picture-party-first", time=words.seconds(first.last.ms))
    else:
        # If some found it, the first of them has since been removed.
        note = "" if recap.found else words.text("picture-party-nobody")
    return PartyRevealScene(
        title=words.text("picture-party-round", round=result.number, rounds=ROUNDS),
        faces=tuple(face for face in canvas.view.faces if face is not None),
        legend=artwork.legend(words, canvas.size),
        tile=result.tile,
        hidden=result.hidden,
        hidden_label=words.text("picture-under", tile=canvas.size.tile_name(result.tile)),
        hidden_name=canvas.cookie(result.hidden),
        first_finder=None if first is None else standings.badge(canvas, first),
        first_finder_note=note,
        tallies=(
            Tally(words.text("picture-party-found"), recap.found, recap.played),
            Tally(words.text("picture-party-named"), recap.named, recap.played),
        ),
        leaders=tuple(standings.row(canvas, shown.progress[seat]) for seat in recap.leaders),
    )


def _my_score(canvas: Canvas) -> Keyboard:
    return keyboards.single(canvas, "button-my-score", MY_SCORE, None)


@cache
def buttons(size: Size) -> Buttons:
    return {
        Screen.STUDY: {MY_SCORE: None},
        Screen.RACE: race_buttons(size),
        Screen.VOTE: vote_buttons(size),
        Screen.REVEAL: {MY_SCORE: None, DETAILS: None, "ready": Ready()},
        Screen.END: {MY_SCORE: None, PLAY_AGAIN: None},
    }


SCREENS = ModeScreens(
    public={
        Screen.STUDY: study,
        Screen.COVER: cover,
        Screen.RACE: race,
        Screen.VOTE: vote,
        Screen.REVEAL: reveal,
        Screen.END: ending.podium,
    },
    buttons=buttons,
    placeholder=placeholder,
    toast=toast,
    already_on=already_on,
    # There are too many scores to list, and announcing leavers would use up the rate limit.
    scores=lambda *_: None,
    announces_leaving=False,
)
