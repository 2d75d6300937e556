"""English has exactly the messages that the source asks for, and the others follow it."""

import re
from collections import Counter

import pytest
from fluent.syntax import FluentParser, ast

from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, LOCALES
from bot.chat.wording.catalogue import Catalogue
from tests.chat.wording import source
from tests.chat.wording.catalogue import Parts, entries, messages
from tests.chat.wording.report import expect_none

every_language = pytest.mark.parametrize("language", LANGUAGES)
ENGLISH = messages(DEFAULT_LANGUAGE)


def test_each_folder_is_a_language():
    assert {path.parent.name for path in LOCALES.glob("*/*.ftl")} == set(LANGUAGES) >= {"en", "pl"}


@every_language
def test_every_line_parses_and_no_message_is_defined_twice(language):
    found = [entry for _, entry in entries(language)]

    assert [entry.content for entry in found if isinstance(entry, ast.Junk)] == []
    uses = Counter(entry.id.name for entry in found if isinstance(entry, ast.Message))
    assert [key for key, count in uses.items() if count > 1] == []


@every_language
def test_a_language_has_the_english_messages_in_the_same_files(language):
    def placed(code):
        return {(file, e.id.name) for file, e in entries(code) if isinstance(e, ast.Message)}

    expect_none(language, "lacks", ENGLISH.keys() - messages(language).keys())
    moved = {key for _, key in placed(language) - placed(DEFAULT_LANGUAGE) if key in ENGLISH}
    expect_none(language, "has in another file than English does", moved)


def test_no_message_that_the_source_asks_for_is_missing():
    # "toast-typo" in a table of keys is a key too, though no lookup names it.
    prefixes = Counter(key.partition("-")[0] for key in ENGLISH if "-" in key)
    like_keys = {
        text
        for text in source.literals()
        if re.fullmatch(r"[a-z]+(-[a-z]+)+", text) and text.partition("-")[0] in prefixes
    }
    asked = like_keys | {lookup.key for lookup in source.lookups()}

    assert len(asked) > 100
    assert asked - set(ENGLISH) == set()


@every_language
def test_no_message_is_unused(language):
    used = source.literals() | {lookup.key for lookup in source.lookups()}
    for key in used & set(messages(language)):
        used |= Parts(language, key).references
    if language != DEFAULT_LANGUAGE:
        used |= ENGLISH.keys()

    expect_none(language, "has stale messages", messages(language).keys() - used)


def test_the_source_supplies_every_variable_of_the_english():
    unsupplied = {
        (lookup.where, lookup.key, name)
        for lookup in source.lookups()
        if lookup.key in ENGLISH and None not in lookup.arguments
        for name in Parts(DEFAULT_LANGUAGE, lookup.key).variables - lookup.arguments
    }

    assert unsupplied == set()


def spare_variables(key):
    """Those that English has no need of, but that the source always passes for other grammars."""
    if key.startswith("hint-"):
        return {"to"}
    passed = [lookup.arguments for lookup in source.lookups() if lookup.key == key]
    return frozenset.intersection(*passed) if passed else set()


@every_language
def test_a_translation_has_the_variables_and_choices_of_the_english(language):
    other_variables, other_choices, dangling = [], [], []
    for key in messages(language).keys() & ENGLISH.keys():
        ours, english = Parts(language, key), Parts(DEFAULT_LANGUAGE, key)
        if not english.variables <= ours.variables <= english.variables | spare_variables(key):
            other_variables.append(key)
        # It may also choose by a variable that English only prints.
        if any(ours.choices.get(name) != keys for name, keys in english.choices.items()):
            other_choices.append(key)
        if ours.references - messages(language).keys():
            dangling.append(key)

    expect_none(language, "has other variables than English in", other_variables)
    expect_none(language, "has other choices than English in", other_choices)
    expect_none(language, "refers to a message that it lacks in", dangling)


@every_language
def test_cutting_the_files_into_messages_agrees_with_fluents_parser(language):
    pieces = Catalogue(language, locale=DEFAULT_LANGUAGE)._unparsed

    for key, message in messages(language).items():
        assert FluentParser().parse_entry(pieces[key]).equals(message, ["span", "comment"]), key
