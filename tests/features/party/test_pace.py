"""A phase ends a few seconds after the last round's players have acted."""

import pytest

from bot.game.state import Phase
from tests.features.table.live.steps import Log
from tests.support.party import COVER, RACE, REVEAL, VOTE, Party
from tests.support.table import labels_of

GRACE = 4


async def lasts(party):
    """Lives through the rest of the phase, and returns how many seconds that took."""
    game, began = await party.game(), party.world.clock.now()
    while (now := await party.game()).phase is game.phase:
        await party.world.jump((now.clock.due - party.world.clock.now()) / 1000)
    return pytest.approx((party.world.clock.now() - began) / 1000, abs=0.1)


async def round_played_by(party, players):
    """From a reveal. Returns the lengths of that reveal, the race and the vote."""
    await party.together([(user, "Ready") for user in players])
    lengths = [await lasts(party)]
    for phase, labels in ((Phase.POINT, ["Pass"]), (Phase.VOTE, ["Heart", "Blue"])):
        await party.until(phase)
        await party.together([(user, label) for user in players for label in labels])
        lengths.append(await lasts(party))
    return lengths


@pytest.fixture
async def party(world):
    """Dov has only watched the first round."""
    party = await (await Party.gather(world, ["Ada", "Ben", "Cleo", "Dov"])).start()
    await party.play_round(finders=party.players[:3])
    return party


async def test_an_absent_player_is_waited_for_once_and_again_when_they_are_back(party):
    ada, ben, cleo, _ = party.players

    assert await round_played_by(party, [ada, ben, cleo]) == [GRACE] * 3
    assert await round_played_by(party, [ada, ben]) == [REVEAL, RACE, VOTE]
    assert await round_played_by(party, [ada, ben]) == [GRACE] * 3
    await party.press(cleo, "Ready")
    assert await round_played_by(party, [ada, ben]) == [GRACE, RACE, VOTE]


async def test_tapping_twice_or_watching_stands_in_for_nobody(party):
    ada, ben, _, dov = party.players

    await party.together([(user, "Ready") for user in (ada, ada, ben, ben, dov)])

    assert await lasts(party) == REVEAL
    assert len(await party.scores()) == 3


async def test_a_newcomer_gets_in_and_may_finish_their_vote(party):
    *regulars, dov = party.players
    _, _, hidden = await party.to_race()
    await party.until(Phase.VOTE)
    await party.together([(user, label) for user in regulars for label in labels_of(hidden)])
    shape, colour = labels_of(hidden)

    await party.world.wait(GRACE - 0.1)
    await party.press(dov, shape)
    await party.world.wait(3)
    await party.press(dov, colour)

    assert await lasts(party) == GRACE
    assert (await party.scores())[-1] == 4


async def test_whoever_pointed_too_late_is_waited_for_in_the_next_round(party):
    ada, ben, cleo, _ = party.players
    right, _, _ = await party.to_race()
    late = party.screen.button(right).data
    await party.together([(ada, right), (ben, right)])
    await party.until(Phase.VOTE)
    await party.world.tap_data(cleo, party.screen, late)
    await party.until(Phase.REVEAL)

    assert await round_played_by(party, [ada, ben]) == [REVEAL, RACE, VOTE]


async def test_nobody_waits_for_somebody_who_leaves_and_a_restart_keeps_the_count(party):
    ada, ben, cleo, _ = party.players
    await party.press(ada, "Ready")
    await party.world.restart()
    await party.press(ben, "Ready")

    await party.say(cleo, "/leave")

    assert await lasts(party) == GRACE


@pytest.mark.slow
async def test_the_quickest_party_stays_within_the_group_s_limit(world):
    party = await Party.gather(world)
    await world.pace()
    await party.start()
    await party.play_round(finders=party.players)
    log, began = Log(world), world.clock.now()

    for _ in range(6):
        await round_played_by(party, party.players)

    assert (world.clock.now() - began) / 1000 == pytest.approx(6 * (COVER + 3 * GRACE), abs=1)
    assert [call.status for call in log.to(party.group, ("send", "edit"))] == [200] * 24
