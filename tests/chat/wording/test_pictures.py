"""In every language, the words in pictures are drawn whole."""

import unicodedata
from functools import cache

import pytest

from bot.art import glyphs, text
from bot.chat.content import Content
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, words_in
from tests.chat.wording.catalogue import messages, variants_of
from tests.chat.wording.pictures import cut_short, pictures_of, places_in, texts_in
from tests.chat.wording.report import expect_nothing
from tests.chat.wording.tour import NAMES, USES_THE_TOUR, tour

pytestmark = USES_THE_TOUR
every_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def written(language):
    """Every variant of each message that a picture holds, with its key and place."""
    sources, found = tour().sources[language], set()
    for scene in pictures_of(language):
        for words, place in places_in(scene):
            if words in sources:
                key, given = sources[words]
                for arguments in variants_of(language, key, given):
                    found.add((key, words_in(language).text(key, **arguments), place))
    return found


def test_the_tour_meets_every_word_of_a_picture():
    met = tour().keys

    unmet = [k for k in messages(DEFAULT_LANGUAGE) if k.startswith("picture-") and k not in met]

    assert unmet == [], "tests/chat/wording/tour must be taught to reach these"


@every_language
def test_words_fit_their_place(language):
    expect_nothing(
        language,
        {
            f"{key}: {words!r} is cut to {left!r}"
            for key, words, place in written(language)
            if (left := cut_short(words, place))
        },
    )


@every_language
def test_the_fonts_have_every_character(language):
    known = glyphs.drawable_characters(can_shape=True)

    expect_nothing(
        language,
        {
            f"{key}: {character!r} cannot be drawn"
            for key, words, _ in written(language)
            for character in unicodedata.normalize("NFKC", words)
            if character not in known and unicodedata.category(character) not in ("Cf", "Cc")
        },
    )


@every_language
def test_no_mark_above_or_below_a_letter_is_clipped(language):
    def is_clipped(words, place):
        mask = text.lettering(words, *place, "left")
        _, top, _, bottom = mask.getbbox()
        return top == 0 or bottom == mask.height

    expect_nothing(
        language,
        {f"{key}: {words!r}" for key, words, at in written(language) if is_clipped(words, at)},
    )


@every_language
def test_without_shaping_no_label_is_left_empty(language, monkeypatch):
    """A name that cannot be drawn has its fallback."""
    scenes, sources = pictures_of(language), tour().sources[language]
    monkeypatch.setattr(glyphs, "can_shape", lambda: False)

    expect_nothing(
        language,
        {
            f"{scene.kind}: {sources.get(words, [words])[0]} lost its English in an f-string"
            for scene in scenes
            for words in texts_in(Content("", picture=scene).picture)
            if words and not glyphs.drawable(words) and words[:8] not in [n[:8] for n in NAMES]
        },
    )
