"""Parties in /top and /me, and what they leave alone."""

import json

import pytest
from sqlalchemy import event

from bot.features.party import usecases
from bot.game.state import Phase
from db import scores
from tests.features.privacy.test_erasure import forget
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import (
    crowned,
    figures,
    leaders,
    rebuilt,
    rows,
    tables_holding,
)
from tests.service.test_upgrade import upgrade
from tests.support.party import Party
from tests.support.world import DAY

NAMES = ["Ada", "Ben", "Cleo", "Dov"]


async def finish(party, *order):
    """All find one tile, the quickest first, and then fall silent."""
    await party.start()
    right, _, _ = await party.to_race()
    for user in order:
        await party.world.wait(0.1)
        await party.press(user, right)
    await party.until(Phase.ENDED)


async def party_board(party, span="All time", user=None):
    user = user or party.players[0]
    top = await party.say(user, "/top text")
    for label in ("Parties", span):
        await party.world.tap(user, top, label)
    return top


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.real_pictures
async def test_a_party_is_on_the_party_board_and_in_its_guests_records(world):
    party = await Party.gather(world, NAMES)
    ada, ben, cleo, dov = party.players
    await finish(party, ada, ben, cleo, dov)
    await world.restart(down_for=31 * DAY)
    await finish(party, cleo, ben, ada)

    top = await party.say(ben, "/top text")
    assert "All time · parties" in top.text
    assert leaders(top) == [
        (1, "Ada", "5", 1),
        (1, "Cleo", "5", 1),
        (3, "Ben", "3", 0),
        (4, "Dov", "0", 0),
    ]
    await world.tap(ben, top, "This month")
    assert leaders(top) == [(1, "Cleo", "4", 1), (2, "Ben", "1", 0), (3, "Ada", "0", 0)]
    me = await party.say(ada, "/me text")
    assert figures(me) == {
        "Parties": "2",
        "Wins": "1",
        "Points": "5",
        "Points this month": "0",
        "Best score": "5",
        "Feb 11": "place 3 of 3 · score 4",
        "Jan 11": "place 1 of 4 · score 5",
    }
    assert await rows(world) == await rebuilt(world, party.group)


async def test_a_party_touches_no_rating_career_rivalry_or_crown(world):
    party = await Party.gather(world, NAMES)
    ada, ben, *others = party.players
    await win(party, ada, [ada, ben])
    before = [(await party.say(ben, command)).text for command in ("/top text", "/me text")]
    tables = await rows(world, ("careers", "rivals"))

    await finish(party, ben, *others, ada)

    assert [(await party.say(ben, command)).text for command in ("/top text", "/me text")] == before
    assert await rows(world, ("careers", "rivals")) == tables
    me = world.last(party.group)
    await world.tap(ada, me, "Parties")
    assert "Ben" in me.text and figures(me)["Wins"] == "1"
    await world.restart(down_for=31 * DAY)
    assert await crowned(party) == ["January 2027: 👑 Ada · 1 win"]


@pytest.mark.parametrize(
    ("guests", "first"), [(1, ("0", 0)), (2, ("1", 0)), (3, ("4", 1))], ids=str
)
async def test_a_win_takes_three_players_as_the_podium_says(world, guests, first):
    party = await Party.gather(world, NAMES)

    await finish(party, *party.players[:guests])

    assert ("It takes 3 players" in party.screen.text) == (guests < 3)
    assert leaders(await party_board(party))[0] == (1, "Ada", *first)


async def test_whoever_leaves_is_last_and_whoever_is_removed_is_not_counted(world):
    party = await (await Party.gather(world, NAMES)).start()
    ada, ben, cleo, dov = party.players
    await party.play_round(finders=[dov, cleo, ben], wrong=[ada])
    await party.say(cleo, "/leave")
    await world.tap(ada, await party.say(ada, "/kick"), "Dov")

    await party.until(Phase.ENDED)

    assert leaders(await party_board(party)) == [
        (1, "Ben", "4", 1),
        (2, "Ada", "1", 0),
        (3, "Cleo", "0", 0),
    ]
    assert "no record in this group" in (await party.say(dov, "/me text")).text
    assert await rows(world) == await rebuilt(world, party.group)


async def test_a_stopped_party_counts_for_nothing(world):
    party = await (await Party.gather(world, NAMES)).start()
    await party.play_round(finders=party.players)

    await party.say(party.players[0], "/stop")

    assert not any((await rows(world)).values())
    assert "Send /party" in (await party_board(party)).text


@pytest.mark.slow
async def test_the_month_counts_the_best_eight_and_all_time_every_one(world):
    party = await Party.gather(world, NAMES[:3])
    for _ in range(9):
        await finish(party, *party.players)

    assert leaders(await party_board(party, "This month"))[0] == (1, "Ada", "32", 9)
    assert leaders(await party_board(party))[0] == (1, "Ada", "36", 9)


