"""The bot is killed a little later in each of many bursts of taps."""

import asyncio
from collections import Counter
from itertools import count

import pytest

from bot.game.state import Phase
from tests.support.party import Party
from tests.support.table import labels_of, other_than

IN_A_BURST, BURSTS_IN_A_PHASE = 4, 6


async def kill_during(party, presses, turns):
    """After so many turns of the event loop. Returns the taps, and how far the bot had got."""
    world, screen = party.world, party.screen
    taps = [world.tg.tap(user, screen, label) for user, label in presses]
    for _ in range(turns):
        await asyncio.sleep(0)
    await world.kill()

    ours = "SELECT pending FROM inbox WHERE update_id >= :first"
    waiting = [pending for (pending,) in await world.sql(ours, first=taps[0].update_id)]
    answered = sum(tap.answered for tap in taps)
    await world.start()
    world.tg.repeat_update(taps[0].update_id)
    await world.settle()
    assert all(tap.answers <= 1 for tap in taps)
    if answered:
        return taps, "answered" if answered == len(taps) else "partly answered"
    return taps, "not stored" if not waiting else "stored" if all(waiting) else "played"


@pytest.mark.slow
async def test_every_tap_counts_once_and_the_earliest_is_first(world):
    party = await (await Party.gather(world, IN_A_BURST * BURSTS_IN_A_PHASE)).start()
    guests = party.players
    bursts = [guests[at : at + IN_A_BURST] for at in range(0, len(guests), IN_A_BURST)]
    scores, reached = Counter(dict.fromkeys(guests, 2)), Counter()
    # Dense at first, where each turn may be another step, and then far enough to see the end.
    race_turns, vote_turns = ((n + n * n // 12 for n in count()) for _ in range(2))

    for _ in range(7):
        right, wrong, hidden = await party.to_race()
        for burst in bursts:
            *finders, loser = burst
            presses = [(loser, wrong), *((user, right) for user in finders), (loser, wrong)]
            taps, stage = await kill_during(party, presses, next(race_turns))
            reached[stage] += 1
            assert all(tap.text.startswith("You pointed at") for tap in taps if tap.answered)
            scores.update(dict.fromkeys(finders, 2) | {loser: -1})
        scores[bursts[0][0]] += 1
        await party.until(Phase.VOTE)
        for burst in bursts:
            # The first tap is a mistake, so hearing it again would cost a point.
            labels = (other_than(hidden)[0], *labels_of(hidden))
            presses = [(user, label) for label in labels for user in burst]
            reached[(await kill_during(party, presses, next(vote_turns)))[1]] += 1
            scores.update(dict.fromkeys(burst, 2))
        await party.until(Phase.REVEAL)

        assert f"First: {bursts[0][0].first_name}," in await party.details()
        players = (await party.game()).players
        assert {p.user_id: p.score for p in players} == {u.id: n for u, n in scores.items()}
        bursts.append(bursts.pop(0))

    if world.database_url.startswith("sqlite"):
        # Postgres answers in real time, so there the kills fall where they may.
        assert reached.keys() >= {"not stored", "stored", "played", "answered"}
