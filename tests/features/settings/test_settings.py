"""A group's /settings, and the house rules that they turn on."""

import pytest

from bot.game.state import Phase, Rules
from tests.support.polyglot import choose
from tests.support.table import Table


def ticked(menu):
    return [label.removeprefix("✓ ") for label in menu.labels if label.startswith("✓")]


async def test_house_rules_are_off_until_chosen_and_outlast_a_restart(world):
    table = await Table.gather(world, 2)
    assert ticked(await choose(table)) == [
        *("Classic", "Normal pace", "16 points", "4 seats", "End at the target"),
        *("First finder scores", "Anyone opens"),
    ]
    chosen = [
        "Large",
        "Relaxed",
        "24 points",
        "Big table (8)",
        "Equal turns",
        "Every finder scores",
        "Only admins do",
    ]

    await choose(table, *chosen)
    await world.restart()

    assert ticked(await choose(table)) == chosen
    lobby = await table.open()
    assert all(said in lobby.text for said in ("relaxed", "24 points", "2 of 8", "equal turns"))
    assert "24 points" in (await table.say(table.players[1], "/rules")).text


async def test_only_an_admin_opens_or_changes_the_settings(world):
    table = await Table.gather(world, 2)
    menu = await choose(table)

    tap = await world.tap(table.players[1], menu, "10 points")
    reply = await table.say(table.players[1], "/settings")

    assert "admins" in tap.text and "admins" in reply.text and reply.buttons == []
    assert "16 points" in ticked(await choose(table))


async def test_when_telegram_will_not_say_who_is_an_admin_nothing_changes(world):
    table = await Table.gather(world, 2)
    menu = await choose(table)
    world.tg.fail("getChatMember")

    tap = await world.tap(table.players[0], menu, "10 points")

    assert "could not check" in tap.text
    assert "16 points" in ticked(menu)


async def test_a_choice_that_is_not_on_the_menu_is_refused(world):
    table = await Table.gather(world, 2)
    menu = await choose(table)

    for data in (
        "m:group:target:1",
        "m:group:greeted:False",
        "m:group:language:xx",
        "m:group:page:xx",
        "m:group",
    ):
        assert "no longer works" in (await world.tap_data(table.players[0], menu, data)).text
    await table.open()

    assert (await table.game()).rules == Rules()


async def test_settings_reach_neither_a_running_game_nor_another_group(world):
    table = await (await Table.gather(world, 2)).start()
    other = await Table.gather(world, table.players, "Office")

    await choose(table, "10 points", "Relaxed")
    await other.open()

    assert (await table.game()).rules == (await other.game()).rules == Rules()


@pytest.mark.slow
async def test_the_relaxed_pace_triples_every_timer_and_says_so(world):
    table = await Table.gather(world, 2)
    await choose(table, "Relaxed")
    await table.start()
    waits = {Phase.STUDY: 90, Phase.FLIP: 30, Phase.POINT: 20, Phase.VOTE: 25, Phase.REVEAL: 30}

    for phase, seconds in waits.items():
        assert f"{3 * seconds} s" in table.screen.text
        await world.wait(3 * seconds - 0.5)
        assert (await table.game()).phase is phase
        await world.wait(0.5)

    assert (await table.game()).round == 2


async def test_a_game_to_ten_ends_at_ten(world):
    table = await Table.gather(world, 2)
    await choose(table, "10 points")
    await table.start()

    await table.play_out(table.players[1])

    (game,) = await world.export()
    assert ([player["score"] for player in game["players"]], len(game["rounds"])) == ([2, 10], 3)


@pytest.mark.slow
async def test_with_equal_turns_the_first_flipper_gets_to_answer(world):
    table = await Table.gather(world, 2)
    await choose(table, "10 points", "Equal turns")
    await table.start()

    for racer in (1, 0, 1):
        await table.play_round(table.players[racer])
    assert "Last lap" in table.screen.text
    await table.play_out(table.players[0])

    assert "Krysia and Iwona share the win" in table.screen.text


async def test_a_full_lobby_says_so_until_a_seat_is_freed(world):
    table = await Table.gather(world, 4)
    late = await world.person("Olek")
    lobby = await table.open()

    assert "4 of 4" in lobby.text and "Full!" in lobby.text
    assert (await table.press(late, "Join")).text.startswith("The table is full.")
    assert "Add computer" not in lobby.labels
    await table.press(table.players[3], "Leave")
    assert "Full!" not in lobby.text
    await table.press(late, "Join")
    assert "Olek" in lobby.text and "Full!" in lobby.text


