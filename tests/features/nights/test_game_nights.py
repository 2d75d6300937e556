"""A game that opens by itself each week."""

import asyncio

import pytest

from bot.chat.content import Content
from tests.features.daily.steps import go_to
from tests.features.nights.steps import choose, come_back_at, plan, said_at, take_up
from tests.service.faults.test_telegram_away import cut_off
from tests.support.party import Party
from tests.support.table import Table
from tests.support.world import DAY, HOUR, MINUTE

FRIDAY_PARTY = ("Game night", "A party", "Friday", "20:00")
WARNING = "Game night!"


async def games(world):
    return [mode for (mode,) in await world.sql("SELECT mode FROM games")]


async def live_through(world, *days):
    """Only their evenings, as each idle hour costs the test a little."""
    for day in days:
        await come_back_at(world, f"2027-{day} 19:40Z")
        await world.jump(HOUR)


@pytest.fixture
async def party(world):
    await come_back_at(world, "2027-01-15 10:00Z")
    party = await Party.gather(world)
    party.menu = await plan(party, *FRIDAY_PARTY)
    return party


async def test_nothing_is_posted_until_an_admin_asks(world):
    table = await Table.gather(world)
    menu = await plan(table)

    refused = await world.tap(table.players[1], menu, "Game night")
    forged = await world.tap_data(table.players[1], menu, "m:plan:card:9")
    await world.jump(DAY)

    assert "admins" in refused.text and "admins" in forged.text
    assert "Game night: off" in menu.text and "Daily puzzle: off" in menu.text
    assert world.last(table.group) is menu


@pytest.mark.parametrize(
    "path", ["night:long:4:20", "night:party:7:20", "night:party:4:24", "card:-1", "month:off"]
)
async def test_a_button_that_we_never_offered_sets_nothing(world, path):
    table = await Table.gather(world)

    tap = await world.tap_data(table.players[0], await plan(table), f"m:plan:{path}")

    assert tap.text and tap.text != "Saved."
    assert await world.sql("SELECT kind FROM schedules") == [("month",)]


@pytest.mark.slow
@pytest.mark.both_databases
async def test_a_party_is_announced_and_opens_on_time_in_the_groups_zone(world, party):
    await choose(world, party.players[0], party.menu, "Time zone", "Europe", "Warsaw")
    assert "A party each week: Friday, 20:00\nNext: Fri, Jan 15, 20:00 (Warsaw)" in party.menu.text

    await go_to(world, "2027-01-15 19:59+01:00")
    assert world.last(party.group).text.splitlines() == [
        "🎉 Game night! A party for everyone: just tap when the board appears.",
        "Fri, Jan 15, 20:00 (Warsaw) · ⌛",
    ]
    assert await games(world) == []
    await go_to(world, "2027-01-15 20:00+01:00")

    await take_up(party).play_out(finders=party.players[:1], wrong=party.players[1:])
    assert "Guest 0 wins" in party.screen.text
    assert said_at(world, party.group, WARNING, "Europe/Warsaw") == ["01-15 19:45"]


async def test_a_lobby_opens_in_the_topic_where_it_was_set_even_if_only_admins_open(world):
    table = await Table.gather(world, forum=True, thread_id=77)
    await world.tap(
        table.players[0], await table.say(table.players[0], "/settings"), "Only admins do"
    )
    await plan(table, "Game night", "A live game", "Monday", "18:00")

    await go_to(world, "2027-01-11 18:00Z")

    warning, lobby = world.posts(table.group)[-2:]
    assert "come and take a seat" in warning.text and "0 of 4" in lobby.text
    assert (warning.thread_id, lobby.thread_id) == (77, 77)
    for user, label in zip(table.players[1:] * 2, ("Join", "Join", "Start"), strict=False):
        await world.tap(user, lobby, label)
    assert "Study the board" in world.last(table.group).text


