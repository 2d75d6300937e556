"""Screens that several modes have."""

from bot.chat.content import Content, Keyboard
from bot.chat.screens import artwork, keyboards, phrases, record
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.phrases import go_back, headed
from bot.chat.wording import Html, join, lines, paragraphs
from bot.game.ids import by_seat


def flipped(canvas: Canvas, earlier: Html | None = None) -> Content:
    words, by_bot = canvas.words, canvas.view.flipped_by_bot
    done = words.html("flipped-by-bot" if by_bot else "flipped-by-you")
    back = keyboards.back_again(canvas) if by_bot else ()
    text = headed(
        canvas, earlier, lines(done, words.html("tap-if-here") if by_bot else None, go_back(canvas))
    )
    return Content(text, back + keyboards.back_to_group(canvas), artwork.cloth(words))


def result(canvas: Canvas, what_next: Html | None = None) -> Content:
    warning = phrases.own_warning(canvas)
    back: Keyboard = keyboards.back_again(canvas) if warning else ()
    text = headed(canvas, record.own_result(canvas), warning, what_next)
    return Content(text, back + keyboards.back_to_group(canvas))


def away(canvas: Canvas) -> Content:
    text = headed(canvas, canvas.words.html("you-are-away"))
    return Content(text, keyboards.back_again(canvas) + keyboards.back_to_group(canvas))


def deserted(canvas: Canvas, ends: Html) -> Content:
    away = [canvas.mention(index) for index, seat in by_seat(canvas.view.seats) if seat.away]
    waiting = canvas.words.html("deserted", names=join(", ", *away))
    text = paragraphs(lines(waiting, ends), phrases.after_last_round(canvas))
    return Content(text, keyboards.company(canvas), artwork.waiting(canvas.words))
