"""The allow-list, and what one person may ask of the bot."""

import pytest

from bot.chat.receiving import limits
from tests.support.remote import QuickTable
from tests.support.table import Table, labels_of

SLOW_DOWN = "Not so fast"


@pytest.fixture
async def world(unstarted):
    await unstarted.start()
    return unstarted


@pytest.mark.slow
async def test_only_listed_chats_play_and_others_are_told_their_id(world):
    tg = world.tg
    ania, olek, stranger = (tg.add_user(name) for name in ("Ania", "Olek", "Stranger"))
    ours = tg.add_group("Ours", [ania, olek], [ania], supergroup=False)
    theirs = tg.add_group("Theirs", [stranger])
    await world.restart(allowed_chats=frozenset({ours.id}))

    for chat in (theirs, tg.private(stranger)):
        reply = await world.say(stranger, chat, "/play")
        assert "This bot is private" in reply.text and str(chat.id) in reply.text
        assert "private" in (await world.tap_data(stranger, reply, "m:practise")).text
    for table in ("games", "people", "groups"):
        assert await world.sql(f"SELECT * FROM {table}") == []

    lobby = await world.say(ania, ours, "/play")
    await world.follow(olek, (await world.tap(olek, lobby, "Join")).url)
    assert "This bot is private" not in world.last(tg.private(olek)).text
    upgraded = tg.upgrade(ours)
    await world.settle()
    assert (await world.say(ania, upgraded, "/longgame")).button("Join")


@pytest.mark.slow
async def test_taps_over_the_limit_are_answered_but_not_made(world):
    table = await (await QuickTable.gather(world)).start()
    await table.to_vote()
    _, spammer, other = table.players
    await world.wait(15)

    taps = [world.tg.tap(spammer, table.screen, "Star") for _ in range(limits.TAPS_AT_ONCE)]
    extra = await table.press(spammer, "Heart")

    assert not any(SLOW_DOWN in tap.text for tap in taps) and SLOW_DOWN in extra.text
    assert (await table.game()).turns[1].shape == "star"
    assert SLOW_DOWN not in (await table.press(other, "Heart")).text
    await world.wait(limits.TAP_EVERY_MS / 1000)
    await table.press(spammer, "Heart")
    assert (await table.game()).turns[1].shape == "heart"


@pytest.mark.slow
async def test_commands_over_the_limit_are_ignored(world):
    ania = world.tg.add_user("Ania")
    replies = lambda: len(world.posts(world.tg.private(ania)))  # noqa: E731

    for _ in range(limits.COMMANDS_AT_ONCE + 5):
        await world.whisper(ania, "/help")

    assert replies() == limits.COMMANDS_AT_ONCE
    await world.wait(limits.COMMAND_EVERY_MS / 1000)
    await world.whisper(ania, "/help")
    assert replies() == limits.COMMANDS_AT_ONCE + 1


def test_a_full_allowance_is_forgotten():
    allowance = limits.RateLimiter(at_once=3, every_ms=100)

    assert all(allowance.take(person, now=person * 10) for person in range(1000))
    assert len(allowance._full_at) <= 10


async def round_under_fire(table, spam):
    """Returns how long the round took, in ms."""
    world, began = table.world, table.world.clock.now()

    async def screen_with(label, chat=table.group):
        for _ in range(120):
            await spam()
            if label in " ".join(getattr(table.screen_in(chat), "labels", ())):
                return
            await world.wait(1)
        raise AssertionError(f"{label} never came")

    await table.all_ready()
    await screen_with("B3", world.tg.private(await table.flipper()))
    hidden = await table.flip()
    await screen_with("Pass")
    for racer in (racers := await table.users("racers")):
        await table.press(racer, "Pass")
    await screen_with("Star")
    for racer in racers:
        await table.press(racer, *labels_of(hidden))
    await screen_with("Ready")
    await spam()
    await world.wait(10)
    await screen_with("Ready")
    return world.clock.now() - began


async def three_rounds(world, spammed):
    """`spammed` picks the table whose group is spammed. Returns each round's length."""
    table = await (await QuickTable.gather(world)).start()
    victim, spammer = await spammed(table), await world.person("Spammer")
    await world.wait(61)

    async def spam():
        if victim is None:
            return
        for words in ("/board", "/help", "/rules", "/play", "/longgame", "/leave", "/top"):
            world.tg.say(spammer, victim.group, words)
        for message in world.posts(victim.group)[-3:]:
            for button in message.buttons[0][:2] if message.buttons else ():
                world.tg.tap_data(spammer, message, button.data or "")
        await world.settle()

    return [await round_under_fire(table, spam) for _ in range(3)]


@pytest.mark.slow
async def test_a_spammer_neither_uses_up_a_groups_budget_nor_delays_another_group(world):
    await world.pace()

    async def nobody(_):
        return None

    async def neighbours(_):
        return await (await Table.gather(world, title="Den")).start("/longgame")

    async def their_own(table):
        return table

    calm = await three_rounds(world, nobody)
    beside = await three_rounds(world, neighbours)
    within = await three_rounds(world, their_own)

    assert beside == calm
    assert sum(within) <= sum(calm) + 5000
    assert [call for call in world.tg.calls if call.status == 429] == []
