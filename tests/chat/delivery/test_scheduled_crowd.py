"""More cards and nudges fall due than Telegram will take at once."""

import pytest
from sqlalchemy import event

from bot.chat.delivery import pacer, scheduler
from bot.chat.handlers import scheduled
from db import schedules
from tests.chat.delivery.schedules import fall_due
from tests.chat.delivery.test_midnight import WAYS, tries
from tests.features.nights.steps import sends
from tests.support.puzzle import PLAY, Solver
from tests.support.table import Table
from tests.support.world import DAY, MINUTE

NUDGE = "puzzle is waiting for you"


@pytest.fixture
def few_calls(monkeypatch):
    """One call a second for the lower tiers, so that a dozen posts are a crowd."""
    monkeypatch.setattr(pacer, "OVERALL_A_SECOND", pacer.KEPT_FROM_BACKGROUND + 1)


async def start_paced(world):
    world.tg.flood_limits = True
    await world.stop()
    world.begin(pacing=True)
    await world.wait(2)


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_answer_goes_before_the_crowd_even_after_a_restart(world, few_calls, restarts):
    table = await (await Table.gather(world, 2)).start()
    asker = table.players[1]
    await fall_due(world, nudges=20)
    await start_paced(world)
    chat = world.tg.private(asker)
    before = world.last(chat)
    world.tg.latency = 0.2

    world.tg.say(asker, table.group, "/rules")
    if restarts:
        await world.until(lambda: world.app.status.leader.scheduler.oldest_urgent)
        await world.kill()
        world.begin()
    await world.wait(2)

    assert world.last(chat) is not before
    assert len(await world.sql("SELECT id FROM outbox")) > 10
    await world.kill()


@pytest.mark.parametrize("posts", [{"cards": 20}, {"nudges": 20}])
async def test_a_flip_in_a_long_game_is_told_within_seconds(world, few_calls, posts):
    table = await (await Table.gather(world, 3)).start("/longgame")
    await fall_due(world, **posts)
    await start_paced(world)

    await table.flip()
    await world.wait(5)

    assert all("Take my turn" in table.private(it).labels for it in table.players[1:])
    assert len(await world.sql("SELECT id FROM outbox")) > 10
    await world.kill()


@pytest.mark.slow
async def test_a_turn_that_a_deadline_opens_does_not_wait_for_the_crowd_either(
    world, few_calls, monkeypatch
):
    monkeypatch.setattr(scheduler, "BACKGROUND_WANTED", 2)
    monkeypatch.setattr(scheduler, "BACKGROUND_AT_MOST", 4)
    monkeypatch.setattr(scheduler, "MOST_GAMES", 4)
    table = await (await Table.gather(world, 3)).start("/longgame")
    await world.jump(((await table.game()).clock.deadline - world.clock.now()) / 1000 - 3)
    await fall_due(world, nudges=25)
    await start_paced(world)

    await world.wait(8)

    assert all("Take my turn" in table.private(it).labels for it in table.players[1:])
    assert len(await world.sql("SELECT id FROM outbox")) > 10
    await world.kill()


@pytest.mark.parametrize("way", WAYS)
async def test_a_game_played_alone_goes_behind_a_live_table(world, monkeypatch, way):
    table = await Table.gather(world, 2)
    lobby, begin = await table.open(), await tries(world, *way)
    monkeypatch.setattr(pacer, "OVERALL_A_SECOND", 1)
    for name in ("KEPT_FOR_RACES", "KEPT_FROM_BACKGROUND"):
        monkeypatch.setattr(pacer, name, 0)
    await world.pace()
    await world.whisper(table.players[0], "/help")
    world.tg.calls.clear()

    await begin()
    await world.tap(table.players[0], lobby, "Start")
    await world.wait(5)

    chats = [it.message.chat for it in world.tg.calls if it.method.startswith(("send", "edit"))]
    in_the_group = [not chat.is_private for chat in chats]
    assert in_the_group == sorted(in_the_group, reverse=True) and len(set(in_the_group)) == 2


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["cards", "nudges"])
async def test_those_who_were_dropped_go_first_next_time_and_ignored_nothing(
    world, few_calls, monkeypatch, caplog, kind
):
    monkeypatch.setattr(scheduled, "LATEST_POST", 2500)
    chats = await fall_due(world, **{kind: 6}, after=3600)
    await world.pace()

    await world.jump(8 * DAY + 2 * 3600)

    counts = [len(world.posts(chat)) for chat in chats]
    assert sorted(counts) == [4, 4, 4, 5, 5, 5]
    assert not any("stopped" in post.text for chat in chats for post in world.posts(chat))
    assert await world.sql("SELECT max(unanswered) FROM schedules") == [(4,)]
    assert caplog.text.count("could not be sent in time: 3.") == 9


@pytest.mark.parametrize("how", ["begins the puzzle", "turns it off"])
async def test_a_queued_nudge_is_dropped_if_its_reader(world, few_calls, how):
    *others, chat = await fall_due(world, nudges=12)
    solver = Solver(world, *chat.members.values())
    await start_paced(world)

    if how == "turns it off":
        await world.tap(solver.user, await solver.say("/settings"), "Turn off")
    else:
        await solver.say("/daily")
        await solver.press(PLAY)
    await world.wait(MINUTE / 3)

    assert [len(sends(world, it, NUDGE)) for it in (*others, chat)] == [1] * 11 + [0]


async def test_finding_the_next_schedules_reads_an_index_and_sorts_nothing(world):
    await world.stop()
    await fall_due(world, nudges=3, after=0)
    sent = []
    async with world.connection() as connection:
        event.listen(connection.sync_connection, "before_cursor_execute", lambda *a: sent.append(a))
        assert len(await schedules.due(connection, world.clock.now(), 2, ["night"])) == 2
        plans = []
        for _, _, statement, values, *_ in list(sent):
            rows = await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values)
            plans.append([row.detail for row in rows])

    assert plans == [
        ["SEARCH schedules USING INDEX ix_schedules_kind (kind=? AND due_at<?)"],
        ["SEARCH schedules USING INDEX ix_schedules_due (due_at<?)"],
    ]
