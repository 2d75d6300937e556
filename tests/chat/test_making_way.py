"""The bot never buries its own game, and a look-up does not spend the group's calls."""

import pytest

from bot.game.state import Phase
from tests.features.duel.steps import duellists
from tests.features.ladder.steps import Climber
from tests.features.scoreboards.quick import win
from tests.features.table.live.steps import Log
from tests.features.table.long.steps import long_game
from tests.support.party import Party
from tests.support.puzzle import GRACE, Solver
from tests.support.table import Table
from tests.support.watcher import game_of

COSTLY = ("send", "edit")
LOOK_UPS = ("/rules", "/help", "/top", "/me", "/privacy")


async def racing(world, **options):
    table = await (await Table.gather(world, 3, **options)).start()
    await table.to_race()
    return table


def notices(world, chat):
    return [post for post in world.posts(chat) if not game_of(post)]


async def test_during_a_race_answers_go_to_the_private_chat_with_a_way_back(world):
    table = await racing(world)
    iwona, log = table.players[1], Log(world)

    for command in (*LOOK_UPS, "/kick", "/play"):
        before = world.last(world.tg.private(iwona))
        asked = world.tg.say(iwona, table.group, command)
        await world.settle()
        answer = world.last(world.tg.private(iwona))
        assert answer is not before and asked.reaction == "👀"
        assert answer.button("Back to Kitchen").url.endswith(f"/{table.screen.id}")

    assert log.sends(table.group) == [] and world.last(table.group) is table.screen


async def test_an_admin_who_is_not_playing_removes_a_player_from_the_private_chat(world):
    table = await racing(world)
    admin, stranger = await world.person("Admin"), await world.person("Stranger")
    table.group.admins.append(admin)
    question = await table.say(admin, "/kick")
    data = next(b.data for row in question.buttons for b in row if "Iwona" in b.text)

    await world.tap_data(stranger, world.last(world.tg.private(stranger)), data.rpartition(":")[0])
    assert len(await table.users("playing")) == 3
    await world.tap_data(admin, question, data)

    assert table.players[1] not in await table.users("playing")
    assert "An admin has removed Iwona" in question.text
    await table.to_reveal()
    assert "An admin has removed Iwona" in notices(world, table.group)[-1].text


async def test_eight_commands_in_a_party_cost_one_line_and_stop_still_goes_first(world):
    party = await Party.gather(world, 8)
    await world.pace()
    await party.start()
    log = Log(world)

    for guest, command in zip(party.players, LOOK_UPS[:3] * 3, strict=False):
        await party.say(guest, command)
        await world.wait(1)

    (line,) = notices(world, party.group)
    assert len(log.to(party.group, COSTLY)) == 1
    await world.follow(party.players[3], line.button("Open my private chat").url)
    (rules,) = world.posts(world.tg.private(party.players[3]))
    assert "seven rounds" in rules.text
    await party.say(party.players[0], "/stop")
    assert party.screen.button("Play again")


async def test_the_line_waits_for_the_reveal_and_an_answer_outlasts_a_restart(world):
    party = await (await Party.gather(world, 3)).start()
    await party.until(Phase.POINT)
    asker, other = party.players[:2]

    await party.say(asker, "/rules")
    await world.restart()
    await party.until(Phase.VOTE)
    assert notices(world, party.group) == []
    await party.to_reveal()

    link = world.last(party.group).button("Open my private chat").url
    for guest, words in ((asker, "How to play"), (other, "No answer is waiting")):
        await world.follow(guest, link)
        assert [words in post.text for post in world.posts(world.tg.private(guest))] == [True]


async def test_the_line_lets_a_member_past_the_allow_list_but_not_a_stranger(world):
    party = await Party.gather(world, 3)
    await world.restart(allowed_chats=frozenset({party.group.id}))
    await party.start()
    link = (await party.say(party.players[2], "/rules")).button("Open my private chat").url

    for user, words in ((party.players[2], "How to play"), (world.tg.add_user("X"), "is private")):
        await world.follow(user, link)
        assert words in world.last(world.tg.private(user)).text


@pytest.mark.parametrize(("command", "anonymous"), [("/rules", True), ("/daily", False)])
@pytest.mark.slow
async def test_what_cannot_go_in_private_waits_and_the_board_follows_it(world, command, anonymous):
    table = await racing(world)
    board = table.screen

    await table.say(table.players[0], command, anonymous=anonymous)
    await world.wait(10)
    assert world.posts(table.group) == [board]
    await table.to_reveal()

    answer, reveal = world.posts(table.group)
    assert not game_of(answer) and reveal is table.screen and reveal.picture


