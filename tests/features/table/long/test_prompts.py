"""A private prompt offers only what is still true."""

from tests.support.table import Table
from tests.support.world import HOUR


async def test_the_last_voter_is_not_offered_a_plan_that_would_vanish_in_two_seconds(world):
    table = await (await Table.gather(world, 2)).start("/longgame")
    next_flipper = table.players[1]
    await table.flip()

    await table.visit(next_flipper, "B3", 1, ("Heart", "Blue"))

    assert "A1" not in table.private(next_flipper).labels
    await world.wait(2)
    assert "Your flip!" in table.private(next_flipper).text


async def test_an_invitation_gives_the_new_deadline_after_an_outage(world):
    table = await (await Table.gather(world, 2)).start("/longgame")
    await table.flip()
    invitation = table.private(table.players[1])
    assert "Jan 12, 12:00" in invitation.text

    await world.restart(down_for=20 * HOUR)

    assert "Jan 13, 08:00" in invitation.text
