"""The order of calls, with the real scheduler and pacer."""

from itertools import count, pairwise
from random import Random

import pytest

from bot.chat.delivery.jobs import NOT_NEEDED
from bot.game.screens import Screen
from bot.game.waits import MINUTE, SECOND
from bot.service.matches.planner import CallKind
from bot.service.unit_of_work import Reason
from tests.chat.delivery.rig import call, running_rig

LIVE, ASKED, TURNS, ALONE, UNASKED = TIERS = range(5)


class Load:
    """Queues calls, each in a chat of its own, and knows the tier that each ought to have."""

    def __init__(self, rig, rng):
        self.rig, self.rng, self._chats = rig, rng, count(1)
        self.queued = {}
        """By chat: its tier, and how many calls had been made when it was queued."""

    def add(self, tier):
        rig, choose, chat = self.rig, self.rng.choice, next(self._chats)

        def game(chat, screen, mode, kind=CallKind.EDIT, asked=False):
            if asked:
                rig.scheduler.heard_from(chat)
            rig.game(f"game {chat}", call(chat, screen, kind, mode))

        in_play = choose([Screen.STUDY, Screen.VOTE, Screen.REVEAL])
        alone = choose(["practice", "daily", "duel", "ladder"])
        ways = {
            LIVE: [
                lambda: game(-chat, in_play, choose(["live", "party"]), asked=choose([0, 1])),
                lambda: game(chat, choose([Screen.FLIP, Screen.BALLOT]), "live"),
            ],
            ASKED: [
                lambda: rig.notice(choose([chat, -chat]), choose([Reason.ANSWER, Reason.NEWS])),
                lambda: game(-chat, Screen.LOBBY, choose(["live", "long"]), asked=True),
                lambda: game(chat, choose([in_play, Screen.RACE]), "long", asked=True),
            ],
            TURNS: [
                lambda: game(chat, choose([Screen.INVITE, Screen.FLIP]), "long", CallKind.SEND)
            ],
            ALONE: [lambda: game(chat, choose([in_play, Screen.RACE]), alone, asked=True)],
            UNASKED: [
                lambda: rig.notice(chat, choose([Reason.TIDINGS, Reason.ROUTINE])),
                lambda: game(-chat, Screen.STATUS, "long"),
                lambda: game(-chat, Screen.LOBBY, "live"),
            ],
        }
        choose(ways[tier])()
        self.queued[chat] = tier, len(rig.made)

    def history(self):
        """For each call, its tier and all the tiers that were waiting."""
        made = [abs(it.job.chat_id) for it in self.rig.made]
        waiting, arrivals = [0] * len(TIERS), list(self.queued.values())[::-1]
        for number, chat in enumerate(made):
            while arrivals and arrivals[-1][1] <= number:
                waiting[arrivals.pop()[0]] += 1
            yield self.queued[chat][0], [tier for tier in TIERS if waiting[tier]]
            waiting[self.queued[chat][0]] -= 1


@pytest.mark.parametrize("seed", range(6))
async def test_calls_go_by_tier_but_for_one_in_ten_and_no_tier_is_starved(seed):
    rng = Random(seed)
    weights = [rng.choice([1, 3, 20]) for _ in TIERS]
    async with running_rig() as rig:
        load = Load(rig, rng)
        for _ in range(12):
            for tier in rng.choices(TIERS, weights, k=rng.choice([5, 40, 80])):
                load.add(tier)
            await rig.wait(rng.choice([100, 500, 2000]))
        await rig.wait(MINUTE)

    history = list(load.history())
    assert len(history) == len(load.queued)
    out_of_turn = [n for n, (tier, waiting) in enumerate(history) if tier != waiting[0]]
    assert out_of_turn and all(later - earlier >= 10 for earlier, later in pairwise(out_of_turn))
    passed_over = dict.fromkeys(TIERS, 0)
    for served, waiting in history:
        passed_over = {t: (n + 1) * (t in waiting and t != served) for t, n in passed_over.items()}
        assert passed_over[LIVE] <= 1 and max(passed_over.values()) < 40


async def test_a_reply_has_the_next_spare_call_when_live_play_wants_them_all():
    async with running_rig() as rig:
        load = Load(rig, Random(1))
        for tier in [LIVE] * 300 + [UNASKED] * 100:
            load.add(tier)
        asked = {}
        for number in range(4):
            await rig.wait(2 * SECOND)
            asked[rig.notice(1000 + number)] = rig.now
        await rig.wait(2 * SECOND)
    assert all(rig.times(notice)[0] - at <= 1020 for notice, at in asked.items())


async def test_posts_that_need_no_call_use_up_no_share():
    async with running_rig() as rig:
        load = Load(rig, Random(1))
        for _ in range(200):
            load.add(LIVE)
        for chat in range(1000, 1050):
            rig.reports[chat] = NOT_NEEDED
            rig.notice(chat, Reason.ROUTINE)
        wanted = rig.notice(2000, Reason.ROUTINE)
        await rig.wait(10 * SECOND)
    assert rig.times(wanted)[0] <= 2040


async def test_news_for_one_person_goes_before_a_crowds_scheduled_posts():
    async with running_rig() as rig:
        for chat in range(1, 200):
            rig.notice(chat, Reason.ROUTINE)
        await rig.wait(100)
        news = rig.notice(1000, Reason.TIDINGS)
        await rig.wait(10 * SECOND)
    assert rig.times(news) == [1020]
