"""In every language, what a board's size changes still fits a phone and a picture."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.chat.content import Button, Content
from bot.chat.screens import artwork, keyboards
from bot.chat.wording import LANGUAGES, words_in
from bot.features.settings.handlers.group import _menu
from bot.game.board import Size
from bot.service.records.profiles import Group
from tests.art.samples import SAMPLES, at_size
from tests.chat.wording.page import sizes_of
from tests.chat.wording.pictures import cut_short, places_in

pytestmark = pytest.mark.slow
CHAT_HEIGHT = 648


def ballot(language, size):
    canvas = SimpleNamespace(
        words=words_in(language), size=size, button=lambda text, _: Button(text, "-")
    )
    return Content("-", keyboards.ballot(canvas))


def test_no_label_of_a_ballot_is_cut():
    ballots = sizes_of([ballot(language, size) for language in LANGUAGES for size in Size])

    assert [len(shown.lefts) for shown in ballots] == [6, 8, 10] * len(LANGUAGES)
    assert [label for shown in ballots for label in shown.cut] == []


def test_the_settings_fit_whichever_size_is_ticked():
    groups = [
        Group(-1, "Kitchen", language=language, size=size.value)
        for language in LANGUAGES
        for size in Size
    ]
    menus = sizes_of(map(_menu, groups))

    assert [label for menu in menus for label in menu.cut] == []
    assert max(menu.height for menu in menus) <= CHAT_HEIGHT


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reveal_writes_every_colour_and_cookie_whole(language):
    words = words_in(language)
    legend = artwork.legend(words, Size.LARGE)
    scene = replace(at_size(SAMPLES["reveal-2"], Size.LARGE), legend=legend, hidden_name="cookie")
    places = places_in(scene)
    names = [words.text("cookie", shape=c.shape, colour=c.colour) for c in Size.LARGE.cookies]

    written = [(text, place) for text, place in places if text in legend]
    written += [(name, place) for text, place in places if text == "cookie" for name in names]

    assert len(written) >= 30
    assert [text for text, place in written if cut_short(text, place)] == []
