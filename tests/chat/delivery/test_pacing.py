"""What goes when. Leaving `running_rig` also checks that no flood limit was passed."""

from random import Random

import pytest

from bot.chat.delivery.order import LIVE_RACE
from bot.chat.delivery.pacer import LOW_PRIORITY_WHILE_PLAYING
from bot.game.screens import Screen
from bot.game.waits import HOUR, MINUTE, SECOND
from bot.service.matches.planner import CallKind
from tests.chat.delivery.rig import call, cover, running_rig

GROUP, OTHER_GROUP = -1, -2


def a_round(chat_id):
    boards = (Screen.RACE, Screen.VOTE, Screen.REVEAL)
    return cover(chat_id), *(call(chat_id, screen) for screen in boards)


@pytest.mark.parametrize(("seed", "groups"), [(1, 2), (2, 10), (3, 40)])
async def test_random_load_passes_no_limit_and_is_all_delivered(seed, groups):
    rng, wanted = Random(seed), 0
    async with running_rig() as rig:
        rig.travel = lambda: rng.choice([0, 0, 25, 25, 100, 400])
        for number in range(250):
            group, person = -rng.randint(1, groups), rng.randint(1, 2 * groups)
            calls = rng.choice(
                [
                    a_round(group),
                    [call(group, Screen.LOBBY)],
                    [call(person, Screen.BALLOT, CallKind.SEND)],
                    [call(person, Screen.INVITE, CallKind.SEND, "long")],
                    [call(group, Screen.REVEAL, CallKind.DELETE)],
                ]
            )
            rig.game(f"game {number}", *calls)
            rig.notice(rng.choice([group, person]))
            wanted += len(calls) + 1
            await rig.wait(rng.choice([0, 0, 0, 50, 300]))
        await rig.wait(HOUR)
    assert (len(rig.made), rig.scheduler.backlog) == (wanted, 0)


async def test_a_slow_call_counts_from_its_arrival():
    async with running_rig() as rig:
        delays = iter([3 * SECOND])
        rig.travel = lambda: next(delays, 0)
        for _ in range(6):
            rig.notice(7)
        await rig.wait(MINUTE)
    assert len(rig.made) == 6


async def test_race_pictures_go_before_ballots_and_ballots_before_reminders():
    async with running_rig() as rig:
        for n in range(1, 41):
            rig.game(f"reminder {n}", call(n, Screen.INVITE, CallKind.SEND, "long"))
            rig.game(f"ballot {n}", call(100 + n, Screen.BALLOT, CallKind.SEND))
            rig.game(f"race {n}", call(-n, Screen.RACE))
        await rig.wait(10 * SECOND)
    kinds = [made.job.owner.split()[0] for made in rig.made]
    # One call in ten is the background's, so that it cannot starve.
    ballots = (["reminder"] + ["ballot"] * 9) * 4 + ["reminder"] + ["ballot"] * 4
    assert kinds == ["race"] * 40 + ballots + ["reminder"] * 35


async def test_a_race_picture_need_not_wait_behind_a_backlog():
    async with running_rig() as rig:
        for person in range(1, 200):
            rig.notice(person)
        await rig.wait(1500)
        rig.game("race", call(GROUP, Screen.RACE))
        await rig.wait()
    assert rig.times("race") == [1500]
    assert rig.made[-1].job.priority == LIVE_RACE


async def test_eyes_do_not_close_until_the_whole_round_fits():
    async with running_rig() as rig:
        rig.game("earlier", *[call(GROUP, Screen.STUDY)] * 17)
        await rig.wait(30 * SECOND)
        rig.game("game", *a_round(GROUP))
        await rig.wait(MINUTE)
    assert len(set(rig.times("game"))) == 1
    assert rig.times("game")[0] >= MINUTE


async def test_a_rounds_calls_are_held_for_it():
    async with running_rig() as rig:
        opening, *rest = a_round(GROUP)
        rig.game("game", opening)
        await rig.wait()
        rig.game("in another topic", *[call(GROUP, Screen.STUDY)] * 30)
        for _ in range(30):
            rig.notice(GROUP)
        await rig.wait(40 * SECOND)
        rig.game("game", *rest)
        await rig.wait()
    assert rig.times("game") == [0, *[40 * SECOND] * 3]
    assert len(rig.made) == 20