async def test_a_typed_city_sets_the_zone_and_an_unknown_one_is_named(world, party):
    admin = party.players[0]

    assert "Time zone: Tokyo · 19:00" in (await party.say(admin, "/settings tokyo")).text
    assert '"Qqqq"' in (await party.say(admin, "/settings Qqqq")).text
    assert "admins" in (await party.say(party.players[1], "/settings Lisbon")).text
    assert await world.sql("SELECT zone FROM groups") == [("Asia/Tokyo",)]


async def test_an_anonymous_admin_can_choose_the_zone_with_the_longest_name(world):
    table = await Table.gather(world)
    menu = await table.say(table.players[0], "/settings UTC-3", anonymous=True)

    await world.tap(table.players[0], menu, "Buenos Aires · 09:00")

    assert await world.sql("SELECT zone FROM groups") == [("America/Argentina/Buenos_Aires",)]


async def test_one_tap_turns_it_off_and_those_who_were_called_are_told(world, party):
    await go_to(world, "2027-01-15 19:50Z")
    warning = world.last(party.group)

    assert "admins" in (await world.tap(party.players[1], warning, "Turn off game nights")).text
    await world.tap(party.players[0], warning, "Turn off game nights")
    await world.jump(HOUR)
    await live_through(world, "01-22")

    assert "called off" in world.last(party.group).text and await games(world) == []


async def test_moving_an_announced_night_calls_it_off_but_setting_it_again_does_not(world, party):
    await go_to(world, "2027-01-15 19:50Z")

    await plan(party, *FRIDAY_PARTY)
    await plan(party, *FRIDAY_PARTY[:-1], "21:00")
    await go_to(world, "2027-01-15 21:00Z")

    assert said_at(world, party.group, "called off") == ["01-15 19:50"]
    assert said_at(world, party.group, WARNING) == ["01-15 19:45", "01-15 20:45"]
    assert await games(world) == ["party"]


async def test_it_leaves_a_game_that_is_on_alone(world, party):
    await go_to(world, "2027-01-15 19:59:50Z")
    await party.start()

    await world.wait(11)

    assert "already on" in world.last(party.group).text and await games(world) == ["party"]


async def test_a_lobby_that_nobody_starts_makes_way_for_a_party(world):
    table = await Table.gather(world)
    await plan(table, "Game night", "A party", "Monday", "20:00")
    await go_to(world, "2027-01-11 19:51Z")
    await table.say(table.players[1], "/play")

    await go_to(world, "2027-01-11 20:00:01Z")

    assert await world.sql("SELECT mode FROM games WHERE running") == [("party",)]
    assert any("Party!" in post.text for post in world.posts(table.group))


async def test_whoever_sat_down_early_keeps_their_seat_in_the_nights_lobby(world):
    table = await Table.gather(world)
    krysia, iwona, _ = table.players
    await plan(table, "Game night", "A live game", "Monday", "20:00")
    await go_to(world, "2027-01-11 19:51Z")
    await table.say(iwona, "/play")

    await go_to(world, "2027-01-11 20:09Z")

    (lobby,) = (post for post in world.posts(table.group) if "Join" in post.labels)
    assert "Iwona" in lobby.text
    for label in ("Join", "Start"):
        await world.tap(krysia, lobby, label)
    assert "Study the board" in world.last(table.group).text


@pytest.mark.parametrize("fate", ["close_topic", "delete_topic"])
@pytest.mark.parametrize("gone_at", ["17:00", "17:50"], ids=["before the warning", "after it"])
async def test_it_moves_to_the_main_chat_when_its_topic_is_gone(world, fate, gone_at):
    table = await Table.gather(world, forum=True, thread_id=77)
    await plan(table, "Game night", "A party", "Monday", "18:00")
    await go_to(world, f"2027-01-11 {gone_at}Z")
    getattr(world.tg, fate)(table.group, 77)

    await go_to(world, "2027-01-11 18:00:01Z")

    in_main = [post.text for post in world.posts(table.group) if post.thread_id is None]
    assert sum("closed or deleted" in text for text in in_main) == 1
    assert sum("Party!" in text for text in in_main) == 1
    assert said_at(world, table.group, WARNING) == ["01-11 17:45"]
    assert await world.sql("SELECT thread_id FROM schedules WHERE kind = 'night'") == [(None,)]


