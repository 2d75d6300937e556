"""Whatever the bot shows is true when it arrives, and whoever is affected is told."""

import pytest

from bot.game.state import Phase, Termination
from tests.features.table.live.steps import Log, live_game, lower_the_target, saying
from tests.features.table.long.steps import long_game
from tests.features.table.test_practice import practise
from tests.support.listening import listener
from tests.support.polyglot import choose
from tests.support.table import Table, labels_of, other_than
from tests.support.world import DAY, HOUR, MINUTE


def own(world, user):
    return world.last(world.tg.private(user))


def rows(world, table):
    return {row.player.name: row for row in world.watcher.scene(table.screen).rows}


@pytest.mark.parametrize(
    ("gone", "said"), [(False, "time ran out, so I flipped"), (True, "so I flipped")]
)
async def test_an_absent_flipper_is_not_said_to_have_flipped(world, gone, said):
    table = await live_game(world)
    await table.all_ready()

    await (table.say(table.players[0], "/leave") if gone else world.wait(30))
    await world.wait(3)

    assert said.lower() in table.screen.text.lower() and ("ran out" in table.screen.text) != gone
    await world.wait(20 + 25)
    assert said in (told := await table.details()) and "· flipped" not in told
    assert "I flipped" in rows(world, table)["Krysia"].note


@pytest.mark.parametrize("shut", ["never opened", "blocked"])
async def test_an_unreachable_flipper_flips_from_the_cover_and_alone_sees_which(world, shut):
    nela = world.tg.add_user("Nela") if shut == "never opened" else await world.person("Nela")
    table = await live_game(world, [nela, "Iwona"])
    # Telegram may never tell us of a block.
    world.tg.private(nela).bot_status = "left" if shut == "never opened" else "kicked"
    await table.all_ready()
    assert "tap a tile below" in table.screen.text
    log = Log(world)

    assert (await table.press(table.players[1], "A1")).text == "It is not your flip."
    assert (await table.press(nela, "C2")).text == "You flipped C2."

    assert log.to() == []
    await world.wait(3)
    await table.press(table.players[1], "C2")
    assert "It was C2" in table.screen.text


async def test_a_flipper_with_a_private_chat_gets_no_tiles_in_the_group(world):
    table = await live_game(world)

    await table.all_ready()

    assert table.screen.labels == ["Open my private chat"]


async def test_a_call_out_offers_the_flip_and_goes_when_its_turn_does(world):
    nela = world.tg.add_user("Nela")
    table = await long_game(world, [nela, "Iwona"])
    (call_out,) = saying(world, table.group, "Nela, it's your flip")

    assert (await world.tap(nela, call_out, "C2")).text == "You flipped C2."

    assert call_out.deleted
    await table.visit(table.players[1], "Pass", 1, ("Heart", "Blue"))
    await world.wait(2)
    await table.flip()
    (call_out,) = saying(world, table.group, "Nela, it's your turn")
    await world.follow(nela, call_out.button("Open my private chat").url)
    assert call_out.deleted


async def test_beaten_spared_passed_and_silent_are_four_different_things(world):
    table = await Table.gather(world, 7)
    await choose(table, "Big table (8)")
    await table.start()
    _, iwona, michal, basia, olek, zosia, _ = table.players
    await table.to_race()

    for player, label in (
        (iwona, "A1"),
        (michal, "A1"),
        (basia, "B3"),
        (olek, "B3"),
        (zosia, "Pass"),
    ):
        await table.press(player, label)
        await world.wait(0.42)
    await world.wait(3 + 25)

    said = [(await table.details(p)).partition(" · ")[2].split("\n")[0] for p in table.players[2:]]
    assert said == [
        "spared: A1 was taken 0.42 s sooner",
        "B3 0.84 s ✓",
        "beaten to B3 by 0.42 s",
        "passed",
        "did not point",
    ]
    notes = [row.pointing_note for row in rows(world, table).values()]
    assert notes[2:] == ["spared", "", "beaten", "passed", "no answer"]
    await table.say(table.players[0], "/stop")
    ((race,),) = [game["races"] for game in await world.export()]
    assert [p["result"] for p in race["players"]] == [
        "wrong",
        "spared",
        "found",
        "beaten",
        "passed",
        "silent",
    ]
    assert (race["flip"], race["players"][3]["beaten_by_ms"]) == ("chosen", 420)


