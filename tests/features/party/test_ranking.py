"""Everybody reads the ranking by themselves, and the group's message never moves."""

import pytest

from bot.game.state import Phase
from tests.features.table.live.steps import Log
from tests.support.party import Party


async def stopped(world, guests):
    """They are ranked in the order of `players`."""
    party = await (await Party.gather(world, guests)).start()
    right, _, _ = await party.to_race()
    for player in party.players:
        world.tg.tap(player, party.screen, right)
        await world.wait(0.01)
    await party.until(Phase.REVEAL)
    await party.say(party.players[0], "/stop")
    return party


async def own_pages(party, user):
    await party.world.follow(user, (await party.press(user, "Full ranking")).url)
    return party.world.last(party.world.tg.private(user))


@pytest.fixture
async def party(world):
    return await stopped(world, 20)


async def test_a_small_party_s_ranking_is_an_alert(world):
    party = await stopped(world, ["Ada", "<b>Ben", "Anna", "Anna"])

    told = await party.press(party.players[0], "Full ranking")

    assert told.show_alert
    assert told.text == "1. Ada: 5\n2. <b>Ben: 4\n3. Anna #3: 4\n4. Anna #4: 4"


async def test_two_people_page_at_once_and_the_group_pays_nothing(world, party):
    first, *_, last = party.players
    before, log = party.screen.text, Log(world)

    one, other = await own_pages(party, first), await own_pages(party, last)
    await world.tap(last, other, "Find me")

    assert "(1 of 2)\nKitchen" in one.text and "1. Guest 0: 5 👈" in one.text
    assert "(2 of 2)" in other.text and "20. Guest 19: 4 👈" in other.text
    await world.tap(last, other, "›")
    assert "(1 of 2)" in other.text
    assert party.screen.text == before and log.to(party.group, ("send", "edit", "delete")) == []


async def test_a_link_or_button_shows_nothing_to_anybody_else(world, party):
    owner, stranger = party.players[0], await world.person("Stranger")
    link = (await party.press(owner, "Full ranking")).url
    button = (await own_pages(party, owner)).button("›").data
    chat = world.tg.private(stranger)

    for tried in (link, link[:-16] + "0" * 16, link.replace(party.id, "nosuchgame")):
        await world.follow(stranger, tried)
        assert "not yours" in world.last(chat).text
    for data in (button, f"m:ranking:{party.id}:1"):
        assert "not yours" in (await world.tap_data(stranger, world.last(chat), data)).text
    elsewhere = await Party.gather(world, 2)
    post = await elsewhere.say(elsewhere.players[0], "/help")
    refused = await world.tap_data(elsewhere.players[0], post, f"m:ranking:{party.id}:1")

    assert (refused.text, refused.url) == ("That button no longer works.", None)
    assert not any("Guest" in post.text for post in world.posts(chat))


async def test_an_onlooker_gets_past_the_host_s_allow_list(world, party):
    onlooker = world.tg.add_user("Onlooker")
    world.tg.join(onlooker, party.group)
    await world.restart(allowed_chats=frozenset({party.group.id}))

    pages = await own_pages(party, onlooker)
    await world.tap(onlooker, pages, "›")

    assert "20. Guest 19" in pages.text and "Find me" not in pages.labels


async def test_the_buttons_of_earlier_releases_still_answer(world, party):
    user = party.players[-1]

    async def press(page):
        return await world.tap_data(user, party.screen, f"m:ranking:{party.id}:{page}")

    assert "Your place: 20 of 20." in (await press("me")).text
    for page, shown in ((0, 1), (2, 2), (40, 2)):
        await world.follow(user, (await press(page)).url)
        assert f"({shown} of 2)" in world.last(world.tg.private(user)).text