async def test_it_says_so_when_the_bot_is_full(world, party):
    await world.restart(most_live_games=1)
    await go_to(world, "2027-01-15 19:59:50Z")
    await (await Party.gather(world)).start()

    await world.wait(11)

    assert "I could not open this game night. My ovens" in world.last(party.group).text
    assert await games(world) == ["party"]


@pytest.mark.both_databases
@pytest.mark.parametrize("turns", [1, 4, 9, 16, 25, 40, 70])
@pytest.mark.slow
async def test_it_opens_once_wherever_the_bot_is_killed(world, party, turns):
    await go_to(world, "2027-01-15 19:59:59Z")

    world.clock.skip(1000)
    for _ in range(turns):
        await asyncio.sleep(0)
    await world.kill()
    await world.start()
    await world.jump(HOUR)

    assert await games(world) == ["party"] and len(said_at(world, party.group, WARNING)) == 1
    assert not said_at(world, party.group, "could not open")


@pytest.mark.parametrize(
    ("down_at", "minutes", "opens", "said"),
    [
        ("19:30", 25, True, WARNING),
        ("19:30", 35, False, "Game nights"),
        ("19:50", 15, True, "Party!"),
        ("19:50", 25, False, "I was away when it was due"),
    ],
)
async def test_an_outage_makes_it_a_little_late_or_skips_it(
    world, party, down_at, minutes, opens, said
):
    await go_to(world, f"2027-01-15 {down_at}Z")

    await world.restart(down_for=minutes * MINUTE)
    await world.wait(1)

    assert said in world.last(party.group).text
    await world.jump(HOUR)
    assert len(await games(world)) == opens
    await live_through(world, "01-22")
    assert said_at(world, party.group, WARNING)[-1] == "01-22 19:45"


async def test_nothing_opens_while_telegram_is_out_of_reach(world, party):
    await go_to(world, "2027-01-15 19:40Z")

    await cut_off(world, HOUR)
    await world.wait(MINUTE)

    assert await games(world) == [] and world.last(party.group) is party.menu


async def test_a_warning_that_could_not_be_sent_in_time_is_never_sent(world, party):
    await go_to(world, "2027-01-15 19:40Z")
    world.tg.fail("sendMessage", times=None, status=502)
    await go_to(world, "2027-01-15 20:00:05Z")

    world.tg.clear_faults()
    await world.wait(MINUTE)

    assert not said_at(world, party.group, WARNING) and await games(world) == ["party"]


async def test_a_clock_that_is_wrong_for_a_moment_opens_nothing(world, party):
    await go_to(world, "2027-01-15 12:00Z")

    world.clock.error = 8 * HOUR * 1000
    await world.wait(MINUTE)
    world.clock.error = 0
    await world.wait(MINUTE)
    await go_to(world, "2027-01-15 20:01Z")

    assert said_at(world, party.group, WARNING) == ["01-15 19:45"]


async def test_one_that_a_laptop_slept_through_does_not_open_when_it_wakes(world, party):
    await go_to(world, "2027-01-15 19:59:30Z")

    world.clock.suspend(5 * HOUR)
    await world.wait(MINUTE)
    assert await games(world) == []
    await world.wait(10 * MINUTE)

    assert await games(world) == []
    assert "I was away when it was due" in world.last(party.group).text