@pytest.mark.slow
async def test_everyone_hears_in_private_how_a_long_game_ended_once(world, monkeypatch):
    lower_the_target(monkeypatch)
    table = await long_game(world)
    krysia, iwona, _ = table.players

    await table.play_long_out(iwona)
    await world.restart()
    await world.wait(2 * DAY)

    assert "Kitchen" in own(world, iwona).text and "You win with 6" in own(world, iwona).text
    assert len(saying(world, world.tg.private(krysia), "Iwona wins")) == 1


@pytest.mark.parametrize("trouble", ["topic closed", "muted"])
@pytest.mark.slow
async def test_a_long_games_players_hear_in_private_that_the_group_is_shut(world, trouble):
    table = await long_game(world, 2, forum=True, thread_id=7)
    iwona = table.players[1]
    await table.flip()
    await table.visit(iwona, "Pass", 1)
    if trouble == "muted":
        world.tg.mute(table.group, True, by=table.players[0])
    else:
        world.tg.close_topic(table.group, 7)

    await table.press_private(iwona, "Heart", "Blue")
    await world.wait(60)

    assert len(saying(world, world.tg.private(iwona), "I can't post in Kitchen")) == 1
    await world.wait(DAY)
    assert "Kitchen" in own(world, iwona).text and "could not post" in own(world, iwona).text


async def test_leaving_in_private_is_announced_and_the_next_flipper_corrected(world):
    table = await live_game(world)
    iwona = table.players[1]
    await table.play_round()
    assert "Iwona flips next" in table.screen.text

    menu = await world.whisper(iwona, "/leave")
    await world.tap(iwona, menu, menu.labels[0])

    assert saying(world, table.group, "Iwona has left")
    assert "Michał flips next" in table.screen.text


async def busy_lobby(world):
    table = await Table.gather(world, 4)
    await world.pace()
    await table.open()
    for player in table.players * 5:
        await table.press(player, "I'm the youngest")
        await world.wait(1.2)
    return table


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(("command", "answer"), [("/leave", "has left"), ("/stop", "was stopped")])
async def test_leave_and_stop_are_answered_at_once_after_a_busy_lobby(
    world, started, command, answer
):
    table = await busy_lobby(world)
    if started:
        await table.press(table.players[0], "Start")
        await world.wait(2)

    await table.say(table.players[0], command)
    await world.wait(3)

    assert saying(world, table.group, answer)


async def test_a_rematchs_lobby_keeps_up_with_its_taps(world):
    table = await live_game(world, 4)
    await world.pace()
    await table.all_ready()
    await table.say(table.players[0], "/stop")
    await world.wait(5)
    await table.press(table.players[0], "Play again")
    lobby = world.last(table.group)

    for player in table.players * 2:
        await world.tap(player, lobby, "Join")
        await world.tap(player, lobby, "I'm the youngest")
        await world.wait(3)
        assert f"{player.first_name}👶" in lobby.text


async def test_a_notice_that_is_no_longer_true_is_never_sent(world):
    table = await live_game(world, 4)
    krysia, iwona, michal, _ = table.players
    world.tg.fail("sendMessage", table.group.id, retry_after=30)

    for player, command in ((iwona, "/stop"), (michal, "/play"), (krysia, "/stop")):
        await table.say(player, command)
    await world.wait(31)

    assert [post.text.splitlines()[0] for post in world.posts(table.group)] == [
        "🛑 The game was stopped."
    ]


async def test_a_double_tap_that_ends_the_race_is_answered_as_the_first_was(world):
    table = await live_game(world, 2)
    await table.to_race()
    race = table.screen
    wrong, other = race.button("A1").data, race.button("A2").data

    taps = [await world.tap_data(table.players[1], race, data) for data in (wrong, wrong, other)]

    assert [tap.text for tap in taps] == [
        *["You have A1, in 0.00 s."] * 2,
        "You have already pointed.",
    ]


@pytest.mark.parametrize("ending", ["stopped", "deserted"])
async def test_there_are_medals_only_where_somebody_won(world, ending):
    table = await live_game(world)
    await table.play_round(table.players[1])

    await (table.say(table.players[0], "/stop") if ending == "stopped" else world.wait(20 * MINUTE))

    assert "Iwona: 6" in table.screen.text and not set("🥇🥈🥉🏆") & set(table.screen.text)
    assert table.screen.picture is None


