"""Screens that several kinds of table have."""

from collections.abc import Callable

from bot.chat.content import Content, Keyboard
from bot.chat.screens import artwork
from bot.chat.screens.canvas import Canvas
from bot.chat.screens.mode import ModeScreens, Screens
from bot.chat.wording import Html, lines
from bot.features.table.rules.seats import why_not_seated
from bot.features.table.rules.view import table
from bot.features.table.screens import buttons, phrases
from bot.features.table.screens.ending import ending, farewell
from bot.features.table.screens.phrases import go_back, headed
from bot.game.ids import UserId, by_seat
from bot.game.moves import Refusal
from bot.game.screens import Screen
from bot.game.state import Game, Phase


def flipped(canvas: Canvas, earlier: Html | None = None) -> Content:
    words, by_bot = canvas.words, table(canvas.view).flipped_by_bot
    done = words.html("flipped-by-bot" if by_bot else "flipped-by-you")
    back = buttons.back_again(canvas) if by_bot else ()
    text = headed(
        canvas, earlier, lines(done, words.html("tap-if-here") if by_bot else None, go_back(canvas))
    )
    return Content(text, back + buttons.back_to_group(canvas))


def result(canvas: Canvas, what_next: Html | None = None) -> Content:
    warning = phrases.own_warning(canvas)
    back: Keyboard = buttons.back_again(canvas) if warning else ()
    text = headed(canvas, phrases.own_result(canvas), warning, what_next)
    return Content(text, back + buttons.back_to_group(canvas))


def away(canvas: Canvas) -> Content:
    text = headed(canvas, canvas.words.html("you-are-away"))
    return Content(text, buttons.back_again(canvas) + buttons.back_to_group(canvas))


def deserted(canvas: Canvas, ends: Html) -> Content:
    away = [canvas.mention(index) for index, seat in by_seat(canvas.view.seats) if seat.away]
    waiting = canvas.words.html("deserted", names=Html(canvas.words.list_of(away)), count=len(away))
    keyboard = buttons.between_rounds(canvas, None)
    return Content(lines(waiting, ends), keyboard, artwork.waiting(canvas.words))


def already_on(game: Game, user_id: UserId | None) -> str:
    if game.phase is Phase.LOBBY:
        return "party-after-the-lobby"
    refusal = Refusal.NOT_SEATED if user_id is None else why_not_seated(game, user_id)
    if refusal is Refusal.TABLE_FULL:
        return "party-instead-of-a-full-table"
    return "already-on-join" if refusal is None else "already-on"


def table_screens(
    public: Screens, private: Screens, placeholder: Callable[[Canvas], Html]
) -> ModeScreens:
    return ModeScreens(
        public={**public, Screen.END: ending},
        private={**private, Screen.FAREWELL: farewell, Screen.AWAY: away},
        buttons=buttons.by_screen,
        placeholder=placeholder,
        toast=buttons.toast,
        already_on=already_on,
    )
