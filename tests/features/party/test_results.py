"""A party is won by playing it, and every ending says whether it counts."""

import pytest

from bot.features.party.rules import state
from bot.game.state import Phase
from tests.support.party import Party


async def led_by_the_last(world, guests=3):
    party = await (await Party.gather(world, guests)).start()
    *others, leader = party.players
    for _ in range(2):
        await party.play_round(finders=[leader], namers=others[:1], wrong=others[1:])
    return party


async def places(world):
    return dict(await world.sql("SELECT user_id, place FROM results"))


@pytest.mark.parametrize("stopper", [0, 1], ids=["admin", "opener"])
async def test_a_loser_cannot_void_a_party(world, stopper):
    party = await led_by_the_last(world)
    admin, opener, leader = party.players

    end = await party.say(party.players[stopper], "/stop")

    assert await places(world) == {leader.id: 1, admin.id: 2, opener.id: 3}
    assert "It counts as it stood after round 2." in end.text


async def test_an_opener_who_leads_cannot_bank_a_win(world):
    party = await (await Party.gather(world, 3)).start()
    admin, opener, other = party.players
    for _ in range(2):
        await party.play_round(finders=[opener], wrong=[admin, other])

    end = await party.say(opener, "/stop")

    assert await places(world) == {}
    assert "It does not count: the leader chose to end it." in end.text


@pytest.mark.slow
async def test_a_banned_leader_is_not_announced_and_the_runner_up_gains_nothing(world):
    party = await led_by_the_last(world, 7)
    admin, *_, leader = party.players

    world.tg.ban(leader, party.group)
    await party.play_round(finders=[admin])
    assert "Play on for fun" in party.screen.text
    await party.play_out(finders=[admin])

    end = party.screen
    assert leader.first_name not in end.text and "wins" not in end.text
    assert "counts as it stood after round 2, when a player was removed" in end.text
    assert "Your real place is under “My score”" in end.text
    assert world.watcher.scene(end).title == "Just for fun"
    assert (await places(world))[admin.id] == 2
    assert "The place that counts for you: 2." in await party.my_score(admin)


async def test_somebody_removed_is_told_so(world):
    party = await led_by_the_last(world, 14)
    admin, *_, leader = party.players

    await world.tap(admin, await party.say(admin, "/kick"), leader.first_name)

    assert "You were removed from this party" in await party.my_score(leader)
    await party.say(admin, "/stop")
    assert "You were removed from this party" in await party.my_score(leader)


async def test_looking_and_passing_enter_nobody(world):
    party = await (await Party.gather(world, 3)).start()
    looker, passer, _ = party.players

    assert "You have no score yet" in await party.my_score(looker)
    await party.to_race()
    assert "You pass" in (await party.press(passer, "Pass")).text
    await party.until(Phase.ENDED)

    assert (await world.export(every_mode=True))[0]["players"] == []
    assert await places(world) == {}


@pytest.mark.slow
async def test_nobody_wins_without_gaining_a_point(world):
    party = await (await Party.gather(world, 3)).start()

    await party.play_out(wrong=party.players)

    assert "with no winner" in party.screen.text
    assert "It does not count: nobody gained a point." in party.screen.text
    assert await places(world) == {}


@pytest.mark.slow
async def test_my_score_counts_the_same_people_as_the_podium(world):
    party = await led_by_the_last(world, 4)
    await party.say(party.players[2], "/leave")

    await party.until(Phase.ENDED)

    assert world.watcher.scene(party.screen).subtitle == "a party of 4"
    assert "Your place: 1 of 4." in await party.my_score(party.players[3])


async def test_a_full_party_does_not_invite_anybody(world, monkeypatch):
    monkeypatch.setattr(state, "MOST_GUESTS", 2)
    party = await (await Party.gather(world, 3)).start()

    await party.play_round(finders=party.players[:2])

    assert "join in" not in party.screen.text
    await party.say(party.players[2], "/party")
    await world.wait(2)
    assert any("This party is full" in post.text for post in world.posts(party.group))


async def test_namesakes_are_told_apart_on_the_podium(world):
    party = await (await Party.gather(world, ["Ελένη Μ.", "Ελένη Μ.", "Olek"])).start()
    await party.play_round(finders=party.players)

    await party.until(Phase.ENDED)

    drawn = [row.player.name for row in world.watcher.scene(party.screen).rows]
    assert drawn == ["Ελένη Μ. #1", "Ελένη Μ. #2", "Olek"]


async def test_a_message_left_behind_by_an_upgrade_promises_no_scores(world):
    party = await (await Party.gather(world, supergroup=False)).start()
    await party.play_round(finders=party.players[:1])
    left_behind = party.screen

    party.group = world.tg.upgrade(party.group)
    await world.settle()

    assert left_behind.text.endswith("too old for me to delete.")
