"""Coming late, making room, rematches, and hearing of the next game."""

import pytest

from bot.game.state import Phase
from tests.features.table.live.steps import Log, live_game, lower_the_target
from tests.features.table.long.steps import long_game
from tests.features.table.people.steps import ratings
from tests.support.polyglot import choose
from tests.support.table import Table


@pytest.mark.slow
async def test_a_latecomer_plays_from_the_next_round_last_in_order_and_unrated(world):
    table = await live_game(world, 2)
    iwona, olek = table.players[1], await world.person("Olek")
    await table.play_round(iwona)

    tap = await table.press(olek, "Join")
    table.players.append(olek)

    assert tap.text == "You're in! You play from the next round, with 2 points."
    assert "Olek: 2 · joined" in await table.details()
    await table.play_out(olek)
    assert "Olek wins" in table.screen.text and "joined late" in await table.result_of(olek)
    found = await ratings(world)
    assert found["Olek"] is None and found["Iwona"] > 1000 > found["Krysia"]
    (game,) = await world.export()
    assert [r["flipper"] for r in game["rounds"][:3]] == [p.id for p in table.players]


async def test_joining_before_a_round_is_scored_is_rated_even_by_the_lobbys_button(
    world, monkeypatch
):
    lower_the_target(monkeypatch)
    table = await Table.gather(world, 2)
    lobby, olek = await table.open(), await world.person("Olek")
    join = lobby.button("Join").data
    await table.press(table.players[0], "Start")

    assert (await world.tap_data(olek, lobby, join)).text == "You're in!"
    table.players.append(olek)
    await table.play_out(olek)

    assert (await ratings(world))["Olek"] > 1000


async def test_somebody_who_joins_during_a_round_has_no_part_in_it(world):
    table = await live_game(world, 2)
    study, olek = table.screen, await world.person("Olek")
    join = study.button("Join").data
    await table.to_race()
    race = table.screen.text

    await world.tap_data(olek, study, join)

    assert table.screen.text == race
    assert (await table.press(olek, "B3")).text == "You play from the next round."
    await table.press(table.players[1], "Pass")
    assert (await table.game()).phase is Phase.VOTE


async def test_a_long_game_can_be_joined_from_its_covered_board(world):
    table = await long_game(world, 2)
    olek = await world.person("Olek")
    await table.flip()
    await table.visit_to_race(table.players[1])

    await table.press(olek, "Join")
    assert table.private(olek) is None
    await table.press_private(table.players[1], "Pass", "Heart", "Blue")
    await world.wait(2)
    await table.flip()

    assert table.private(olek).labels == ["Take my turn"]


async def test_a_seat_that_is_given_up_is_free_but_not_to_whoever_left_it(world):
    table = await live_game(world, 4)
    basia, olek = table.players[3], await world.person("Olek")
    assert "Join" not in table.screen.labels

    await table.say(basia, "/leave")

    assert "cannot rejoin" in (await table.press(basia, "Join")).text
    assert (await table.press(olek, "Join")).text == "You're in!"


async def test_anyone_can_give_a_full_lobby_more_seats_for_that_game_alone(world):
    table = await Table.gather(world, 4)
    lobby, olek = await table.open(), await world.person("Olek")

    await table.press(olek, "More seats", "Join")

    assert "5 of 8" in lobby.text and "➕ More seats" not in lobby.labels
    await table.say(table.players[0], "/stop")
    assert "1 of 4" in (await table.say(olek, "/play")).text


async def test_a_rematch_keeps_its_wait_and_computers_and_calls_the_same_people(world):
    table = await Table.gather(world, 3)
    krysia, iwona, michal = table.players
    await table.open("/longgame")
    await table.press(krysia, "Add computer", "🤖 ④ Normal ↻", "More seats", "8 h", "Start")
    await table.say(michal, "/leave")
    await table.say(krysia, "/stop")

    await table.press(iwona, "Play again")

    lobby = world.last(table.group)
    assert all(
        said in lobby.text for said in ("2 of 4", "Computer (hard)", "Rematch! Calling Krysia.")
    )
    assert "✓ 8 h" in lobby.labels
    assert f"tg://user?id={krysia.id}" in lobby.html and not lobby.silent
    await world.tap(krysia, lobby, "Join")
    assert "Rematch" not in lobby.text


async def test_somebody_erased_is_no_longer_called_to_a_rematch(world):
    table = await live_game(world, 2)
    krysia, iwona = table.players
    await table.say(krysia, "/stop")
    await table.press(krysia, "Play again")
    lobby = world.last(table.group)

    await world.tap(iwona, await world.whisper(iwona, "/forgetme"), "Yes, erase me")
    await world.wait(5)

    assert "Iwona" not in lobby.text
    assert not any(
        str(iwona.id) in state for (state,) in await world.sql("SELECT state FROM games")
    )


@pytest.mark.both_databases
async def test_anyone_may_be_told_once_of_the_next_lobby_and_join_from_there(world):
    table = await live_game(world, 4)
    krysia, olek = table.players[0], await world.person("Olek")
    await table.press(olek, "Tell me", "Tell me")
    await table.say(krysia, "/stop")
    log = Log(world)

    lobby = await table.say(krysia, "/play")
    (alert,) = log.sends(olek)
    await world.tap(olek, alert.message, "Join")

    assert "Kitchen" in alert.message.text and "Olek" in lobby.text
    stranger = await world.person("Zosia")
    stolen = await world.tap_data(
        stranger, world.last(world.tg.private(stranger)), alert.message.button("Join").data
    )
    assert stolen.text == "That button no longer works."
    await table.say(krysia, "/stop")
    await table.say(krysia, "/play")
    assert log.sends(olek) == [alert]


async def test_asking_to_be_told_opens_the_private_chat_and_lapses_on_leaving_the_group(world):
    table = await live_game(world, 4)
    olek = world.tg.add_user("Olek")
    world.tg.join(olek, table.group)

    await world.follow(olek, (await table.press(olek, "Tell me")).url)

    assert "I'll tell you once" in world.last(world.tg.private(olek)).text
    world.tg.leave(olek, table.group)
    await world.settle()
    assert await world.sql("SELECT * FROM lobby_alerts") == []


async def test_an_admin_may_keep_opening_games_to_admins(world):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    await table.open()
    await table.say(krysia, "/stop")
    asked = sum(call.method == "getChatMember" for call in world.tg.calls)
    assert asked == 1, "/play asks nothing of Telegram unless it must"
    await choose(table, "Only admins do")

    assert "only admins open games" in (await table.press(iwona, "Play again")).text
    for command in ("/play", "/longgame"):
        assert "only admins open games" in (await table.say(iwona, command)).text
    lobby = await table.say(krysia, "/play")
    await world.tap(iwona, lobby, "Join")
    assert "2 of 4" in lobby.text