async def test_an_anonymous_admin_changes_settings_and_opens_a_lobby_without_a_seat(world):
    table = await Table.gather(world, 2)
    admin, iwona = table.players

    menu = await table.say(admin, "/settings", anonymous=True)
    await world.tap(admin, menu, "10 points")
    lobby = await table.say(admin, "/play", anonymous=True)

    assert "10 points" in lobby.text and "0 of 4" in lobby.text
    for user, label in ((admin, "Join"), (iwona, "Join"), (iwona, "Start")):
        await world.tap(user, lobby, label)
    await table.say(admin, "/stop", anonymous=True)
    (game,) = await world.export()
    assert [player["user_id"] for player in game["players"]] == [admin.id, iwona.id]
    assert game["termination"] == "stopped"
    assert sorted(await world.sql("SELECT user_id FROM people")) == [(admin.id,), (iwona.id,)]


async def test_an_anonymous_admin_whom_telegram_does_not_list_has_ten_minutes(world):
    table = await Table.gather(world, 2)
    hidden = world.tg.add_user("Hidden")
    menu = await table.say(hidden, "/settings", anonymous=True)
    del table.group.members[hidden.id]

    assert "admins" in (await world.tap(table.players[1], menu, "24 points")).text
    assert (await world.tap(hidden, menu, "10 points")).text == "Saved."
    await world.wait(600)
    assert "admins" in (await world.tap(hidden, menu, "24 points")).text
    assert "10 points" in ticked(menu)


async def test_the_grace_covers_no_command_and_no_other_menu(world):
    table = await (await Table.gather(world, 2)).start()
    others = await table.say(table.players[0], "/settings")
    theirs = await table.say(table.players[0], "/settings", anonymous=True)
    stranger = world.tg.add_user("Stranger")
    refusal = await table.say(stranger, "/stop")
    del table.group.members[stranger.id]
    seal = theirs.button("10 points").data.partition("~")[2]

    assert "admin" in refusal.text
    assert "admins" in (await world.tap(stranger, others, "10 points")).text
    assert "admin" in (await world.tap_data(stranger, theirs, f"m:stop:{table.id}~{seal}")).text
    assert (await table.game()).outcome is None


@pytest.mark.parametrize("status", [400, 502])
async def test_a_failed_look_up_grants_nothing(world, status):
    table = await (await Table.gather(world, 2)).start()
    member = world.tg.add_user("Member")
    menu = await table.say(table.players[0], "/settings", anonymous=True)
    world.tg.fail("getChatMember", times=None, status=status)

    await table.say(member, "/stop")
    await world.tap(member, menu, "10 points")

    assert (await table.game()).outcome is None and "10 points" not in ticked(menu)


@pytest.mark.parametrize(("command", "label"), [("/stop", "live"), ("/kick", "Iwona")])
async def test_an_unlisted_anonymous_admin_can_use_their_stop_and_kick_menus(world, command, label):
    table = await Table.gather(world, 2)
    await table.open("/longgame")
    await table.start()
    hidden = world.tg.add_user("Hidden")
    menu = await table.say(hidden, command, anonymous=True)
    del table.group.members[hidden.id]
    button = next(
        b for (b,) in menu.buttons if table.id in b.data and label in b.text.lower() + b.text
    )

    await world.tap_data(hidden, menu, button.data)

    assert (await table.game()).outcome is not None


async def test_an_anonymous_admin_is_told_why_personal_commands_cannot_work(world):
    table = await Table.gather(world, 2)

    for command in ("/me text", "/leave", "/forgetme"):
        reply = await table.say(table.players[0], command, anonymous=True)
        assert "anonymously" in reply.text
    assert (await table.say(table.players[0], "/top text", anonymous=True)).photo


async def test_choosing_the_language_that_is_set_leads_back_to_the_settings(world):
    table = await Table.gather(world, 2)
    menu = await table.say(table.players[0], "/settings")

    for _ in range(2):
        await world.tap(table.players[0], menu, "English")

    assert "Group settings" in menu.text


@pytest.mark.parametrize("error", ["CHAT_ADMIN_REQUIRED", "PARTICIPANT_ID_INVALID"])
async def test_an_anonymous_admin_can_use_their_menu_where_members_are_hidden(world, error):
    table = await Table.gather(world, 2)
    hidden = world.tg.add_user("Hidden")
    others = await table.say(table.players[0], "/settings")
    menu = await table.say(hidden, "/settings", anonymous=True)
    world.tg.fail("getChatMember", times=None, status=400, description=f"Bad Request: {error}")

    assert (await world.tap(hidden, menu, "10 points")).text == "Saved."
    assert "admins" in (await world.tap(table.players[1], others, "24 points")).text
    await world.wait(600)
    assert "admins" in (await world.tap(table.players[1], menu, "24 points")).text
