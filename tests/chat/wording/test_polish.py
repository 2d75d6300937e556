"""Polish grammar: gender, plurals, numbers and dates."""

import re

import pytest

from bot.chat.wording import LOCALES, words_in
from bot.game.board import Size
from tests.chat.wording.catalogue import messages, samples

POLISH = words_in("pl")


def test_the_colour_of_every_cookie_agrees_with_its_shape():
    names = {
        (c.shape, c.colour): POLISH.text("cookie", shape=c.shape, colour=c.colour)
        for c in Size.LARGE.cookies
    }

    assert [names[shape, "purple"] for shape in ("heart", "star", "moon")] == [
        *("fioletowe serce", "fioletowa gwiazdka", "fioletowy księżyc")
    ]
    assert [names[shape, "blue"] for shape in ("heart", "star", "circle", "square")] == [
        *("niebieskie serce", "niebieska gwiazdka", "niebieskie kółko", "niebieski kwadrat")
    ]
    assert [names[shape, "red"] for shape in ("heart", "star", "circle", "square")] == [
        *("czerwone serce", "czerwona gwiazdka", "czerwone kółko", "czerwony kwadrat")
    ]
    assert [names[shape, "yellow"] for shape in ("heart", "star", "circle", "square")] == [
        *("żółte serce", "żółta gwiazdka", "żółte kółko", "żółty kwadrat")
    ]
    assert [names[shape, "green"] for shape in ("heart", "star", "circle", "square")] == [
        *("zielone serce", "zielona gwiazdka", "zielone kółko", "zielony kwadrat")
    ]


@pytest.mark.parametrize(
    ("key", "variable", "one", "few", "many"),
    [
        ("win-count", "wins", "wygrana", "wygrane", "wygranych"),
        ("top-players", "count", "osoba", "osoby", "osób"),
        ("button-target", "target", "punkt", "punkty", "punktów"),
        ("button-seats", "seats", "miejsce", "miejsca", "miejsc"),
    ],
)
def test_counts_take_their_plural(key, variable, one, few, many):
    forms = {one: [1], few: [2, 4, 22, 24, 102], many: [0, 5, 11, 12, 14, 16, 21, 112, 500]}

    for noun, counts in forms.items():
        for count in counts:
            assert POLISH.text(key, **{variable: count}) == f"{count} {noun}"


def test_verbs_agree_with_how_many_act():
    assert "Ola wygrywa z 16 punktami" in POLISH.text("end-won", names="Ola", count=1, score=16)
    for count in (2, 5):
        assert "wygrywają" in POLISH.text("end-won", names="Ola, Jan", count=count, score=16)
        assert "odchodzą" in POLISH.text("went-away", names="Ola, Jan", count=count)
    asked = [POLISH.text("stop-requested", name="Ola", missing=missing) for missing in (1, 3, 5)]
    assert [re.search("Mus.* albo", text)[0] for text in asked] == [
        "Musi wysłać /stop jeszcze jedna osoba albo",
        "Muszą wysłać /stop jeszcze 3 osoby albo",
        "Musi wysłać /stop jeszcze 5 osób albo",
    ]


def test_no_message_guesses_the_gender_of_a_player_or_of_the_bot():
    gendered = re.compile(r"\w+(łeś|łaś|łem|[aiy]łam|ła?byś)\b|\bgotow[ya]\b|Ania \w+ła?\b", re.I)
    texts = [POLISH.text(key, **given) for key in messages("pl") for given in samples("pl", key)]

    # These only look like a past tense.
    assert [text for text in texts if gendered.search(re.sub("wysyłam|Ogółem", "", text))] == []


def test_times_and_dates_are_written_the_polish_way():
    assert POLISH.seconds(1840) == "1,84 s"
    assert POLISH.month("2027-01") == "Styczeń 2027"
    assert "15 sty, 09:00 (Warszawa)" in POLISH.moment(1_800_000_000_000, "Europe/Warsaw")


def test_each_file_says_that_it_is_machine_made():
    paths = list((LOCALES / "pl").glob("*.ftl"))

    assert paths
    assert all(path.read_text("utf-8").startswith("### Machine-made") for path in paths)
