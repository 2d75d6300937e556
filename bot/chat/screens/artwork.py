"""A view's picture, with its labels translated."""

from bot.art import scenes
from bot.art.glyphs import drawable_name
from bot.chat import names
from bot.chat.screens.canvas import Canvas
from bot.chat.wording import Words
from bot.game.board import Size
from bot.game.ids import NO_FLIPPER, SeatIndex
from bot.game.race import raced_in
from bot.game.state import RoundResult

LONGEST_NAME_IN_A_TITLE = 18


def legend(words: Words, size: Size = Size.CLASSIC) -> scenes.Legend:
    return tuple(words.text("colour", colour=colour) for colour in size.colours)


def welcome(words: Words) -> scenes.WelcomeScene:
    return scenes.WelcomeScene(words.text("brand"), words.text("picture-welcome"), legend(words))


def cloth(words: Words) -> scenes.CoverScene:
    """A cover has no names on it, so that one upload serves every game."""
    return scenes.CoverScene(words.text("picture-covered"), words.text("picture-covered-text"))


def paused(words: Words) -> scenes.CoverScene:
    return scenes.CoverScene(words.text("picture-paused"), words.text("picture-covered-text"))


def waiting(words: Words) -> scenes.CoverScene:
    return scenes.CoverScene(words.text("picture-deserted"), words.text("picture-covered-text"))


def eyes_closed(words: Words) -> scenes.CoverScene:
    return scenes.CoverScene(words.text("picture-eyes"), words.text("picture-eyes-text"))


def board(canvas: Canvas, title: str) -> scenes.BoardScene:
    view = canvas.view
    pointers = tuple(
        scenes.Pointer(raced.seat + 1, raced.tile)
        for raced in view.race
        if raced.tile is not None and raced.took_a_tile
    )
    return scenes.BoardScene(
        title, view.faces, legend(canvas.words, canvas.size), view.marked, pointers
    )


def board_to_study(canvas: Canvas) -> scenes.Scene:
    if canvas.view.last is None:
        return board(canvas, canvas.words.text("picture-study", to=canvas.to))
    return reveal(canvas, canvas.view.last)


def reveal(canvas: Canvas, result: RoundResult) -> scenes.RevealScene:
    view, words = canvas.view, canvas.words
    plays = {play.seat: play for play in result.plays}
    rows = []
    for seat in sorted({result.flipper, *plays} - {NO_FLIPPER}):
        badge, score = canvas.roster.badge(seat), view.seats[seat].score
        if (play := plays.get(seat)) is None:
            note = words.text("picture-flipper-did", how=result.flipping)
            rows.append(scenes.RevealRow(badge, note, None, None, None, 0, score))
        else:
            note = ""
            if play.tile is None:
                note = words.text("picture-no-tile", result=raced_in(play, result.tile).pointing)
            vote = play.shape, play.colour
            gain, doubled = play.gain, play.doubled
            rows.append(scenes.RevealRow(badge, "", play.tile, *vote, gain, score, note, doubled))
    return scenes.RevealScene(
        title=words.text("picture-reveal", round=result.number),
        faces=tuple(face for face in view.faces if face is not None),
        legend=legend(words, canvas.size),
        tile=result.tile,
        hidden=result.hidden,
        hidden_label=words.text("picture-under", tile=canvas.size.tile_name(result.tile)),
        hidden_name=canvas.cookie(result.hidden),
        rows=tuple(rows),
        target=view.rules.target,
    )


def winner_title(canvas: Canvas, winners: tuple[SeatIndex, ...]) -> str:
    first = canvas.roster.badge(winners[0])
    name = names.shortened(drawable_name(first.name, first.fallback), LONGEST_NAME_IN_A_TITLE)
    return canvas.words.text("picture-winner", count=len(winners), name=name)
