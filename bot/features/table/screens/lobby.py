"""The lobby's screen."""

from bot.chat import names
from bot.chat.buttons import JOIN, GameButton, token_for
from bot.chat.content import Button, Content, Keyboard, in_rows
from bot.chat.screens import artwork
from bot.chat.screens.canvas import Canvas, group_name, tag_of, words_of
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import Html, lines
from bot.features.table.rules.moves import (
    AddComputer,
    ChangeComputer,
    ChooseEqualTurns,
    ChooseFamily,
    MoreSeats,
    RemoveComputer,
    Start,
    Youngest,
)
from bot.features.table.rules.view import table
from bot.features.table.screens.buttons import DETAILS
from bot.features.table.screens.phrases import briefly
from bot.game import moves
from bot.game.board import Size
from bot.game.ids import by_seat
from bot.game.mode import mode_of
from bot.game.screens import Screen
from bot.game.state import BIG_TABLE_SEATS, FEWEST_PLAYERS
from bot.service.matches.match import Match, in_private
from bot.service.records.profiles import Person

LONGEST_INVITED_NAME = 16
YOUNGEST_MARK = "👶"


def lobby_screen(canvas: Canvas, about: Html, options: Keyboard = ()) -> Content:
    view, words = canvas.view, canvas.words
    if view.rules.family:
        about = words.html("lobby-family", mode=view.mode)
    guests = [
        names.mention(user_id, names.shown(name, LONGEST_INVITED_NAME) or "?")
        for user_id, name in table(view).invited
    ]
    called = Html(words.list_of(guests))
    rematch = words.html("lobby-rematch", names=called, count=len(guests)) if guests else None
    full = len(view.seats) >= view.rules.seats
    if len(view.seats) < FEWEST_PLAYERS:
        prompt = words.html("lobby-waiting")
    else:
        prompt = words.html("lobby-full" if full else "lobby-ready")
    for_two = words.html("lobby-two") if _is_uneven_pair(canvas) else None
    closes = words.html("lobby-closes", when=canvas.until)
    party = words.html("party-instead") if full else None
    text = briefly(
        *(about, _house_rules(canvas), _seats(canvas), rematch, for_two, prompt, party, closes),
        spare=[closes, party, about if rematch else None, for_two],
    )
    return Content(text, _keyboard(canvas, options), artwork.welcome(words))


def _house_rules(canvas: Canvas) -> Html | None:
    rules = canvas.view.rules
    chosen = {
        "small": rules.size < Size.CLASSIC,
        "large": rules.size > Size.CLASSIC,
        "relaxed": rules.pace > 1,
        "equal_turns": rules.equal_turns,
        "every_finder": rules.every_finder,
    }
    labels = [canvas.words.text("house-rule", rule=rule) for rule, on in chosen.items() if on]
    if rules.family or not labels:
        return None
    return canvas.words.html("lobby-house-rules", rules=canvas.words.comma.join(labels))


def _seats(canvas: Canvas) -> Html:
    view, words = canvas.view, canvas.words
    seated = words.comma.join(
        canvas.roster.name(index) + YOUNGEST_MARK * seat.youngest
        for index, seat in by_seat(view.seats)
    )
    return lines(words.html("lobby-seats", taken=len(view.seats), seats=view.rules.seats), seated)


def _is_uneven_pair(canvas: Canvas) -> bool:
    """Two players never race each other, and the one who flips first is a round behind."""
    rules = canvas.view.rules
    return len(canvas.view.seats) == FEWEST_PLAYERS and not (rules.equal_turns or rules.family)


def lobby_alert(match: Match, person: Person) -> Content:
    """Tell a person that a lobby has opened. Only they can use its Join button."""
    words = words_of(match, person)
    token = token_for(match.secret, in_private(person.user_id), Screen.LOBBY, 0)
    join = Button(
        words.text("button-join"),
        GameButton(match.id, 0, Screen.LOBBY, token, "join").data,
        style="primary",
    )
    group, mode = group_name(match, words), mode_of(match.game).category
    text = words.html("lobby-alert", group=group, mode=mode, tag=tag_of(match.id))
    return Content(text, ((join,),))


def _keyboard(canvas: Canvas, options: Keyboard) -> Keyboard:
    view, rules, text, button = canvas.view, canvas.view.rules, canvas.words.text, canvas.button
    grow = button(text("button-add-computer"), AddComputer())
    if rules.seats <= len(view.seats) < BIG_TABLE_SEATS:
        grow = button(text("button-more-seats"), MoreSeats(), "primary")
    choices = [button(ticked(text("button-family"), rules.family), ChooseFamily(not rules.family))]
    if len(view.seats) == FEWEST_PLAYERS and not rules.family:
        label = ticked(text("button-lobby-equal-turns"), rules.equal_turns)
        choices.append(button(label, ChooseEqualTurns(not rules.equal_turns)))
    return (
        (button(text("button-join"), JOIN, "primary"), button(text("button-leave"), moves.Leave())),
        (button(text("button-youngest"), Youngest()), grow),
        *in_rows(_computers(canvas), 2),
        *options,
        tuple(choices),
        (button(text("button-how"), DETAILS), button(text("button-start"), Start(), "success")),
    )


def _computers(canvas: Canvas) -> list[Button]:
    """A button to change each computer's level, and one that removes the last of them."""
    text, button = canvas.words.text, canvas.button
    seated = [(i, seat.user_id, seat.level) for i, seat in by_seat(canvas.view.seats) if seat.level]
    return [
        button(
            f"🤖 {canvas.roster.marks([index])} {text('button-level', level=level)} ↻",
            ChangeComputer(user_id),
        )
        for index, user_id, level in seated
    ] + [button(text("button-remove-computer"), RemoveComputer(it[1])) for it in seated[-1:]]