async def test_a_lobby_shows_its_deadline_a_join_extends_it_and_closing_says_why(world):
    table = await Table.gather(world, 2)
    lobby = await table.say(table.players[0], "/play")
    assert "Open until Mon, Jan 11, 12:10" in lobby.text
    await world.wait(9 * MINUTE + 50)

    await world.tap(table.players[1], lobby, "Join")
    await world.tap(table.players[1], lobby, "Equal turns")
    await world.wait(9 * MINUTE)

    assert "Open until Mon, Jan 11, 12:19" in lobby.text
    await world.wait(MINUTE)
    assert "nobody pressed Start in time" in lobby.text
    lobby = await table.say(table.players[0], "/play")
    await world.tap(table.players[0], lobby, "Leave")
    assert "everyone left" in lobby.text


async def test_practice_offers_its_flipper_no_buttons_for_the_round_that_they_sit_out(world):
    table = await practise(world)
    (ola,) = table.players
    await table.press(ola, "Ready")
    await world.wait(30)
    await table.press(ola, "Heart", "Blue")
    await world.wait(5)
    await table.press(ola, "Ready", "B3")

    seen = set()
    while (await table.game()).phase is not Phase.REVEAL:
        seen.add((world.last(table.group).text[:12], tuple(world.last(table.group).labels)))
        await world.wait(0.5)

    assert len(seen) == 3 and {labels for _, labels in seen} == {()}


async def test_practice_waits_for_a_reader_and_comes_to_the_foot_of_the_chat(world):
    table = await practise(world)

    await table.say(table.players[0], "/rules")
    await world.wait(95)

    assert (await table.game()).phase is Phase.STUDY
    assert world.watcher.boards_in(table.group) == table.group.messages[-1:]


async def test_every_player_gets_their_own_result_even_if_the_next_flip_was_chosen_early(world):
    table = await long_game(world)
    _, iwona, michal = table.players
    hidden = await table.flip()
    await table.visit(iwona, "B3", 4, (*labels_of(hidden), "Keep vote, choose flip", "D4"))
    await table.visit(michal, "B3", 3, other_than(hidden))
    await world.wait(60)

    texts = [own(world, player).text for player in table.players]

    assert "Your round 1: you flipped. You still have" in texts[0]
    assert "beaten to B3 by 1.00 s, shape ✓, colour ✓. That is +2, and you have 4" in texts[1]
    assert "B3 3.00 s ✓, shape ✗, colour ✗. That is +2" in texts[2]
    assert not any(half in text for text in texts for half in (hidden.shape, hidden.colour))


async def test_a_closed_ballot_goes_and_the_next_turn_begins_with_its_owners_result(world):
    table = await long_game(world)
    michal = table.players[2]

    await table.play_long_round(michal)
    assert table.private(michal) is None
    await table.flip()

    assert "That is +4" in table.private(michal).text


async def test_a_listeners_ballot_becomes_their_result_while_the_next_flip_is_awaited(world):
    table = await long_game(world, ["Krysia", "Iwona", await listener(world, "Michał")])

    await table.play_long_round(table.players[2])

    result = own(world, table.players[2])
    assert "That is +4" in result.text and "Iwona flips next" in result.text
    assert not world.watcher.faces(result)


@pytest.mark.slow
async def test_a_card_too_old_to_delete_names_its_group_game_and_round(world):
    table = await long_game(world, 2, "3 days")
    first = table.private(table.players[0])

    await world.wait(3 * DAY - MINUTE)

    assert first.text.startswith(f"Kitchen · long game {table.id[:4].upper()} · round 1")
    assert "out of date" in first.text and not world.watcher.faces(first)


async def test_the_look_at_the_old_board_is_thirty_seconds_in_all(world):
    table = await long_game(world, 2)
    iwona, link = table.players[1], table.screen.button("Open my private chat").url
    await table.flip()

    for left in (30, 18, 6):
        await table.press_private(iwona, "Take my turn")
        assert f"we go on in {left} s" in table.private(iwona).text
        await world.wait(min(left, 12))
        await world.follow(iwona, link)

    assert "You have had your time" in table.private(iwona).text
    await table.press_private(iwona, "Take my turn")
    assert "Eyes closed" in own(world, iwona).text


