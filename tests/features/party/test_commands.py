"""The commands of any game, in a party."""

import pytest

from bot.game.state import Phase, Termination
from tests.features.scoreboards.reading import tables_holding
from tests.support.party import Party
from tests.support.table import Table


@pytest.fixture
async def party(world):
    party = await (await Party.gather(world, ["Ada", "Ben", "Cleo", "Dov", "Żaneta"])).start()
    await party.play_round(finders=party.players[:1:-1], wrong=party.players[:1])
    return party


async def test_it_takes_the_place_of_a_live_game_but_not_of_a_long_one(party):
    ada = party.players[0]

    for command in ("/play", "/party"):
        await party.say(ada, command)
        await party.world.wait(2)
    await party.say(ada, "/longgame")

    assert sum("A party is on here" in post.text for post in party.world.posts(party.group)) == 1
    modes = await party.world.sql("SELECT mode FROM games ORDER BY mode")
    assert modes == [("long",), ("party",)]


async def test_each_topic_has_its_own_and_a_lobby_keeps_its_place(world):
    party = await Party.gather(world, forum=True)
    topics = [77, 78]
    await world.say(party.players[0], party.group, "/play", thread_id=topics[0])

    for topic in topics:
        await world.say(party.players[0], party.group, "/party", thread_id=topic)

    said = {(post.thread_id, post.text[:15]) for post in world.posts(party.group)}
    assert {(topics[0], "A lobby is open"), (topics[1], "🎉 Party! Study ")} <= said


async def test_a_full_table_the_help_and_the_greeting_point_to_it(world):
    table = await Table.gather(world, 4)
    stranger = world.tg.add_user("Olek")
    assert "/party" in (await table.open()).text
    await table.press(table.players[0], "Start")

    await table.say(stranger, "/play")
    await world.wait(2)

    assert any("full" in post.text and "/party" in post.text for post in world.posts(table.group))
    await table.say(table.players[0], "/stop")
    assert "/party" in (await table.say(stranger, "/help")).text
    assert (await table.say(stranger, "/start added")).button("Party for everyone")


async def test_only_admins_open_one_where_the_group_says_so(world):
    party = await Party.gather(world)
    admin, member, *_ = party.players
    await world.tap(admin, await party.say(admin, "/settings"), "Only admins do")

    assert "only admins" in (await party.say(member, "/party")).text
    assert "Party!" in (await party.say(admin, "/party")).text


@pytest.mark.parametrize("who", [0, 1], ids=["admin", "opener"])
async def test_its_opener_or_an_admin_stops_it_and_nobody_else(party, who):
    for other in (party.players[2], party.world.tg.add_user("Passer-by")):
        assert "whoever opened the party" in (await party.say(other, "/stop")).text

    await party.say(party.players[who], "/stop")

    assert (await party.game()).outcome.termination is Termination.STOPPED
    assert "was stopped" in party.screen.text and "1. Żaneta: 5" in party.screen.text
    assert party.world.watcher.boards_in(party.group) == []


async def test_board_brings_the_study_down_and_pause_says_why_not(party):
    above = party.screen

    await party.say(party.players[2], "/board")

    assert above.deleted and party.screen.text == above.text
    assert "does not pause" in (await party.say(party.players[2], "/pause")).text


@pytest.mark.slow
async def test_whoever_leaves_is_last_and_cannot_come_back(party):
    *_, dov, leader = party.players

    assert "Żaneta has left" in (await party.say(leader, "/leave")).text

    assert "Your place: 1 of 4" in await party.my_score(dov)
    assert "You are out of this party" in await party.my_score(leader)
    await party.play_out(finders=[dov])
    assert "Dov wins" in party.screen.text and "4. Żaneta: 5 · left" in await party.ranking()


async def test_games_lists_it_and_one_can_leave_it_from_the_private_chat(party):
    world, dov = party.world, party.players[3]

    listed = await world.whisper(dov, "/games")
    await world.tap(dov, listed, listed.labels[0])
    assert "The game goes on in Kitchen" in world.last(world.tg.private(dov)).text
    which = await world.whisper(dov, "/leave")
    await world.tap(dov, which, which.labels[0])

    assert len((await party.game()).playing) == 3


@pytest.mark.slow
async def test_an_admin_finds_somebody_in_a_crowd_by_name_and_removes_them(world):
    party = await (await Party.gather(world, 40)).start()
    admin, cheat = party.players[0], party.players[37]
    await party.play_round(finders=[cheat], wrong=party.players[:37])

    everyone = await party.say(admin, "/kick")
    menu = await party.say(admin, "/kick guest 2")
    assert (len(everyone.labels), len(menu.labels)) == (16 + 1, 11 + 1)
    assert "part of their name" in everyone.text
    await world.tap(admin, await party.say(admin, "/kick 37"), "Guest 37")

    await party.play_out(finders=[admin])
    assert "Guest 37" not in party.screen.text and "Guest 0 wins" in party.screen.text


async def test_players_need_a_majority_to_remove_somebody(party):
    _, _, cleo, dov, _ = party.players
    menu = await party.say(cleo, "/kick")

    await party.world.tap(cleo, menu, "Żaneta")
    assert "one more player" in menu.text
    await party.world.tap(dov, menu, "I agree")

    assert "have removed Żaneta" in menu.text


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("finished", [False, True])
async def test_forgetme_leaves_no_trace_of_a_guest_or_an_opener(party, finished):
    world, (_, opener, cleo, _, guest) = party.world, party.players
    if finished:
        await party.play_out(finders=[guest, opener])

    for user in (guest, opener):
        question = await party.say(user, "/forgetme")
        if not finished:
            await world.follow(user, question.button("Open my private chat").url)
            question = world.last(world.tg.private(user))
        await world.tap(user, question, "Yes, erase me")
    if not finished:
        await party.play_out(finders=[cleo])

    assert not await tables_holding(world, str(guest.id), "Żaneta", str(opener.id), '"Ben"')
    (game,) = await world.export(every_mode=True)
    assert game["players"][0]["user_id"] < 0
    assert game["rounds"][0]["pointed"][0]["user_id"] == game["players"][0]["user_id"]


async def test_it_follows_its_group_into_a_supergroup(world):
    party = await (await Party.gather(world, supergroup=False)).start()
    await party.play_round(finders=party.players[:1])

    party.group = world.tg.upgrade(party.group)
    await world.settle()
    await party.play_round(finders=party.players[:1])

    assert await party.scores() == [8]


async def test_an_outage_in_a_race_gives_its_time_back_and_keeps_the_first_finder(party):
    ada, ben, *_ = party.players
    right, _, _ = await party.to_race()
    await party.world.wait(11)
    await party.press(ben, right)

    await party.world.restart(down_for=600)
    await party.world.wait(11)
    await party.press(ada, right)

    await party.until(Phase.REVEAL)
    told = await party.details()
    assert "First: Ben" in told and "2 of 5" in told