@pytest.mark.parametrize("mode", ["A party", "A live game"])
@pytest.mark.slow
async def test_it_stops_after_three_that_nobody_came_to_and_says_so(world, mode):
    table = await Table.gather(world)
    await plan(table, "Game night", mode, "Friday", "20:00")

    await live_through(world, "01-15", "01-22", "01-29", "02-05", "02-12")

    assert said_at(world, table.group, WARNING) == ["01-15 19:45", "01-22 19:45", "01-29 19:45"]
    assert said_at(world, table.group, "I have turned them off") == ["02-05 19:45"]
    notice = world.last(table.group)
    await world.tap(table.players[0], notice, "Turn on again")
    assert f"{mode} each week: Friday, 20:00\nNext: Fri, Feb 19" in notice.text


@pytest.mark.slow
async def test_one_night_that_is_played_starts_the_count_again(world, party):
    await live_through(world, "01-15", "01-22")
    await come_back_at(world, "2027-01-29 19:40Z")
    await go_to(world, "2027-01-29 20:00Z")
    await take_up(party).play_round(finders=party.players)

    await live_through(world, "02-05", "02-12")

    assert len(said_at(world, party.group, WARNING)) == 5


@pytest.mark.parametrize(("party_at", "goes_on"), [("01-29 20:01", True), ("01-30 12:00", False)])
@pytest.mark.slow
async def test_another_game_answers_it_only_that_evening(world, party_at, goes_on):
    party = await Party.gather(world)
    await plan(party, "Game night", "A live game", "Friday", "20:00")
    await live_through(world, "01-15", "01-22")
    await come_back_at(world, "2027-01-29 19:40Z")
    await go_to(world, "2027-01-29 20:00Z")
    await party.say(party.players[0], "/stop")
    await come_back_at(world, f"2027-{party_at}Z")
    await (await party.start()).play_round(finders=party.players)
    await world.jump(HOUR)

    await live_through(world, "02-05")

    assert ("02-05 19:45" in said_at(world, party.group, WARNING)) is goes_on


@pytest.mark.both_databases
@pytest.mark.slow
async def test_it_follows_its_group_into_a_supergroup(world):
    party = await Party.gather(world, supergroup=False)
    await plan(party, *FRIDAY_PARTY)

    party.group = world.tg.upgrade(party.group)
    await world.settle()
    await come_back_at(world, "2027-01-15 19:40Z")
    await go_to(world, "2027-01-15 20:00Z")

    assert "Party!" in world.last(party.group).text


@pytest.mark.parametrize("how", ["removed", "taken off the allow-list"])
@pytest.mark.slow
async def test_it_ends_where_the_bot_is_no_longer_wanted(world, party, how):
    if how == "removed":
        world.tg.remove_bot(party.group, party.players[0])
    else:
        await world.restart(allowed_chats=frozenset({-5}))

    await world.jump(DAY)

    assert await games(world) == []
    assert await world.sql("SELECT kind FROM schedules") == [("month",)]


@pytest.mark.logs_errors
async def test_one_that_fails_holds_up_no_other(world, party):
    other = await Party.gather(world)
    await plan(other, *FRIDAY_PARTY)
    await world.sql("UPDATE schedules SET subject = '?' WHERE chat_id = :id", id=party.group.id)

    await go_to(world, "2027-01-15 20:00Z")

    assert "Party!" in world.last(other.group).text and await games(world) == ["party"]


@pytest.mark.logs_errors
async def test_a_midnight_warning_that_fails_is_put_off_to_the_next_week(world, party, monkeypatch):
    attempts = []

    def fail(*_):
        attempts.append(world.clock.now())
        if len(attempts) < 5:  # Or a loop of failures would never let time pass.
            raise RuntimeError("broken")
        return Content("")

    await plan(party, "Game night", "A party", "Saturday", "00:00")
    monkeypatch.setattr("bot.features.nights.handlers.off_button", fail)

    await go_to(world, "2027-01-16 00:01Z")

    assert len(attempts) == 1
    assert "Next: Sat, Jan 23" in (await plan(party)).text