async def test_a_long_game_promises_no_tile_and_its_ballot_shows_the_vote(world):
    table = await long_game(world)
    michal = table.players[2]
    await table.flip()
    await table.visit_to_race(michal)

    assert (await table.press_private(michal, "B3")).text == "You pointed at B3, in 0.00 s."
    assert "star, no colour yet" in (await table.press_private(michal, "Star")).text
    assert "What was on B3 before?" in table.private(michal).text
    for label, shown in (("Red", "red star"), ("Heart", "red heart")):
        await table.press_private(michal, label)
        assert shown in table.private(michal).text


async def test_no_reminder_comes_in_the_first_half_of_a_wait(world):
    table = await Table.gather(world, 2)
    await world.sql("UPDATE people SET quiet_from = 13, quiet_until = 22")
    await world.wait(40 * MINUTE)
    await table.open("/longgame")
    await table.press(table.players[0], "8 h", "Start")

    await world.wait(4 * HOUR)
    assert "Reminder" not in own(world, table.players[0]).text
    await world.wait(3 * HOUR)
    assert "Reminder" in own(world, table.players[0]).text and own(world, table.players[0]).silent


@pytest.mark.parametrize("started", [False, True])
async def test_a_majority_to_stop_is_counted_again_when_somebody_leaves(world, started):
    table = await Table.gather(world, 4)
    await (table.start() if started else table.open())
    krysia, iwona, michal, _ = table.players
    for player in (iwona, michal):
        await table.say(player, "/stop")

    await table.say(krysia, "/leave")

    assert (await table.game()).outcome.termination is Termination.STOPPED


@pytest.mark.parametrize("command", ["/board", "/play"])
async def test_a_spectator_cannot_move_or_touch_a_ballot(world, command):
    table = await live_game(world)
    await table.to_vote()
    ballot, log = table.screen, Log(world)

    await table.say(world.tg.add_user("Olek"), command)

    assert table.screen is ballot and log.to(table.group, "edit") == []
    await world.wait(25)
    assert table.screen is table.group.messages[-1]


@pytest.mark.parametrize(
    ("typed", "city"),
    [
        ("CET", "Warsaw"),
        ("UTC+2", "Athens"),
        ("gmt -5", "New York"),
        ("+5:30", "Kolkata"),
        ("Spain", "Madrid"),
    ],
)
async def test_a_zone_that_is_not_a_city_brings_the_nearest_choices(world, typed, city):
    ania = await world.person("Ania")

    menu = await world.whisper(ania, f"/settings {typed}")
    await world.tap(ania, menu, next(label for label in menu.labels if city in label))

    assert f"Time zone: {city}" in menu.text


@pytest.mark.parametrize(("typed", "city"), [("Warszawa", "Warsaw"), ("são paulo", "São Paulo")])
async def test_a_city_is_understood_in_any_of_our_languages(world, typed, city):
    ania = await world.person("Ania")

    assert f"Time zone: {city}" in (await world.whisper(ania, f"/settings {typed}")).text


async def test_the_vote_shows_no_stale_scores_and_no_ballot_outlives_it(world):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.to_vote(finder=iwona)
    ballots = [table.private(iwona), table.private(michal)]
    assert "✅ Iwona" in table.screen.text and "Iwona: 2" not in table.screen.text

    await table.press(iwona, "Heart", "Blue")
    await table.press_private(michal, "Heart", "Blue")
    await world.wait(2)

    assert ballots[0].deleted
    assert "Your round 1: passed" in ballots[1].text and "♡ Heart" not in ballots[1].labels


async def test_a_race_left_behind_when_the_bot_was_removed_goes_when_it_is_added_again(world):
    table = await live_game(world)
    await table.to_race()
    race = table.screen

    world.tg.remove_bot(table.group, table.players[0])
    await world.settle()
    assert "I was removed" in own(world, table.players[1]).text
    world.tg.add_bot(table.group, table.players[0])
    await world.settle()

    assert race.deleted and "I was removed" in table.screen.text


@pytest.mark.parametrize("command", ["/play", "/longgame"])
async def test_those_in_a_lobby_hear_that_the_bot_was_removed(world, command):
    table = await Table.gather(world, 2)
    await table.open(command)

    world.tg.remove_bot(table.group, table.players[0])
    await world.settle()

    assert "I was removed" in own(world, table.players[1]).text
