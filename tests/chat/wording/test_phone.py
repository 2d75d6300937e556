"""In every language, with the longest names, screens fit the playground's phone, 364 px wide."""

import pytest

from bot.chat.wording import LANGUAGES, language_names, words_in
from bot.chat.wording.direction import unmarked
from bot.game.screens import Screen
from tests.chat.wording.catalogue import messages, samples
from tests.chat.wording.page import AGAINST_THE_CLOCK, screens_of
from tests.chat.wording.report import expect_nothing
from tests.chat.wording.tour import USES_THE_TOUR, tour

pytestmark = USES_THE_TOUR
every_language = pytest.mark.parametrize("language", LANGUAGES)
TALLEST, LONGEST = 520, 26
TALLEST_BALLOT = TALLEST + 2 * 34
"""A ballot has two buttons to a row, so that no label is cut, which takes two more rows."""


def _tallest(screen):
    return TALLEST_BALLOT if screen is Screen.VOTE else TALLEST


@every_language
def test_a_race_or_ballot_fits_with_its_board_and_buttons(language):
    timed = [
        (size.height, str(shown), shown.text, _tallest(shown.screen))
        for shown, size in screens_of(language)
        if shown.screen in AGAINST_THE_CLOCK and shown.content.picture
    ]

    assert min(timed)[0] > 300
    too_tall = {
        where: f"{where} is {px:.0f} px of {most}: {text!r}"
        for px, where, text, most in sorted(timed)
        if px > most
    }
    expect_nothing(language, list(too_tall.values()))


@every_language
def test_no_button_is_cut_short(language):
    problems = []
    for label in (label for _, size in screens_of(language) for label in size.cut):
        key, arguments = tour().sources[language].get(label, (None, {}))
        # A name may be cut, and a tick may cost a label its last letter.
        if key and not arguments.keys() & {"group", "name"}:
            problems.append(f"{key}: {label!r} is too wide for its button")

    expect_nothing(language, problems)


@every_language
def test_a_button_that_the_tour_misses_has_a_short_label(language):
    words, unmet = words_in(language), messages(language).keys() - tour().keys
    labels = [
        (key, unmarked(words.text(key, **given)))
        for key in unmet
        if key.startswith("button-")
        for given in samples(language, key)
    ]

    expect_nothing(
        language, [f"{k}: {text!r} is over {LONGEST}" for k, text in labels if len(text) > LONGEST]
    )


@every_language
def test_the_chooser_shows_every_language_whole_on_one_screen(language):
    choosers = [size for shown, size in screens_of(language) if "ask-language" in shown.keys]

    assert len(choosers) == 2
    for size in choosers:
        assert len(size.lefts) > len(LANGUAGES) and size.height <= TALLEST
        assert [
            label for label in size.cut if label.lstrip("✓ ") in language_names().values()
        ] == []
