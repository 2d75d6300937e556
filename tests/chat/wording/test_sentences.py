"""Messages are whole, so that a translator can get their grammar right."""

import pytest

from bot.chat.names import mention
from bot.chat.wording import DEFAULT_LANGUAGE, Html, words_in
from bot.chat.wording.direction import FSI, PDI
from tests.chat.wording import source
from tests.chat.wording.catalogue import Parts, messages

# Each is a name, a time, a number, or a label that stands apart from any sentence.
PRINTED = {
    *("name", "names", "rival", "target", "group", "bot", "chat", "command", "tag", "zone"),
    *("when", "time", "day", "month", "quiet", "seconds", "minutes", "hours", "tile", "own"),
    *("achievement", "award", "board", "does", "game", "how", "label", "moves", "rules", "span"),
    *("text", "title", "titles", "mark", "hearts", "figure", "value", "number", "place", "page"),
    *("pages", "round", "rounds", "level", "score", "theirs", "best", "gain", "points", "rating"),
    *("change", "count", "total", "earned", "most", "fewest", "more", "missing", "people", "taken"),
    *("seats", "games", "wins", "draws", "losses", "streak", "now", "found", "named", "first"),
    "alone",
}


def test_english_prints_only_known_kinds_of_value():
    """A new name is a prompt to check that it holds a value, and not a piece of a sentence."""
    parts = {key: Parts(DEFAULT_LANGUAGE, key) for key in messages(DEFAULT_LANGUAGE)}
    unknown = {
        f"${name} in {key}"
        for key, it in parts.items()
        for name in it.variables - it.choices.keys() - it.numbers - PRINTED
    }

    assert unknown == set(), "pass a value to choose by, or add the variable to PRINTED"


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
    polish = words_in("pl")

    assert "Wybierz kształt" in polish.text("vote", tile="B3", to="person")
    assert "Wybierzcie kształt" in polish.text("vote", tile="B3", to="group")
    assert "jesteś tam" in polish.text("warned", names="Ola", count=1)
    assert "jesteście tam" in polish.text("warned", names="Ola i Jan", count=2)


def test_a_sentence_can_decline_a_cookie():
    def reveal(shape):
        return words_in("es").text("reveal", round=1, tile="B3", shape=shape, colour="red")

    assert "había una estrella roja" in reveal("star")
    assert "había un corazón rojo" in reveal("heart")
