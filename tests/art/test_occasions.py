"""The pictures of a party, the daily puzzle and a month's champion."""

from dataclasses import asdict, replace

import pytest
from PIL import ImageStat

from bot.art.paint import paint
from bot.art.palette import GOLD
from bot.art.scenes import Badge
from bot.features.daily import pictures
from bot.features.party.pictures import podium, reveal
from bot.game.board import Colour, Cookie, Shape
from tests.art import samples
from tests.art.looking import changed_box, greyscale, is_within, on_a_phone, seen
from tests.art.samples import LONG_NAME, SAMPLES

ORDINARY = ("party-reveal", "podium-8", "puzzle", "champion-1")


def changed(scene, path, value):
    """A copy with a new value at a path such as `leaders.2.score`."""
    step, _, rest = path.partition(".")
    old = scene[int(step)] if step.isdigit() else getattr(scene, step)
    new = changed(old, rest, value) if rest else value
    if step.isdigit():
        return (*scene[: int(step)], new, *scene[int(step) + 1 :])
    return replace(scene, **{step: new})


def plain_difference(one, other):
    """Where they differ on a phone without colour, by more than JPEG's noise."""
    return changed_box(*(greyscale(on_a_phone(seen(scene))) for scene in (one, other)), by=48)


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("party-reveal-long", "hidden", Cookie(Shape.STAR, Colour.BLUE)),
        ("party-reveal-long", "first_finder.name", "Zosia"),
        ("party-reveal-long", "first_finder_note", "Najszybciej, w 12,71 s"),
        ("party-reveal-nobody", "first_finder_note", "Too hard"),
        ("party-reveal-long", "tallies.0.count", 501),
        ("party-reveal-long", "tallies.1.out_of", 417),
        ("party-reveal-long", "leaders.2.player.number", 417),
        ("party-reveal-long", "leaders.2.player.name", "Zosia"),
        ("party-reveal-long", "leaders.2.score", 101),
        ("party-reveal-long", "leaders.2.gain", 1),
        ("party-reveal-long", "leaders.2.climbed", -417),
        ("party-reveal-long", "leaders.2.climbed", 499),
        *(("podium-long", f"rows.{row}.score", 11) for row in (0, 1, 2, 3, 7)),
        *(("podium-long", f"rows.{row}.player.name", "Zosia") for row in (0, 1, 2, 3, 7)),
        ("podium-long", "rows.7.player.number", 417),
        ("puzzle-long", "score", 19),
        ("puzzle-long", "out_of", 24),
        ("puzzle-long", "rounds.4.found", None),
        ("puzzle", "rounds.3.found", None),
        *(("puzzle-long", f"figures.{index}.value", "7") for index in range(3)),
        *(("champion-4", f"champions.{index}.name", "Zosia") for index in range(4)),
        ("champion-4", "figures.2.value", "7"),
        ("champion-4", "runners_up.1.figures.0", "17"),
        ("champion-4", "runners_up.1.player.number", 500),
    ],
)
def test_every_fact_can_be_read_on_a_phone_without_colour(name, path, value):
    _, top, _, bottom = plain_difference(SAMPLES[name], changed(SAMPLES[name], path, value))
    assert bottom - top >= 7


@pytest.mark.parametrize(
    ("name", "path", "words"),
    [
        ("party-reveal-long", "first_finder_note", "Am schnellsten: 12,24 se"),
        ("party-reveal-nobody", "first_finder_note", "Niemand hat das richtige Feld gefunde"),
        ("party-reveal-long", "tallies.1.label", "Haben den Keks genau erkan"),
        ("puzzle", "row_labels.0", "Richtige Kache"),
        ("puzzle", "figures.2.label", "Platz unter allen von heut"),
        ("puzzle", "figures.2.value", "1.204. Platz von 12.04"),
        ("champion-1", "title", "Meisterschaft im September 202"),
        ("champion-1", "runners_up.0.figures.0", "1.204 Punkt"),
    ],
)
def test_a_wordy_label_is_shown_to_its_last_letter(name, path, words):
    assert plain_difference(*(changed(SAMPLES[name], path, words + last) for last in "17"))


