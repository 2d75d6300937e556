"""The page of languages, which a group's settings and a person's share."""

from collections.abc import Callable

from bot.chat.content import Button, Content, in_rows
from bot.chat.screens.keyboards import ticked
from bot.chat.wording import Words, language_names


def button(words: Words, data: str) -> Button:
    """Its globe lets somebody find it who cannot read the rest of the menu."""
    return Button(f"🌐 {language_names()[words.language]}", data)


def page(
    words: Words, chosen: str | None, data_for: Callable[[str], str], *last_row: Button
) -> Content:
    choices = [
        Button(ticked(name, code == chosen), data_for(code))
        for code, name in language_names().items()
    ]
    return Content(words.html("ask-language"), (*in_rows(choices, 2), last_row))
