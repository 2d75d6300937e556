"""A great many long games need a call at once, beside a live table."""

import pytest

from bot.chat.delivery import scheduler
from bot.service.games import finding
from tests.chat.delivery.herd import HERDS, set_up
from tests.support.world import MINUTE


def begin_paced(world):
    world.tg.flood_limits, world.tg.latency = True, 0.2
    world.begin(pacing=True)


@pytest.mark.parametrize("kind", HERDS)
@pytest.mark.slow
async def test_live_play_and_replies_go_first(world, kind):
    _, (table,) = await set_up(world, kind, 120, players=2, live_tables=1)
    study, asker = table.screen, table.players[1]
    asked = world.tg.say(asker, world.tg.private(asker), "/help")
    for player in table.players:
        world.tg.tap(player, study, "Ready")

    begin_paced(world)
    await world.wait(2)

    assert study.deleted and "eyes closed" in table.screen.text
    assert "B3" in table.private(table.players[0]).labels
    assert world.last(asked.chat).id > asked.id
    waiting = world.app.status.leader.scheduler
    assert waiting.backlog > 50
    assert waiting.oldest_urgent < 1000 < waiting.oldest_waiting
    await world.kill()


async def test_a_live_deadline_is_handled_ahead_of_older_ones(world, monkeypatch):
    _, (table,) = await set_up(world, "outage", 60, players=2, live_tables=1)
    await world.sql("UPDATE games SET due_at = 1 WHERE mode = 'long' AND id < 'w4'")
    read, by_id = [], finding.by_id
    monkeypatch.setattr(finding, "by_id", lambda w, i, *at: read.append(i) or by_id(w, i, *at))

    begin_paced(world)
    await world.until(lambda: table.id in read)

    assert read[0] == table.id
    await world.kill()


async def test_the_backlog_drains_through_a_bounded_queue_and_a_kill(world, monkeypatch):
    monkeypatch.setattr(scheduler, "BACKGROUND_WANTED", 4)
    monkeypatch.setattr(scheduler, "BACKGROUND_AT_MOST", 10)
    groups, _ = await set_up(world, "outage", 40, players=2, live_tables=0)
    unfinished = []
    world.tg.observers.append(
        lambda _: (
            unfinished.append(world.app.status.leader.scheduler.backlog)
            if world.app.status.leader
            else None
        )
    )
    begin_paced(world)
    await world.wait(2)
    await world.kill()
    assert await world.sql("SELECT id FROM games WHERE undelivered")

    begin_paced(world)
    await world.wait(MINUTE / 4)

    assert await world.sql("SELECT id FROM games WHERE undelivered") == []
    assert all("Wed, Jan 13" in world.last(group).text for group in groups)
    # The last game to be taken on brings a call for each of its chats.
    assert max(unfinished) <= 10 + 1
    assert world.app.status.leader.scheduler.oldest_waiting == 0


@pytest.mark.slow
async def test_a_long_games_visitor_does_not_wait_behind_the_herd(world):
    groups, _ = await set_up(world, "outage", 120, players=2, live_tables=0)
    visitor = list(groups[-1].members.values())[1]
    chat = world.tg.private(visitor)
    begin_paced(world)
    await world.wait(1)

    world.tg.open_link(visitor, f"https://t.me/{world.tg.bot_username}?start=game_w119")
    await world.wait(1)
    world.tg.tap(visitor, world.last(chat), "Take my turn")
    await world.wait(1)
    world.tg.tap(visitor, world.last(chat), "Ready")
    await world.wait(1 + 3)

    assert "Pass" in world.last(chat).labels
    assert world.app.status.leader.scheduler.backlog > 50
    await world.kill()
