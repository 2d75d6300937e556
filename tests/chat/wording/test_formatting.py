"""Every variant of every message formats into something that Telegram accepts."""

import re

import pytest
from babel import Locale

from bot.chat.content import fits_caption
from bot.chat.handlers.routes import CommandRoute, routes_of
from bot.chat.names import LONGEST_NAME
from bot.chat.receiving.answers import LONGEST_TOAST
from bot.chat.spelling import loosely
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, language_for, words_in
from bot.chat.wording.direction import unmarked
from bot.playground.errors import BotBugError
from bot.playground.formatting import parse_html
from tests.chat.wording import source
from tests.chat.wording.catalogue import Parts, messages, samples
from tests.chat.wording.report import expect_none, expect_nothing

every_language = pytest.mark.parametrize("language", LANGUAGES)
MARKUP = "<b>&{0}"


def variants(language, key, text="Ania"):
    return [words_in(language).text(key, **given) for given in samples(language, key, text)]


def shown_as(html):
    return parse_html(html, lambda _: None)[0]


def flaw_in(html):
    try:
        shown = shown_as(html)
    except BotBugError as error:
        return f"is not valid HTML: {error}"
    if shown.strip() != shown or not shown:
        return "is empty, or begins or ends with a space"
    if not fits_caption(html):
        return "is too long for a caption"
    return "has a stray <" if shown.count("<") != shown.count(MARKUP) else None


def plain_keys(language, pattern):
    plain = {lookup.key for lookup in source.lookups() if lookup.plain}
    return {key for key in messages(language) if key in plain or re.match(pattern, key)}


@every_language
@pytest.mark.slow
def test_every_message_is_valid_html_and_shows_names_literally(language):
    expect_nothing(
        language,
        [
            f"{key} {flaw}"
            for key in messages(language)
            for given in samples(language, key, MARKUP)
            if (flaw := flaw_in(words_in(language).html(key, **given)))
        ],
    )


@every_language
@pytest.mark.slow
def test_buttons_toasts_and_picture_labels_hold_no_markup(language):
    plain = plain_keys(language, "button|toast|picture|command|about")
    marked_up = [key for key in plain if re.search(r"<|&\w+;", "".join(variants(language, key)))]

    expect_nothing(language, [f"{key} is plain text" for key in marked_up])


@every_language
def test_toasts_fit_with_the_longest_name(language):
    # Any refusal of a command may be a toast too.
    keys = plain_keys(language, "toast-|refusal-")
    longest = {k: max(map(len, variants(language, k, "W" * (LONGEST_NAME + 4)))) for k in keys}

    expect_nothing(
        language,
        [f"{k} has {n} of {LONGEST_TOAST}" for k, n in longest.items() if n > LONGEST_TOAST],
    )


@every_language
def test_a_choice_by_number_has_each_of_the_languages_plural_forms(language):
    form_of = Locale.parse(language, sep="-").plural_form
    problems = []
    for key in messages(language):
        for choices, is_printed in Parts(language, key).plurals:
            named = {v.key.name for v in choices if hasattr(v.key, "name")}
            exact = {int(v.key.value) for v in choices if hasattr(v.key, "value")}
            needed = {form_of(count) for count in range(1, 1000) if count not in exact}
            # Where the number is not printed, the choice may only be between one and several.
            if len(named) > 1 and is_printed and (missing := needed - named):
                problems.append(f"{key} lacks {', '.join(sorted(missing))}")
            if unknown := named - form_of.tags - {"other"}:
                problems.append(f"{key} has {', '.join(sorted(unknown))}, which is never chosen")

    expect_nothing(language, problems)


@every_language
def test_commands_are_real_and_can_be_tapped(language):
    problems = []
    for key in messages(language):
        for given in samples(language, key, "play"):
            shown = shown_as(words_in(language).html(key, **given))
            # Telegram ends a command only where a word ends, so a suffix would spoil it.
            for name, rest in re.findall(r"(?<![\w/])/(\w+)([\u2066-\u2068]*@[^p]|)", shown):
                if rest or name not in routes_of(CommandRoute):
                    problems.append(f"{key} has /{name}{rest}")

    expect_nothing(language, problems)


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
        return set(re.findall(r"<b>([^<]+)</b>", unmarked(" ".join(variants(code, key)))))

    english = messages(DEFAULT_LANGUAGE)
    fixed = [
        k for k in english if k.startswith("button-") and not Parts(DEFAULT_LANGUAGE, k).variables
    ]
    labels = {words_in(DEFAULT_LANGUAGE).text(k): words_in(language).text(k) for k in fixed}
    misnamed = {
        key
        for key in english.keys() & messages(language).keys()
        for label in bold(DEFAULT_LANGUAGE, key) & labels.keys()
        if unmarked(labels[label]) not in bold(language, key)
    }

    expect_none(language, "does not name a button by its label in", misnamed)


@pytest.mark.parametrize(
    ("language", "codes"),
    [
        ("pl", ["pl", "PL-pl"]),
        ("pt-br", ["pt-br", "pt-BR", "pt_BR", "pt", "pt-pt"]),
        ("es", ["es", "es-419", "es-MX"]),
        ("id", ["id", "in"]),
        ("en", ["en-GB", "tlh", "zh-hans", "../pl", "", None]),
    ],
)
def test_a_code_falls_back_to_another_regions_wording_and_then_to_english(language, codes):
    assert {language_for(code) for code in codes} == {language}


def test_a_months_capital_never_spoils_a_turkish_i():
    months = [words_in("tr").month(f"2027-{number:02}") for number in range(1, 13)]

    names = Locale("tr").months["format"]["wide"]
    assert months == [f"{names[number]} 2027" for number in range(1, 13)]


@pytest.mark.parametrize(("typed", "name"), [("ipek", "İpek"), ("ışık", "Işık"), ("ivan", "IVAN")])
def test_a_name_is_found_whichever_way_its_i_is_capitalised(typed, name):
    assert loosely(typed) == loosely(name)
