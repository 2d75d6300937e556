"""Taking seats for a live game."""

from tests.features.table.live.steps import Log, saying
from tests.support.table import Table


async def test_people_join_and_leave_and_only_a_seated_player_starts(world):
    table = await Table.gather(world, 3)
    krysia, iwona, michal = table.players
    lobby = await table.say(krysia, "/play")
    assert "Seats taken: 1 of 4\nKrysia" in lobby.text
    assert "It takes two" in (await world.tap(krysia, lobby, "Start")).text

    assert (await world.tap(iwona, lobby, "Join")).text == "You're in!"
    await world.tap(michal, lobby, "Join")
    assert "Krysia, Iwona, Michał" in lobby.text
    await world.tap(iwona, lobby, "Leave")
    assert "Iwona" not in lobby.text
    assert (await world.tap(iwona, lobby, "Start")).text == "Press Join first."

    await world.tap(michal, lobby, "Start")
    (study,) = world.posts(table.group)
    assert "Krysia: 2\nMichał: 2" in (await world.tap(krysia, study, "Details")).text
    assert study.labels == ["Ready", "Details", "⏸ Pause", "Join"]


async def test_the_last_to_claim_to_be_youngest_flips_first(world):
    table = await Table.gather(world, 3)
    lobby = await table.open()

    await world.tap(table.players[2], lobby, "I'm the youngest")
    assert "Krysia, Iwona, Michał👶" in lobby.text
    await world.tap(table.players[0], lobby, "Start")
    await table.all_ready()

    assert "Michał flips" in table.screen.text


async def test_a_fifth_player_and_a_latecomer_are_told_why_they_have_no_seat(world):
    table = await Table.gather(world, 4)
    lobby, fifth = await table.open(), await world.person("Olek")
    join = lobby.button("Join").data

    assert (
        await world.tap(fifth, lobby, "Join")
    ).text == "The table is full. Press More seats to make room."
    await world.tap(table.players[0], lobby, "Start")

    assert (await world.tap_data(fifth, lobby, join)).text == (
        "The table is full. Next time, /party has room for everyone."
    )
    assert "Olek" not in table.screen.text


async def test_join_opens_the_private_chat_for_somebody_who_has_none(world):
    newcomer = world.tg.add_user("Nela")
    table = await Table.gather(world, ["Krysia", newcomer])
    lobby = await table.say(table.players[0], "/play")

    tap = await world.tap(newcomer, lobby, "Join")
    await world.follow(newcomer, tap.url)

    assert tap.text is None
    assert "Nela" in lobby.text
    reply = world.last(world.tg.private(newcomer))
    assert "all set" in reply.text
    assert world.tg.open_link(newcomer, reply.button("Back to Kitchen").url) is table.group


async def test_joining_twenty_times_brings_toasts_only(world):
    table = await Table.gather(world, 2)
    lobby, log = await table.open(), Log(world)

    taps = [world.tg.tap(table.players[1], lobby, "Join") for _ in range(20)]
    await world.settle()

    assert {tap.text for tap in taps} == {"You already have a seat."}
    assert log.to() == []


async def test_play_shows_the_lobby_that_its_host_walked_away_from(world):
    table = await Table.gather(world, 3)
    host, iwona, michal = table.players
    await table.say(host, "/play")

    lobby = await table.say(iwona, "/play")

    assert world.posts(table.group) == [lobby] == table.group.messages[-1:]
    assert "Krysia" in lobby.text
    await world.tap(iwona, lobby, "Join")
    await world.tap(michal, lobby, "Join")
    await world.tap(iwona, lobby, "Start")
    assert saying(world, table.group, "Study the board")


async def test_a_lobby_that_everyone_leaves_closes_and_is_not_exported(world):
    table = await Table.gather(world, 1)
    lobby = await table.open()

    await table.say(table.players[0], "/leave")

    assert "This lobby has closed" in lobby.text
    assert await world.export() == []
