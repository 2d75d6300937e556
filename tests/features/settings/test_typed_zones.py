"""A typed place, offset or abbreviation leads to its time zone, and a lookalike leads nowhere."""

from datetime import UTC, datetime
from importlib.resources import files
from zipfile import ZipFile
from zoneinfo import ZoneInfo

import pytest

from bot.chat.spelling import loosely
from bot.chat.wording import LANGUAGES, words_in
from bot.features.settings.handlers.places import INDEX_FILE
from bot.features.settings.handlers.zones import CANDIDATES, REGIONS, find_zone, possible_zones

JANUARY, JULY = (datetime(2027, month, 15, tzinfo=UTC) for month in (1, 7))
ZONES = [
    zone
    for zone in (files("tzdata") / "zones").read_text("utf-8").split()
    if "/" in zone and not zone.startswith("Etc/")
]


def offered(typed, when=JANUARY):
    return possible_zones(typed, int(when.timestamp()) * 1000)


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("Asia/Kolkata", "Mumbai; Bombay; delhi; India; Indie; मुंबई; दिल्ली; भारत; बेंगलुरु"),
        ("Europe/Istanbul", "Ankara; İZMİR; izmir; Türkiye; Turkey; Турция"),
        ("Europe/Warsaw", "Łódź; lodz; Krakau; Cracovie; Polska; Pologne; Polandia; Warsaw."),
        ("Europe/Berlin", "München; Muenchen; Monaco di Baviera; Deutschland; Alemania"),
        ("Europe/Kyiv", "Київ; Львів; Харків; Kiev"),
        ("Europe/Moscow", "Санкт-Петербург; санкт петербург; St. Petersburg; мск"),
        ("Europe/London", "London; Londres; UK; Reino Unido; लंदन"),
        ("Asia/Tehran", "اصفهان; شیراز; شيراز; ایران; ايران"),
        ("Asia/Riyadh", "جدة; جده; السعودية"),
        ("Asia/Makassar", "Denpasar; Bali"),
        ("America/Sao_Paulo", "sao paulo; Rio de Janeiro; Belo Horizonte"),
        ("UTC", "utc; GMT"),
    ],
)
def test_a_place_with_one_time_leads_straight_to_it(zone, names):
    assert {name: find_zone(name) for name in names.split(";")} == dict.fromkeys(
        names.split(";"), zone
    )


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("Indonesia", "Asia/Jakarta Asia/Makassar Asia/Jayapura"),
        ("España", "Europe/Madrid Atlantic/Canary"),
        ("Hyderabad", "Asia/Kolkata Asia/Karachi"),
        ("Georgia", "Asia/Tbilisi America/New_York"),
        ("Portland", "America/Los_Angeles America/New_York"),
        ("Córdoba, Spain", "Europe/Madrid"),
        ("IST", "Europe/Dublin Asia/Jerusalem Asia/Kolkata"),
        ("wita", "Asia/Makassar"),
    ],
)
def test_a_name_that_could_mean_several_times_leads_to_a_choice(typed, zones):
    assert find_zone(typed) is None
    assert offered(typed) == zones.split()


@pytest.mark.parametrize(
    ("zone", "offsets"),
    [
        ("Asia/Kolkata", "UTC+5.30; +5:30; +5,5; gmt + 5.5; +0530; +530; 5h30; +५:३०; ＋５：３０"),
        ("Asia/Tehran", "+۳:۳۰; +٣:٣٠; ۳:۳۰+; +۳٫۵"),
        ("Asia/Kathmandu", "+5:45; +5.45; +5.75"),
        ("America/Sao_Paulo", "-3; UTC−3; GMT–03; (UTC-03:00); -3h"),
        ("Asia/Tashkent", "МСК+2; utc 5"),
        ("Australia/Brisbane", "+10; +1000"),
        ("Africa/Lagos", "+1"),
    ],
)
def test_an_offset_leads_to_a_choice_of_zones_that_have_it(zone, offsets):
    for typed in offsets.split(";"):
        assert find_zone(typed) is None
        assert zone in offered(typed), typed
        assert len({JANUARY.astimezone(ZoneInfo(it)).utcoffset() for it in offered(typed)}) == 1


@pytest.mark.parametrize("when", [JANUARY, JULY])
def test_every_offset_in_use_is_on_offer(when):
    for offset in {f"{when.astimezone(ZoneInfo(zone)):%z}" for zone in ZONES}:
        found = {f"{when.astimezone(ZoneInfo(zone)):%z}" for zone in offered(offset, when)}
        assert found == {offset}


def test_a_winter_offset_is_understood_in_summer_if_nobody_else_has_it():
    assert offered("-3:30", JULY) == ["America/St_Johns"]


@pytest.mark.slow
def test_no_place_hides_an_abbreviation():
    for zone in CANDIDATES:
        for when in (JANUARY, JULY):
            name = when.astimezone(ZoneInfo(zone)).tzname()
            assert ("UTC" if name == "GMT" else zone) in offered(name, when)


@pytest.mark.parametrize(
    "typed",
    ["general", "Warsow", "Mumb", "help", "off", "no", "+99", "+5:20", "?", "🍪", "Paris, Japan"],
)
def test_anything_else_leads_nowhere(typed):
    assert find_zone(typed) is None
    assert offered(typed) == []


def test_a_zone_s_full_name_leads_to_itself_as_posted_buttons_carry_it():
    assert [zone for zone in ZONES if find_zone(zone) != zone] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_city_on_a_button_can_be_typed(language):
    for zone in (zone for zones in REGIONS.values() for zone in zones):
        assert zone in offered(words_in(language).city(zone))


def test_the_index_is_spelled_as_it_is_searched_and_holds_only_real_zones():
    with ZipFile(INDEX_FILE) as index:
        lines = b"".join(map(index.read, index.namelist())).decode().splitlines()
    names, zones = zip(*(line.split("\t") for line in lines), strict=True)
    letters = "".join(sorted(set("".join(names))))

    assert loosely(letters) == letters
    assert set(" ".join(zones).split()) <= {*ZONES, "UTC"}


async def test_a_city_is_saved_and_a_wide_country_is_asked_about(world):
    anna = await world.person("Anna")

    assert "Time zone: Kolkata" in (await world.whisper(anna, "/settings Mumbai")).text
    assert '"general"' in (await world.whisper(anna, "/settings general")).text
    menu = await world.whisper(anna, "/settings США")
    assert await world.sql("SELECT zone FROM people") == [("Asia/Kolkata",)]

    await world.tap(anna, menu, "Chicago · 06:00")
    assert await world.sql("SELECT zone FROM people") == [("America/Chicago",)]
