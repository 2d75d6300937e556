"""Updates and stored games that the bot cannot handle must not hold up the rest."""

import pytest

from bot.chat.handlers import router
from bot.game.state import Phase
from tests.support.table import Table

SET_ASIDE = "SELECT update_id, failures FROM inbox WHERE NOT pending AND payload IS NOT NULL"


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "raw",
    [{"callback_query": {"id": "1"}}, {"my_chat_member": {"chat": "kitchen", "date": "today"}}],
    ids=["tap", "membership"],
)
async def test_an_update_that_cannot_be_parsed_is_set_aside(world, raw):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    before = world.tg.tap(table.players[1], table.screen, "B3")
    update_id = world.tg.push_update(raw)
    after = world.tg.tap(table.players[2], table.screen, "A1")
    await world.settle()

    assert before.text.startswith("You have B3") and after.text.startswith("You have A1")
    assert [row.update_id for row in await world.sql(SET_ASIDE)] == [update_id]


async def test_updates_whose_ids_start_again_are_not_taken_for_old_ones(world):
    first_id = world.tg.updates.next_id
    table = await (await Table.gather(world)).start()
    await table.to_race()
    # First an id that was used before, then one below them all.
    for player, tile, update_id in zip(table.players[1:], ("B3", "A1"), (first_id, 7), strict=True):
        world.tg.restart_update_ids(update_id)
        tap = await table.press(player, tile)
        assert (tap.update_id, tap.text[:11]) == (update_id, f"You have {tile}")


@pytest.mark.slow
@pytest.mark.both_databases
async def test_an_update_repeated_after_a_restart_counts_once(world):
    table = await (await Table.gather(world)).start()
    await table.to_vote()
    first = await table.press(table.players[1], "Heart")
    await table.press(table.players[1], "Star")
    await world.restart()
    world.tg.repeat_update(first.update_id)
    assert (await table.press(table.players[1], "Blue")).text == "Your vote: blue star."
    assert first.answers == 1


def fail_after_handling(monkeypatch, tap, times):
    """Returns the list of failures so far. Each comes after the move was applied."""
    handle, failures = router.handle, []

    async def faulty(work, request, *rest):
        toast, incoming = await handle(work, request, *rest), request.incoming
        if getattr(incoming, "query_id", None) == tap.id and len(failures) < times:
            failures.append(incoming)
            raise RuntimeError("a bug")
        return toast

    monkeypatch.setattr(router, "handle", faulty)
    return failures


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_an_update_that_fails_three_times_is_set_aside(world, monkeypatch):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    doomed = world.tg.tap(table.players[1], table.screen, "B3")
    next_in_line = world.tg.tap(table.players[2], table.screen, "B3")
    failures = fail_after_handling(monkeypatch, doomed, times=100)
    await world.settle()

    assert "did not count" in doomed.text
    assert next_in_line.text.startswith("You have B3")
    assert await world.sql(SET_ASIDE) == [(doomed.update_id, 3)]
    attempts = len(failures)
    await world.restart()
    assert len(failures) == attempts


@pytest.mark.logs_errors
async def test_an_update_that_fails_twice_counts_once_and_keeps_its_place(world, monkeypatch):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    shaky = world.tg.tap(table.players[1], table.screen, "B3")
    next_in_line = world.tg.tap(table.players[2], table.screen, "B3")
    failures = fail_after_handling(monkeypatch, shaky, times=2)
    await world.settle()

    assert len(failures) == 2
    assert shaky.text.startswith("You have B3") and next_in_line.text.startswith("Iwona has B3")
    assert await world.sql(SET_ASIDE) == []


@pytest.mark.logs_errors
@pytest.mark.parametrize("restarted", [False, True], ids=["running", "at the start"])
@pytest.mark.both_databases
async def test_a_broken_game_is_set_aside_and_the_sweep_goes_on(world, restarted):
    broken, sound = [await (await Table.gather(world)).start() for _ in range(2)]
    damage = "UPDATE games SET state = '{}', undelivered = true WHERE id = :id"
    await world.sql(damage, id=broken.id)
    if restarted:
        await world.restart()
    await world.wait(90)

    assert (await sound.game()).phase is Phase.FLIP
    kept = await world.sql("SELECT phase, state FROM games WHERE id = :id", id=broken.id)
    assert kept == [("set_aside", "{}")]
    assert "Join" in (await broken.say(broken.players[0], "/play")).labels
