"""Hypothesis strategies for what a client or a webhook's caller might send."""

import copy

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.buttons import GameButton
from bot.chat.screens.mode import SCREENS
from bot.game.board import Size

BUTTONS = SCREENS["live"].buttons(Size.CLASSIC)
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=80)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT | st.just(2**63),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def drawn(strategy, count):
    """Seeded examples as a list, for a test that feeds them all to one running bot."""
    examples = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(example):
        examples.append(example)

    collect()
    return examples


@st.composite
def near(draw, text):
    """`text` with a short stretch replaced."""
    start = draw(st.integers(0, len(text)))
    patch = draw(st.text(st.sampled_from("019afz:-_/@[ \n\0") | st.characters(), max_size=3))
    return text[:start] + patch + text[start + draw(st.integers(0, 3)) :]


@st.composite
def game_buttons(draw):
    screen = draw(st.sampled_from(list(BUTTONS)))
    return GameButton(
        draw(st.text("abz029", min_size=1, max_size=16)),
        draw(st.integers(0, 999_999)),
        screen,
        draw(st.binary(min_size=6, max_size=6)).hex(),
        draw(st.sampled_from(list(BUTTONS[screen]))),
    )


@st.composite
def damaged(draw, value):
    """JSON with one part, at any depth, replaced or removed."""
    value = copy.deepcopy(value)
    holder, key = draw(st.sampled_from(list(_places(value))))
    if draw(st.integers(0, 4)):
        holder[key] = draw(JSON)
    else:
        del holder[key]
    return value


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
