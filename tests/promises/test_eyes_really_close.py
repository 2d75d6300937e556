"""Nobody sees a changed board while they can still see an earlier one.

The watcher checks this after every call of every test. These tests make it hard to keep.
"""

from random import Random

import pytest

from bot.game.board import deal
from tests.features.table.live.steps import (
    B3,
    BLUE_HEART,
    GREEN_STAR,
    Log,
    live_game,
    stack_the_deck,
)
from tests.features.table.long.steps import long_game
from tests.support.party import Party
from tests.support.world import HOUR, MINUTE


@pytest.fixture(autouse=True)
def _known_board(monkeypatch):
    stack_the_deck(monkeypatch)


def b3_as_seen_by(table, person):
    """B3's cookie on every board in the group and in their private chat."""
    watcher = table.world.watcher
    boards = watcher.boards_in(table.group, table.world.tg.private(person))
    return [watcher.faces(message)[B3] for message in boards]


async def test_the_race_waits_until_the_studied_board_is_gone(world):
    table = await live_game(world, 2)
    krysia, iwona = table.players
    world.tg.fail("deleteMessage", chat_id=table.group.id, times=None)

    await table.all_ready()
    await world.wait(2 * MINUTE)
    assert b3_as_seen_by(table, iwona) == [BLUE_HEART]
    assert table.private(krysia) is None

    world.tg.clear_faults()
    await world.wait(30)
    assert b3_as_seen_by(table, iwona) == []
    await table.flip()
    await world.wait(3)
    assert b3_as_seen_by(table, iwona) == [GREEN_STAR]


async def test_no_size_of_board_changes_while_an_earlier_one_shows(world, monkeypatch, every_size):
    stack_the_deck(monkeypatch, dealt := deal(every_size, Random(1)))
    table = await live_game(world, 2)
    chats = table.group, world.tg.private(table.players[0])
    await table.all_ready()
    world.tg.fail("deleteMessage", chat_id=table.players[0].id, times=None)

    await table.flip(every_size.tile_name(every_size.tiles[-1]))
    await world.wait(5)
    assert [*map(world.watcher.faces, world.watcher.boards_in(*chats))] == [dealt.up]

    world.tg.clear_faults()
    await world.wait(5)
    assert [*map(world.watcher.faces, world.watcher.boards_in(*chats))] == [dealt.flipped(-1).up]


async def test_the_race_waits_until_the_flipper_s_board_is_gone(world):
    table = await live_game(world, 2)
    krysia = table.players[0]
    await table.all_ready()
    world.tg.fail("deleteMessage", chat_id=krysia.id, times=None)

    await table.flip()
    await world.wait(5)
    assert b3_as_seen_by(table, krysia) == [BLUE_HEART]

    world.tg.clear_faults()
    await world.wait(5)
    assert b3_as_seen_by(table, krysia) == [GREEN_STAR]


async def test_a_board_that_may_not_be_deleted_is_covered_before_the_race(world):
    table = await live_game(world, 2)
    study = table.screen
    refusal = "Bad Request: message can't be deleted"
    world.tg.fail("deleteMessage", status=400, description=refusal, times=None)

    await table.to_race()

    assert not study.deleted
    assert b3_as_seen_by(table, table.players[1]) == [GREEN_STAR]


async def test_a_send_that_is_cut_off_strands_no_board(world):
    table = await live_game(world, 2)
    for chat in (table.group, table.players[0]):
        world.tg.fail(("sendMessage", "sendPhoto"), chat_id=chat.id, apply=True, drop=True)

    await table.say(table.players[1], "/board")
    await world.wait(1)
    await table.all_ready()
    await world.wait(1)
    await table.flip()
    await world.wait(3)

    assert len(world.posts(table.group)) == 2
    assert b3_as_seen_by(table, table.players[0]) == [GREEN_STAR]


async def test_nothing_left_from_the_last_round_names_or_shows_a_cookie(world):
    table = await live_game(world)
    await table.play_round(table.players[1])

    await table.all_ready()

    for player in (table.players[0], table.players[2]):
        assert b3_as_seen_by(table, player) == []
    left = [message.text for chat in world.tg.chats.values() for message in world.posts(chat)]
    assert [text for text in left if "heart" in text or "blue" in text] == []
    assert "eyes closed" in table.screen.text


async def test_overlapping_visitors_each_see_one_board_at_a_time(world):
    table = await long_game(world)
    _, iwona, michal = table.players
    await table.flip()

    def sights():
        return [b3_as_seen_by(table, player) for player in table.players]

    assert sights() == [[BLUE_HEART]] * 3
    await table.press_private(iwona, "Take my turn")
    assert sights() == [[], [BLUE_HEART], []]
    await table.press_private(iwona, "Ready")
    await table.press_private(michal, "Take my turn")
    assert sights() == [[], [], [BLUE_HEART]]
    await world.wait(3)
    await table.say(michal, "/board")
    assert "Still to play: Michał" in table.screen.text
    assert sights() == [[], [GREEN_STAR], [BLUE_HEART]]
    await table.press_private(michal, "Ready")
    await table.press_private(iwona, "B3", "Heart", "Blue")
    assert sights() == [[], [GREEN_STAR], []]
    await world.wait(3)
    assert sights() == [[], [GREEN_STAR], [GREEN_STAR]]


async def test_a_visitor_s_race_waits_for_the_group_s_board_to_go(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    await table.flip()
    world.tg.fail("deleteMessage", chat_id=table.group.id, times=None)
    log = Log(world)

    await table.visit_to_race(iwona)
    await world.wait(3 * MINUTE)

    assert b3_as_seen_by(table, iwona) == [BLUE_HEART]
    assert not [call for call in log.to(iwona) if "Which tile changed" in str(call.params)]
    world.tg.clear_faults()
    await world.wait(HOUR)
    await table.visit(iwona, "B3", 2)
    assert "You found B3 in 2.00 s" in table.private(iwona).text


@pytest.mark.parametrize("rounds_played", [0, 1])
async def test_a_party_s_race_waits_until_the_study_or_reveal_is_gone(world, rounds_played):
    party = await (await Party.gather(world)).start()
    for _ in range(rounds_played):
        await party.play_round(finders=party.players)
    studied = party.screen
    before = world.watcher.faces(studied)
    world.tg.fail("deleteMessage", chat_id=party.group.id, times=None)

    await world.wait(MINUTE)
    assert world.watcher.boards_in(party.group) == [studied]
    assert world.watcher.faces(studied) == before

    world.tg.clear_faults()
    await world.until(lambda: party.screen is not None and "Pass" in party.screen.labels)
    assert studied.deleted
    assert world.watcher.faces(party.screen) != before
