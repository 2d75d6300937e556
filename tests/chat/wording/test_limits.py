"""In every language, with the longest names, what the bot says is within Telegram's limits."""

import re

import pytest
from fluent.syntax import ast

from bot.chat.content import LONGEST_CAPTION
from bot.chat.receiving.answers import LONGEST_TOAST
from bot.chat.screens.mode import SCREENS
from bot.chat.wording import LANGUAGES, fixed_texts
from bot.playground.formatting import utf16_length
from bot.playground.methods import profile
from bot.playground.methods.messages import MAX_TEXT
from tests.chat.wording.catalogue import entries, messages
from tests.chat.wording.report import expect_nothing
from tests.chat.wording.tour import USES_THE_TOUR, tour

OF_SCHEDULES = re.compile(r"\bplans?\b|nudge|ask-hour|^button-(card|turn-o|announce|no-more)")
pytestmark = USES_THE_TOUR
every_language = pytest.mark.parametrize("language", LANGUAGES)


def too_long(what, text, limit):
    return [f"{what} has {utf16_length(text)} of {limit}"] * (utf16_length(text) > limit)


@pytest.mark.parametrize("mode", SCREENS)
def test_the_tour_meets_every_screen(mode):
    screens = {*SCREENS[mode].public, *SCREENS[mode].private}

    unmet = screens - tour().screens[mode]

    assert unmet == set(), "tests/chat/wording/tour must be taught to reach these"


@every_language
def test_the_tour_meets_every_page_and_post_of_schedules(language):
    wanted = {
        entry.id.name
        for file, entry in entries(language)
        if isinstance(entry, ast.Message)
        if file == "nights.ftl" or OF_SCHEDULES.search(entry.id.name)
    }

    unmet = wanted - tour().keys_in[language]

    assert unmet == set(), "tests/chat/wording/tour must be taught to reach these"


@every_language
def test_captions_and_messages_are_valid_and_fit(language):
    problems = []
    for shown in tour().shown[language]:
        limit = LONGEST_CAPTION if shown.content.picture else MAX_TEXT
        problems += too_long(shown, shown.text, limit)

    expect_nothing(language, problems)


@every_language
def test_toasts_that_are_put_together_fit(language):
    toasts = tour().toasts[language]

    assert len(toasts) > 10
    expect_nothing(
        language, [p for t, keys in toasts.items() for p in too_long(keys, t, LONGEST_TOAST)]
    )


@every_language
def test_descriptions_and_command_menus_fit(language):
    limits = {"about-long": profile.MAX_DESCRIPTION, "about-short": profile.MAX_SHORT_DESCRIPTION}
    for key in messages(language):
        if key.startswith("command-"):
            limits[key] = profile.MAX_COMMAND_DESCRIPTION
    texts = fixed_texts(language, limits)

    expect_nothing(language, [p for k, most in limits.items() for p in too_long(k, texts[k], most)])
