"""Whatever our own parsers are given, they refuse it or get it right."""

import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.chat import links, names
from bot.chat.buttons import GameButton, MenuButton, menu_data, read_button
from bot.chat.handlers.router import request_for
from bot.chat.telegram.text import clean
from bot.chat.telegram.updates import Command, Origin
from bot.service.matches.match import Place
from db.address import parse_address
from db.address_options import BadAddress
from tests.support.arbitrary import ANY_TEXT, game_buttons, near

GAME_IDS = st.from_regex(r"[a-z0-9]{1,16}", fullmatch=True)


@pytest.mark.slow
@given(game_buttons())
def test_a_button_is_read_back_as_it_was_written(button):
    assert read_button(button.data) == button
    assert len(button.data.encode()) <= 64


@given(ANY_TEXT | game_buttons().flatmap(lambda b: near(b.data)) | near("m:top:here:live:all:0"))
@example("g:a:" + "9" * 5000 + ":race:0123456789ab:A1")
@example("m:top" + ":a" * 50_000 + "!")
@example("g:a:٣:race:0123456789ab:A1")
def test_button_data_is_refused_or_means_what_it_says(data):
    match button := read_button(data):
        case GameButton():
            _, game_id, number, screen, token, code = data.split(":")
            assert (button.game_id, button.round, button.token) == (game_id, int(number), token)
            assert (button.screen, button.code) == (screen, code)
        case MenuButton():
            assert menu_data(button.menu, *button.arguments) == data
        case _:
            assert button is None


def game_named_by(payload):
    request = request_for(Command(Origin(Place(1), True, 1), "start", payload), 0)
    return request.arguments[0] if request.route.name.startswith(links.GAME_PAYLOAD) else None


@given(GAME_IDS)
def test_a_start_link_leads_to_its_game(game_id):
    assert game_named_by(links.to_turn("bot", game_id).partition("=")[2]) == game_id


@given(ANY_TEXT | near("game_k3x9"))
@example("game_k3x9\n")
def test_a_start_payload_is_refused_or_names_a_plain_id(payload):
    game_id = game_named_by(payload)

    assert game_id is None or (payload == f"game_{game_id}" and game_id.isalnum())
    assert game_id is None or (game_id.isascii() and len(game_id) <= 16)


@given(ANY_TEXT)
@example("\u202eAnia\x00\ud800")
def test_a_cleaned_name_can_be_stored_and_shown(name):
    cleaned = clean(name)

    assert cleaned.encode().decode() == cleaned == cleaned.strip()
    assert not any(unicodedata.category(c) == "Cc" or c in "\u202d\u202e" for c in cleaned)
    assert [c for c in name if c.isascii() and c.isalnum()] == [
        c for c in cleaned if c.isascii() and c.isalnum()
    ]
    assert len(names.shown(cleaned)) <= names.LONGEST_NAME + 2


@given(near("postgres://a:b@c:1/d?ssl=true") | near("host=a port=1") | near("sqlite:///~/a.db"))
@example("sqlite:///~nobody-of-this-name/a.db")
def test_a_database_address_is_read_or_refused_in_words(written):
    try:
        outcome = str(parse_address(written))
    except BadAddress as refusal:
        outcome = str(refusal)

    assert outcome.startswith(("Postgres at ", "the SQLite file ", "it ", "its ", "the home"))
