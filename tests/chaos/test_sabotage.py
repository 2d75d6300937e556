"""The referee must notice a bot that is not durable, and pass the same script on the real one."""

import pytest

from tests.chaos.fleet import until
from tests.chaos.stage import staged

FOR_GOOD = 3600

pytestmark = pytest.mark.slow


async def change_a_vote_and_crash(folder, database_url, sabotage):
    """Only the process that takes the changed vote is sabotaged, so no timing is left to chance."""
    async with staged(folder, database_url, "live", players=2) as stage:
        flipper, voter = stage.players
        await stage.gather()
        await stage.press(flipper, "lobby", "Start")
        for player in stage.players:
            await stage.press(player, "study", "Ready")
        await stage.flip("B3")
        await stage.press(voter, "race", "B3")
        await stage.press(voter, "vote", "Heart")
        first_vote = stage.tg.updates.next_id - 1

        await stage.crash((sabotage, FOR_GOOD) if sabotage else ())
        await stage.press(voter, "vote", "Star", toasted=sabotage != "acknowledge-first")
        stage.tg.repeat_update(first_vote)
        await until(lambda: not stage.tg.pending_updates)
        await stage.crash()

        await stage.press(voter, "vote", "Blue")
        await stage.screen("reveal")
        return await stage.stop_and_judge()


async def test_the_real_bot_passes(postgres, tmp_path):
    verdict = await change_a_vote_and_crash(tmp_path, await postgres.new_database(), None)
    assert verdict.faults == {}
    assert verdict.figures["rounds"] == 1


@pytest.mark.parametrize("sabotage", ["acknowledge-first", "toast-first", "forget-repeats"])
async def test_the_referee_notices(postgres, tmp_path, sabotage):
    verdict = await change_a_vote_and_crash(tmp_path, await postgres.new_database(), sabotage)
    (fault,) = verdict.faults["moves"]
    assert "no reading of the ballot" in fault
    assert "Your vote: blue heart." in fault
