"""Screens that several modes have."""

from bot.chat.content import Content
from bot.chat.screens import artwork, keyboards
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.phrases import go_back, headed
from bot.chat.wording import lines


def flipped(canvas: Canvas) -> Content:
    words = canvas.words
    done = words.html("flipped-by-bot" if canvas.view.flipped_by_bot else "flipped-by-you")
    text = headed(canvas, lines(done, go_back(canvas)))
    return Content(text, keyboards.back_to_group(canvas), artwork.cloth(words))
