"""After a good party its ending offers game nights, once."""

import pytest

from tests.features.nights.steps import come_back_at, plan, said_at
from tests.features.table.live.steps import Log
from tests.support.party import Party
from tests.support.world import DAY

OFFER = "Play at this time every week"
pytestmark = pytest.mark.slow


async def offers(party, players):
    await party.start()
    await party.play_out(finders=party.players[:players])
    return any(OFFER in label for label in party.screen.labels)


async def test_one_tap_by_an_admin_repeats_it_next_week_and_posts_nothing(world):
    party = await Party.gather(world)
    admin, member, *_ = party.players
    await party.say(admin, "/settings Warsaw")
    await come_back_at(world, "2027-01-15T19:45+01:00")
    assert await offers(party, 3)
    log = Log(world)

    assert "Only an admin" in (await party.press(member, OFFER)).text
    assert await world.sql("SELECT 1 FROM schedules WHERE kind = 'night'") == []
    for user in (admin, member):
        assert "Fri, Jan 22, 20:00 (Warsaw)" in (await party.press(user, OFFER)).text
    assert log.to(party.group, ("send", "edit")) == []

    await world.wait(7 * DAY + 3600)
    assert said_at(world, party.group, "Everyone plays", "Europe/Warsaw")[1:] == ["01-22 20:00"]


async def test_only_the_first_good_party_offers(world):
    party = await Party.gather(world)
    await party.start()
    await party.play_round(finders=party.players)
    await party.play_out()
    assert len(party.screen.buttons) == 2

    assert [await offers(party, players) for players in (2, 3, 3)] == [False, True, False]


async def test_a_group_with_nights_gets_no_offer(world):
    party = await Party.gather(world)
    await plan(party, "Game night", "A live game", "Sunday", "18:00")

    assert not await offers(party, 4)


async def test_an_old_offer_leaves_a_chosen_night_alone_and_is_for_its_own_group(world):
    party, other = await Party.gather(world), await Party.gather(world)
    assert await offers(party, 4)
    await plan(party, "Game night", "A live game", "Sunday", "18:00")
    post = await other.say(other.players[0], "/help")

    assert "Sun, Jan 17, 18:00" in (await party.press(party.players[0], OFFER)).text
    for data in (f"m:weekly:{party.id}", "m:weekly:nosuchgame"):
        assert "no longer works" in (await world.tap_data(other.players[0], post, data)).text
    assert await world.sql("SELECT subject FROM schedules WHERE kind = 'night'") == [("live",)]