async def test_a_button_of_an_earlier_top_is_answered_in_private(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[0])
    top, onlooker = await table.say(table.players[0], "/top"), world.tg.add_user("Onlooker")
    world.tg.join(onlooker, table.group)
    await table.start()
    log = Log(world)

    assert "in private" in (await world.tap(table.players[1], top, "Details")).text
    in_full = world.last(world.tg.private(table.players[1]))
    assert "Champions" in str(in_full.labels) and "Strike" not in str(in_full.labels)
    await world.follow(onlooker, (await world.tap(onlooker, top, "This month")).url)
    page = world.last(world.tg.private(onlooker))
    await world.tap(onlooker, page, "Details")

    assert "1. Krysia" in page.text and log.to(table.group, COSTLY) == []


async def test_a_long_game_or_another_topics_game_holds_nothing_back(world):
    table = await racing(world, forum=True, thread_id=7)
    elsewhere = await Table(world, table.group, table.players, 8).start("/longgame")

    rules = await elsewhere.say(table.players[0], "/rules")

    assert (rules.chat, rules.thread_id) == (table.group, 8)


async def test_a_refusal_clears_itself_away_even_after_a_kill(world):
    table = await Table.gather(world, 2)
    refusal = await table.say(table.players[0], "/stop")
    own = await world.whisper(table.players[0], "/stop")

    await world.wait(20)
    await world.kill()
    await world.start()
    assert not refusal.deleted
    await world.wait(11)

    assert refusal.deleted and not own.deleted


async def test_a_new_top_replaces_the_last_in_its_own_topic(world):
    table = await Table.gather(world, 2, forum=True, thread_id=7)
    krysia = table.players[0]
    first = await table.say(krysia, "/top")
    elsewhere = await world.say(krysia, table.group, "/top", thread_id=8)
    await world.restart()

    second = await table.say(krysia, "/top")

    assert first.deleted and world.posts(table.group) == [elsewhere, second]


@pytest.mark.slow
async def test_a_duels_result_waits_for_the_end_of_a_round_that_is_played_alone(world):
    anna, ben = await duellists(world, "Anna", "Ben")
    await (await ben.accept(await anna.link(size="Small"))).play_round()
    right, _, _ = await (await anna.begin()).to_race()
    race = anna.screen

    await ben.say("/stop")
    await anna.press(right)
    await world.wait(3)
    assert anna.screen is race

    await anna.press("Heart", "Blue")
    await world.wait(GRACE + 3)
    result, reveal = world.posts(anna.chat)[-2:]
    assert "You win!" in result.text and reveal.button("Ready")


@pytest.mark.parametrize("game", ["practice", "ladder", "long game"])
async def test_a_groups_answer_waits_for_a_race_in_private_but_a_reply_does_not(world, game):
    long = await long_game(world, 2) if game == "long game" else None
    iwona = Solver(world, long.players[1] if long else await world.person("Iwona"))
    party = await (await Party.gather(world, 2)).start()
    party.group.members[iwona.user.id] = iwona.user
    if long:
        await long.flip()
        await long.visit_to_race(iwona.user)
    elif game == "ladder":
        await (await Climber(world, iwona.user).begin()).to_race()
    else:
        await world.tap(iwona.user, await iwona.say("/play"), "Easy")
        await iwona.press("Ready")
        await world.until(lambda: world.showing(iwona.chat, "Pass"))
    race = iwona.screen

    await party.say(iwona.user, "/privacy")
    await world.wait(3)
    assert iwona.screen is race and race.button("Pass")

    assert (await iwona.say("/settings")).button("Boards in words")
    await world.wait(60)
    assert sum("What I store" in post.text for post in world.posts(iwona.chat)) == 1


async def test_an_answer_does_not_bury_the_flippers_board(world):
    table = await (await Table.gather(world, 3)).start()
    await table.all_ready()
    flipper = await table.flipper()
    chat = world.tg.private(flipper)

    await table.say(flipper, "/rules")
    await world.wait(5)
    assert world.last(chat) is table.private(flipper)

    await table.flip()
    await world.wait(2)
    assert "How to play" in world.last(chat).text


async def test_a_command_that_is_repeated_while_its_answer_waits_is_answered_once(world):
    party = await (await Party.gather(world, 3)).start()
    await party.until(Phase.POINT)
    asker = party.players[0]

    for command in ("/rules", "/settings") * 6:
        await party.say(asker, command)
        await world.wait(0.5)
    await party.to_reveal()
    await world.wait(3)
    await world.whisper(asker, "/games")

    rules = [post for post in world.posts(world.tg.private(asker)) if "How to play" in post.text]
    # The group has the settings, and the line that leads to the private chat.
    assert (len(rules), len(notices(world, party.group))) == (1, 2)