@pytest.mark.slow
@pytest.mark.both_databases
async def test_five_hundred_are_recorded_in_five_statements(world):
    party = await (await Party.gather(world, 500)).start()
    await party.play_round(finders=party.players[:300], wrong=party.players[300:])
    await party.until(Phase.ENDED)
    played, match, sent = await rows(world), await world.stored(party.id), []

    async with world.connection() as connection:
        await scores.clear(connection, party.group.id)
        event.listen(connection.sync_connection, "before_cursor_execute", lambda *a: sent.append(a))
        await usecases.record(connection, match)

    assert len(sent) == 5 and await rows(world) == played
    assert [len(held) for held in played.values()] == [500, 1000, 0, 0]
    top = await party_board(party, user=party.players[-1])
    assert leaders(top)[0] == (1, "Guest 0", "501", 1)
    assert leaders(top)[-1] == (301, "Guest 499", "0", 0) and "500 players" in top.text


@pytest.mark.slow
@pytest.mark.both_databases
async def test_the_private_chat_offers_each_group_of_a_guest_the_latest_first(world):
    kitchen = await Party.gather(world, NAMES)
    ada = kitchen.players[0]
    office = Party(world, world.tg.add_group("Office", kitchen.players), kitchen.players)
    await finish(kitchen, *kitchen.players)
    await finish(office, *reversed(kitchen.players))

    top, me = [await world.whisper(ada, command) for command in ("/top text", "/me text")]

    assert (leaders(top)[0][1], figures(me)["Wins"]) == ("Dov", "0")
    for menu in (top, me):
        await world.tap(ada, menu, "Kitchen")
    assert (leaders(top)[0][1], figures(me)["Wins"]) == ("Ada", "1")


@pytest.mark.both_databases
@pytest.mark.parametrize("old_id_played", ["party", "live"])
@pytest.mark.parametrize("merging", [False, True])
@pytest.mark.slow
async def test_the_board_follows_an_upgrade(world, merging, old_id_played):
    party = await Party.gather(world, NAMES, supergroup=False)
    ada = party.players[0]
    await (finish(party, *party.players) if old_id_played == "party" else win(party, ada))
    old = await upgrade(party, "none" if merging else "to,from")
    await finish(party, *party.players)

    chat = {"id": party.group.id, "type": "supergroup", "title": "Kitchen"}
    world.tg.push_update({"message": {"chat": chat, "migrate_from_chat_id": old.id}})
    await world.wait(5)

    wins = 1 + (old_id_played == "party")
    assert leaders(await party_board(party))[0] == (1, "Ada", str(5 * wins), wins)
    assert await rows(world) == await rebuilt(world, party.group)


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("in_mid_party", [False, True])
async def test_an_erased_guest_leaves_no_trace_and_the_others_keep_their_points(
    world, in_mid_party
):
    party = await Party.gather(world, ["Żaneta", *NAMES[1:]])
    erased, *others = party.players
    await finish(party, *party.players)
    await party.start()
    await party.play_round(finders=others, wrong=[erased])
    if not in_mid_party:
        await party.until(Phase.ENDED)

    await forget(world, erased)
    await party.until(Phase.ENDED)

    assert await tables_holding(world, str(erased.id), "Żaneta") == set()
    assert leaders(await party_board(party, user=others[0]))[0] == (1, "Ben", "7", 1)
    assert await rows(world) == await rebuilt(world, party.group)


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.slow
async def test_a_full_party_board_fits_its_caption(world, language):
    party = await Party.gather(world, [c + "🍪" * 30 for c in "ABCDEFGHIJKL"], title="🍪" * 60)
    await finish(party, *party.players)
    await world.sql("UPDATE groups SET language = :language", language=language)
    top = await party.say(party.players[-1], "/top text")

    await world.tap(party.players[-1], top, top.labels[0])

    assert top.labels[0].startswith("✓") and top.text.count("🍪…:") == 11


@pytest.mark.both_databases
@pytest.mark.slow
async def test_an_erasure_ends_though_its_guest_came_back_and_the_party_ended_meanwhile(world):
    party = await (await Party.gather(world, NAMES)).start()
    ada = party.players[0]
    right, _, _ = await party.to_race()
    await party.together([(user, right) for user in party.players])
    await forget(world, ada)
    await party.press(ada, right)
    await party.until(Phase.ENDED)
    ((nobody,),) = await world.sql("SELECT user_id FROM results WHERE user_id < 0")
    # As if the erasure had been going through a long history all this while.
    progress = json.dumps({"nobody_in": {party.group.id: nobody}, "has_left": True})
    await world.sql(
        "INSERT INTO chores VALUES ('erasure', :id, :so_far)", id=ada.id, so_far=progress
    )

    await world.restart()

    assert await tables_holding(world, str(ada.id)) == set()
