"""Every variant of every message formats into something that Telegram accepts."""

import re

import pytest

from bot.chat.content import fits_caption
from bot.chat.names import LONGEST_NAME
from bot.chat.receiving.answers import LONGEST_TOAST
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, language_for, words_in
from bot.playground.formatting import parse_html
from tests.wording import source
from tests.wording.catalogue import Parts, messages, samples
from tests.wording.gaps import expect_none

every_language = pytest.mark.parametrize("language", LANGUAGES)
MARKUP = "<b>&{0}"


def variants(language, key, text="Ania"):
    return [words_in(language).text(key, **given) for given in samples(language, key, text)]


@every_language
def test_every_message_is_valid_html_and_shows_names_literally(language):
    for key in messages(language):
        for given in samples(language, key, MARKUP):
            html = words_in(language).html(key, **given)
            shown, _ = parse_html(html, lambda _: None)
            assert shown.strip() == shown != "", key
            assert fits_caption(html), key
            assert shown.count("<") == shown.count(MARKUP), key


@every_language
def test_buttons_toasts_and_picture_labels_hold_no_markup(language):
    plain = {lookup.key for lookup in source.lookups() if lookup.plain}
    plain |= {key for key in messages(language) if re.match("button|toast|picture|command", key)}

    assert [k for k in plain if re.search(r"<|&\w+;", "".join(variants(language, k)))] == []


@every_language
def test_toasts_fit_with_the_longest_name(language):
    # Any refusal of a command may be a toast too.
    plain = {lookup.key for lookup in source.lookups() if lookup.plain}
    plain |= {key for key in messages(language) if key.startswith("toast-")}
    longest = {k: max(map(len, variants(language, k, "W" * (LONGEST_NAME + 4)))) for k in plain}

    assert {key: length for key, length in longest.items() if length > LONGEST_TOAST} == {}


@every_language
def test_button_labels_are_short(language):
    buttons = [key for key in messages(language) if key.startswith("button-")]

    assert [label for k in buttons for label in variants(language, k) if len(label) > 26] == []


@every_language
def test_a_translation_names_the_same_commands(language):
    def commands(code, key):
        return set(re.findall(r"(?<![\w<])/[a-z]+", " ".join(variants(code, key))))

    shared = messages(language).keys() & messages(DEFAULT_LANGUAGE).keys()
    differing = [k for k in shared if commands(language, k) != commands(DEFAULT_LANGUAGE, k)]

    expect_none(language, "names other commands than English in", differing)


@every_language
def test_a_caption_that_names_a_button_uses_its_label(language):
    def bold(code, key):
        return set(re.findall(r"<b>([^<]+)</b>", " ".join(variants(code, key))))

    english = messages(DEFAULT_LANGUAGE)
    fixed = [
        k for k in english if k.startswith("button-") and not Parts(DEFAULT_LANGUAGE, k).variables
    ]
    labels = {words_in(DEFAULT_LANGUAGE).text(k): words_in(language).text(k) for k in fixed}
    misnamed = [
        key
        for key in english.keys() & messages(language).keys()
        for label in bold(DEFAULT_LANGUAGE, key) & labels.keys()
        if labels[label] not in bold(language, key)
    ]

    expect_none(language, "does not name a button by its label in", misnamed)


@pytest.mark.parametrize(
    ("code", "language"),
    [("pl", "pl"), ("PL-pl", "pl"), ("en-GB", "en"), ("tlh", "en"), ("../pl", "en"), (None, "en")],
)
def test_a_telegram_language_without_a_folder_falls_back_to_english(code, language):
    assert language_for(code) == language
