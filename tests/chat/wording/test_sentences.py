"""Messages are whole, so that a translator can get their grammar right."""

import re

import pytest

from bot.chat.names import mention
from bot.chat.wording import DEFAULT_LANGUAGE, Html, words_in
from bot.chat.wording.direction import FSI, PDI
from tests.chat.wording import source
from tests.chat.wording.catalogue import Parts
from tests.chat.wording.tour import tour

# These are names, times, and labels that stand apart from the sentence that holds them.
MAY_BE_PASSED = re.compile(
    r"computer-name|player-number|(a|former)-player|untitled-group|crowning-more|solo-alone"
    r"|(solo-)?seconds|split-second|duel-in-words|quiet-none|span|daily-week|streak|daily-average"
    r"|moment|daily-days"
    r"|.*-(title|label|board)|top-parties|award|house-rule|raced-.*|missed-deadline"
    r"|(achievement|command|figure|picture|button)-.*"
)


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_no_message_is_given_a_piece_of_a_sentence():
    sources = tour().sources[DEFAULT_LANGUAGE]
    passed = {
        (sources[value][0], key)
        for key, arguments in sources.values()
        for name in Parts(DEFAULT_LANGUAGE, key).variables
        if name not in Parts(DEFAULT_LANGUAGE, key).choices
        if (value := arguments[name]) in sources
    }

    assert len(passed) > 20
    assert {pair for pair in passed if not MAY_BE_PASSED.fullmatch(pair[0])} == set()


def test_no_sentence_is_given_a_finished_cookie():
    named = {"cookie", "shape", "colour"}
    files = {it.where.partition(":")[0] for it in source.lookups() if it.key in named}

    # These label a picture, and list a player's moves.
    assert files <= {"artwork.py", "canvas.py", "record.py"}


@pytest.mark.parametrize(
    ("language", "three"),
    [("en", "Ola, Jan and Basia"), ("pl", "Ola, Jan i Basia"), ("de", "Ola, Jan und Basia")],
)
def test_names_are_joined_as_the_language_joins_them(language, three):
    assert words_in(language).list_of(["Ola", "Jan", "Basia"]) == three
    assert words_in(language).list_of(["Ola"]) == "Ola"


def test_listed_names_stay_text():
    words = words_in("en")
    plain = words.html("warned", names=words.list_of(["<b>", "{0}&"]), count=2)
    linked = words.html("warned", names=Html(words.list_of([mention(1, "<i>")] * 2)), count=2)

    assert "&lt;b&gt; and {0}&amp;" in plain
    assert '&lt;i&gt;</a> and <a href="tg://user?id=1">&lt;i&gt;' in linked


def test_each_latin_name_is_isolated_in_a_right_to_left_list():
    words = words_in("ar")

    text = words.text("toast-ready-waiting", names=words.list_of(["Ola", "Jan"]))

    assert f" {FSI}Ola{PDI} و{FSI}Jan{PDI}." in text


def test_a_group_and_one_person_are_addressed_differently():
    german, polish = words_in("de"), words_in("pl")

    assert "Wähl Form" in german.text("vote", tile="B3", to="person")
    assert "Wählt Form" in german.text("vote", tile="B3", to="group")
    assert "jesteś tam" in polish.text("warned", names="Ola", count=1)
    assert "jesteście tam" in polish.text("warned", names="Ola i Jan", count=2)


def test_a_sentence_can_decline_a_cookie():
    def reveal(shape):
        return words_in("es").text("reveal", round=1, tile="B3", shape=shape, colour="red")

    assert "había una estrella roja" in reveal("star")
    assert "había un corazón rojo" in reveal("heart")
