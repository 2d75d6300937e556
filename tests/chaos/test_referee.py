"""The referee on records written by hand: what a lost toast allows, and what it does not."""

import subprocess
import sys

import pytest

from tests.chaos.fleet import ROOT
from tests.chaos.phases import Ballot, Foul, Race, readings
from tests.chaos.record import COLOURS, SHAPES, Press, Record
from tests.chaos.referee import Referee

KRYSIA, IWONA, MICHAL, BASIA = 1, 2, 3, 4
NAMES = {KRYSIA: "Krysia", IWONA: "Iwona", MICHAL: "Michał", BASIA: "Basia"}
RACERS = {IWONA: "Iwona", MICHAL: "Michał"}


def tap(user, label, at, toast=None, screen="race", number=1):
    return Press(user, screen, number, label, at, at, toast)


def claims(*presses):
    races = readings(Race, RACERS, presses, opened=0, seconds=20)
    return [{user: claim.label for user, claim in race.claims.items()} for race in races]


def test_a_tap_acknowledged_in_time_must_count_though_its_toast_was_lost():
    assert claims(tap(IWONA, "B3", 19)) == [{IWONA: "B3"}]


def test_a_tap_that_may_have_been_late_may_count_or_not():
    assert claims(tap(IWONA, "B3", 21)) == [{IWONA: "B3"}, {}]


def test_a_later_toast_proves_that_the_phase_was_still_open():
    assert claims(tap(IWONA, "B3", 21), tap(MICHAL, "Pass", 22, "You pass.")) == [{IWONA: "B3"}]


@pytest.mark.parametrize(
    "presses",
    [
        [tap(IWONA, "B3", 5, "The race is over.")],
        [tap(IWONA, "B3", 5), tap(MICHAL, "B3", 6, "You have B3, in 6.00 s.")],
        [tap(IWONA, "B3", 5, "You have already pointed.")],
    ],
    ids=["refused in time", "lost to a later rival", "applied twice"],
)
def test_a_toast_that_the_taps_do_not_explain_is_a_foul(presses):
    with pytest.raises(Foul):
        claims(*presses)


@pytest.mark.parametrize(("at", "shapes"), [(3.9, ["star"]), (4.1, ["star", "heart"])])
def test_a_changed_vote_is_in_doubt_only_after_the_grace(at, shapes):
    presses = [tap(IWONA, "Heart", 1), tap(IWONA, "Blue", 2), tap(IWONA, "Star", at)]
    ballots = readings(Ballot, {IWONA: "Iwona"}, presses, opened=0, seconds=25)
    assert [ballot.votes[IWONA][0] for ballot in ballots] == shapes


def rulebook_example():
    before = tuple((shape, colour) for shape in SHAPES for colour in COLOURS)
    boards = {0: before, 1: (("star", "red"), *before[1:])}
    votes = {IWONA: ("heart", "red"), MICHAL: ("heart", "blue"), BASIA: ("star", "red")}
    presses = [
        *(tap(user, "Join", 0, screen="lobby", number=0) for user in NAMES),
        tap(KRYSIA, "youngest", 0, screen="lobby", number=0),
        tap(KRYSIA, "A1", 1, screen="flip"),
        tap(IWONA, "A1", 2, "You have A1, in 1.00 s."),
        tap(MICHAL, "C2", 3),
        tap(BASIA, "Pass", 4),
        *(tap(u, half.title(), 5, screen="vote") for u, vote in votes.items() for half in vote),
    ]
    only_round = {
        "flipper": KRYSIA,
        "tile": "A1",
        "hidden": {"shape": "heart", "colour": "blue"},
        "pointed": [
            {"user_id": IWONA, "tile": "A1", "ms": 1000},
            {"user_id": MICHAL, "tile": "C2", "ms": 2000},
        ],
        "votes": [{"user_id": u, "shape": s, "colour": c} for u, (s, c) in votes.items()],
    }
    players = [{"user_id": u, "score": s} for u, s in zip(NAMES, (2, 5, 3, 2), strict=True)]
    export = {"mode": "live", "termination": "stopped", "winners": [], "players": players}
    return Record(-1, "live", NAMES, presses, boards, 1), export | {"rounds": [only_round]}


def test_the_rulebook_example_is_scored_as_the_rulebook_does():
    referee = Referee(*rulebook_example())
    referee.judge()
    assert referee.scores == {KRYSIA: 2, IWONA: 5, MICHAL: 3, BASIA: 2}


@pytest.mark.parametrize(
    "tamper",
    [
        lambda export: export["players"][1].update(score=8),
        lambda export: export["rounds"].append(export["rounds"][0]),
        lambda export: export["rounds"][0]["pointed"].pop(),
        lambda export: export["rounds"][0]["pointed"][0].update(ms=1500),
        lambda export: export["rounds"][0]["votes"].pop(),
        lambda export: export["rounds"][0]["hidden"].update(colour="red"),
    ],
    ids=["scored twice", "round twice", "claim lost", "time changed", "vote lost", "wrong cookie"],
)
def test_an_export_that_differs_from_the_record_is_a_foul(tamper):
    record, export = rulebook_example()
    tamper(export)
    with pytest.raises(Foul):
        Referee(record, export).judge()


def test_the_referee_shares_no_code_with_the_bot():
    program = "import sys, tests.chaos.referee, tests.chaos.witness; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert [name for name in loaded if name.split(".")[0] in ("bot", "db")] == []