@pytest.mark.parametrize(
    ("name", "path", "room"),
    [
        ("party-reveal", "first_finder", (208, 48, 528, 104)),
        ("party-reveal", "leaders.0.player", (208, 184, 520, 224)),
        ("podium-8", "rows.2.player", (480, 440, 704, 528)),
        ("podium-8", "rows.7.player", (80, 816, 632, 872)),
        ("champion-1", "champions.0", (80, 384, 640, 480)),
        ("champion-1", "runners_up.0.player", (80, 672, 632, 728)),
    ],
)
def test_a_name_keeps_to_its_room_or_gives_way_to_the_fallback(name, path, room):
    scene = changed(SAMPLES[name], f"{path}.fallback", "Ola")
    short, long, unwritten = (changed(scene, f"{path}.name", n) for n in ("Ola", "W" * 64, "🍪"))
    assert is_within(changed_box(seen(short), seen(long), by=96), room)
    assert paint(unwritten) == paint(short)


def test_a_partys_reveal_marks_the_flipped_tile():
    scene = SAMPLES["party-reveal"]
    box = changed_box(seen(scene), seen(replace(scene, tile=samples.B3 + 1)), by=96)
    both = (*reveal.GRID.cell(samples.B3)[:2], *reveal.GRID.cell(samples.B3 + 1)[2:])
    assert box == pytest.approx(both, abs=4)


def test_a_partys_tallies_fill_their_bars():
    few, many = (changed(SAMPLES["party-reveal"], "tallies.0.count", n) for n in (11, 99))
    left, _, right, bottom = changed_box(seen(few), seen(many), by=96)
    assert right - left > 200
    assert bottom <= reveal.TALLIES_TOP + reveal.TALLY_PITCH


def gold_step_tops(places):
    picture = seen(samples.podium(samples.NAMES[:3], places))

    def is_gold(at):
        return all(abs(a - b) < 24 for a, b in zip(picture.getpixel(at), GOLD, strict=True))

    return [is_gold((x - 70, podium.STEP_TOPS[1] + 20)) for x in (360, 128, 592)]


def test_a_tie_shares_the_top_step():
    assert gold_step_tops((1, 2, 3)) == gold_step_tops((1, 2, 2)) == [True, False, False]
    assert gold_step_tops((1, 1, 3)) == [True, True, False]
    assert gold_step_tops((1, 1, 1)) == [True, True, True]


@pytest.mark.parametrize("row", range(3))
@pytest.mark.parametrize("column", [0, 4])
def test_a_cross_is_lighter_than_a_tick_and_lies_in_its_own_cell(row, column):
    perfect = SAMPLES["puzzle-long"]
    missed = changed(perfect, f"rounds.{column}.{('found', 'shape', 'colour')[row]}", False)
    tick, cross = greyscale(seen(perfect)), greyscale(seen(missed))
    x = pictures.FIRST_X + column * pictures.ROUND_PITCH
    top = pictures.GRID_TOP + pictures.HEADINGS_HEIGHT + row * pictures.ROW_PITCH
    box = changed_box(tick, cross, by=48)
    assert is_within(box, (x - 40, top, x + 40, top + pictures.ROW_PITCH))
    assert ImageStat.Stat(cross.crop(box)).mean[0] > ImageStat.Stat(tick.crop(box)).mean[0] + 40


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("party-reveal", "tallies"),
        ("party-reveal", "leaders"),
        ("podium-8", "rows"),
        ("puzzle", "rounds"),
        ("puzzle", "figures"),
        ("champion-4", "champions"),
        ("champion-4", "figures"),
        ("champion-4", "runners_up"),
    ],
)
def test_a_list_may_be_empty_and_one_too_long_is_cut(name, field):
    scene = SAMPLES[name]
    assert paint(replace(scene, **{field: getattr(scene, field) * 200})) == paint(scene)
    empty = seen(replace(scene, **{field: ()}))
    assert empty != seen(scene)
    assert 4 / 5 <= empty.width / empty.height <= 5 / 4


def test_pictures_crammed_with_long_names_are_light():
    people = (Badge(500, LONG_NAME, ""),) * 4
    crammed = (
        samples.podium((LONG_NAME,) * 8, (1, 1, 1, *[500] * 5)),
        replace(SAMPLES["champion-4"], champions=people),
    )
    for scene in crammed:
        assert len(paint(replace(scene, title=LONG_NAME, subtitle=LONG_NAME))) <= 110_000


@pytest.mark.parametrize("name", ORDINARY)
def test_a_stored_scene_loads_as_it_was(name):
    assert samples.read_back(asdict(SAMPLES[name])) == SAMPLES[name]