async def test_games_that_are_stopped_before_they_begin_cannot_starve_a_round():
    async with running_rig() as rig:
        rig.game("stopped", *[call(GROUP, Screen.END, CallKind.SEND, number=0)] * 40)
        await rig.wait(90 * SECOND)
        rig.game("game", *a_round(GROUP))
        await rig.wait(10 * SECOND)
        assert rig.times("game") == [90 * SECOND] * 4


async def test_both_calls_of_a_repost_are_small_talk_and_neither_is_the_rounds():
    repost = call(GROUP, Screen.VOTE, CallKind.REPOST, board=1), call(GROUP, Screen.VOTE, board=1)
    async with running_rig() as rig:
        opening, *rest = a_round(GROUP)
        rig.game("game", opening, *repost * 10)
        await rig.wait(20 * SECOND)
        assert len(rig.made) == 1 + LOW_PRIORITY_WHILE_PLAYING

        rig.game("in another topic", *[call(GROUP, Screen.STUDY)] * 30)
        await rig.wait(20 * SECOND)
        rig.game("game", *rest)
        await rig.wait()
    assert rig.times("game")[-3:] == [40 * SECOND] * 3


async def test_a_games_repost_leaves_its_own_held_calls_alone():
    async with running_rig() as rig:
        rig.game("game", cover(GROUP))
        await rig.wait()
        rig.game("in another topic", *[call(GROUP, Screen.STUDY)] * 30)
        await rig.wait(30 * SECOND)
        rig.game("game", call(GROUP, Screen.COVER, CallKind.REPOST))
        await rig.wait(10 * SECOND)
    assert rig.times("game") == [0]


async def test_deleting_waits_for_no_budget():
    async with running_rig() as rig:
        rig.game("busy", *[call(GROUP, Screen.STUDY)] * 30)
        await rig.wait(30 * SECOND)
        rig.game("tidy", call(GROUP, Screen.REVEAL, CallKind.DELETE))
        await rig.wait()
    assert rig.times("tidy") == [30 * SECOND]


@pytest.mark.parametrize("pacing", [True, False])
async def test_a_429_holds_up_its_own_chat_alone(pacing):
    async with running_rig(pacing) as rig:
        rig.told_to_wait[GROUP] = 7 * SECOND
        rig.game("game", call(GROUP, Screen.RACE))
        await rig.wait(SECOND)
        rig.notice(GROUP)
        rig.notice(OTHER_GROUP)
        await rig.wait(10 * SECOND)
    assert rig.times(chat_id=GROUP) == [7 * SECOND] * 2
    assert rig.times(chat_id=OTHER_GROUP) == [SECOND]


async def test_a_screen_that_was_overtaken_while_it_waited_is_never_sent():
    async with running_rig() as rig:
        rig.told_to_wait[GROUP] = SECOND
        for screen in (Screen.RACE, Screen.VOTE, Screen.REVEAL):
            rig.game("game", call(GROUP, screen))
            await rig.wait(100)
        await rig.wait(SECOND)
    assert [made.job.call.cue.screen for made in rig.made] == [Screen.REVEAL]


async def test_the_age_of_what_waits_leaves_out_what_its_own_chat_holds_up():
    async with running_rig() as rig:
        rig.told_to_wait[GROUP] = MINUTE
        rig.game("flooded", call(GROUP, Screen.RACE))
        await rig.wait(SECOND)
        rig.travel = lambda: 5 * SECOND
        rig.game("long", call(7, Screen.INVITE, CallKind.SEND, "long"))
        await rig.wait(2 * SECOND)
        rig.game("live", call(OTHER_GROUP, Screen.RACE))
        await rig.wait(SECOND)
        assert (rig.scheduler.oldest_waiting, rig.scheduler.oldest_urgent) == (3 * SECOND, SECOND)

        await rig.wait(2 * MINUTE)
        assert (rig.scheduler.oldest_waiting, rig.scheduler.oldest_urgent) == (0, 0)
