"""Each achievement, just earned and just missed. Iwona has the second seat."""

from dataclasses import replace

import pytest

from bot.game.state import Level
from tests.features.scoreboards.quick import (
    BOTH,
    FIND,
    HALF,
    MISS,
    NOTHING,
    PERFECT,
    Act,
    QuickGame,
    win,
)
from tests.features.scoreboards.reading import earned
from tests.support.table import Table

FIND_AND_HALF = Act(True, 1)


def duel(table, *acts, then=BOTH, **options):
    """Iwona makes `acts` in her turns to race, and `then` in the rest. Krysia scores nothing."""
    quick = QuickGame(table, table.players[:2], **options)
    for act in acts:
        quick.round(NOTHING, act)
        if quick.game.outcome is None:
            quick.round()
    return quick.repeat(NOTHING, then)


def against(table, *acts, then=PERFECT):
    """Krysia makes `acts` while Iwona scores nothing, and then Iwona wins."""
    quick = QuickGame(table, table.players[:2])
    for act in acts:
        quick.round().round(act)
    return quick.repeat(NOTHING, then)


def with_computer(table, level):
    return QuickGame(table, table.players[:2], computer=level).won_by(table.players[1])


def with_people(table, count):
    return QuickGame(table, table.players[:count]).won_by(table.players[1])


def walks_out(table, **options):
    return QuickGame(table, table.players[:2], **options).round().leave(1)


MISSED_THEN_EARNED = {
    "First bite": (walks_out, duel),
    "Smart cookie": (lambda t: QuickGame(t).won_by(t.players[0]), duel),
    "Perfect round": (lambda t: duel(t, FIND_AND_HALF, BOTH), lambda t: duel(t, PERFECT)),
    "Lightning": (
        lambda t: duel(t, replace(FIND, ms=2000), replace(MISS, ms=500)),
        lambda t: duel(t, replace(FIND, ms=1999)),
    ),
    "Sharp eye": (lambda t: duel(t, FIND, FIND, FIND, MISS), lambda t: duel(t, then=FIND)),
    "Not a crumb": (lambda t: duel(t, Act(False, 2)), lambda t: duel(t, PERFECT)),
    "Comeback": (lambda t: against(t, PERFECT), lambda t: against(t, PERFECT, HALF)),
    "Photo finish": (
        lambda t: against(t, PERFECT, BOTH),
        lambda t: against(t, PERFECT, FIND_AND_HALF),
    ),
    "Full table": (lambda t: with_people(t, 3), lambda t: with_people(t, 4)),
    "Slow bake": (lambda t: walks_out(t, mode="long"), lambda t: duel(t, mode="long")),
    "Robot tamer": (
        lambda t: with_computer(t, Level.NORMAL),
        lambda t: with_computer(t, Level.HARD),
    ),
}


@pytest.mark.parametrize("name", MISSED_THEN_EARNED)
async def test_an_achievement_is_announced_once_when_it_is_deserved(world, name):
    table = await Table.gather(world, 4)
    missed, deserved = MISSED_THEN_EARNED[name]

    closings = [await game(table).store() for game in (missed, deserved, deserved)]

    assert [name in await earned(table, closing, "Iwona") for closing in closings] == [
        False,
        True,
        False,
    ]
    medals = world.watcher.scene(await table.say(table.players[1], "/me text")).medals
    assert next(medal.earned for medal in medals if medal.name == name)


async def test_a_hat_trick_takes_three_wins_in_a_row(world):
    table = await Table.gather(world, 2)

    closings = [await win(table, table.players[seat], announce=True) for seat in (1, 1, 0, 1, 1, 1)]

    assert ["Hat trick" in await earned(table, c, "Iwona") for c in closings] == [False] * 5 + [
        True
    ]


async def test_one_wrong_vote_leaves_a_crumb(world):
    table = await Table.gather(world, 2)

    closing = await duel(table, HALF).store()

    assert await earned(table, closing, "Iwona") == {"First bite", "Smart cookie"}


async def test_a_draw_with_the_hard_computer_does_not_tame_it(world):
    table = await Table.gather(world, 2)

    closing = await QuickGame(table, computer=Level.HARD).shared_by_the_second_and_third().store()

    assert "Smart cookie" in await earned(table, closing, "Iwona")
    assert "Robot tamer" not in await earned(table, closing, "Iwona")


async def test_a_shared_win_at_a_table_of_four_beats_only_two(world):
    table = await Table.gather(world, 4)

    closing = await QuickGame(table).shared_by_the_second_and_third().store()

    assert "Smart cookie" in await earned(table, closing, "Iwona")
    assert "Full table" not in await earned(table, closing, "Iwona")


async def test_a_loser_who_walks_out_does_not_deny_the_winner_a_full_table(world):
    table = await Table.gather(world, 4)

    closing = await QuickGame(table).round().leave(3).won_by(table.players[1]).store()

    assert "Full table" in await earned(table, closing, "Iwona")


async def test_achievements_need_no_message_of_their_own(world):
    table = await Table.gather(world, 2)

    closing = await win(table, table.players[1], announce=True)

    assert await earned(table, closing, "Krysia") == {"First bite"}
    assert world.posts(table.group) == [closing]
