"""A basic group becomes a supergroup, and so gets a new id."""

import pytest

from bot.game.state import Phase
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import figures, leaders, rebuilt, rows
from tests.support.polyglot import choose
from tests.support.table import Table, labels_of


async def upgrade(table, notices="to,from"):
    old, table.group = table.group, table.world.tg.upgrade(table.group, notices)
    await table.world.settle()
    return old


@pytest.mark.parametrize("notices", ["to,from", "from,to", "none"])
async def test_a_game_its_scores_and_the_settings_move_in_the_middle_of_a_round(world, notices):
    table = await Table.gather(world, 2, supergroup=False)
    krysia, iwona = table.players
    await choose(table, "10 points")
    await win(table, krysia)
    await table.start()
    hidden = await table.to_vote(finder=iwona)

    old = await upgrade(table, notices)
    await table.press_private(iwona, *labels_of(hidden))
    await world.wait(2)
    if notices == "none":
        # Edits still work in the old chat, so the next round's message is the first to be refused.
        await world.wait(30)

    assert world.posts(table.group) == [table.screen]
    assert await table.scores() == [2, 6]
    assert world.watcher.boards_in(old) == []
    await table.say(krysia, "/leave")
    assert [game["chat_id"] for game in await world.export()] == [table.group.id] * 2
    me = figures(await table.say(krysia, "/me text"))
    assert (me["Games"], me["Iwona"]) == ("2", "1–0–1")
    assert "✓ 10 points" in (await choose(table)).labels
    assert await world.sql("SELECT chat_id FROM groups") == [(table.group.id,)]
    assert await rows(world) == await rebuilt(world, table.group)


@pytest.mark.parametrize("notices", ["to", "from"])
async def test_a_race_is_posted_again_with_its_claims_and_its_full_time(world, notices):
    table = await (await Table.gather(world, 3, supergroup=False)).start()
    await table.to_race()
    board = world.watcher.faces(table.screen)
    await table.press(table.players[1], "A1")
    await world.wait(15)

    await upgrade(table, notices)
    await world.wait(15)

    assert world.watcher.faces(table.screen) == board
    await table.press(table.players[2], "B3")
    assert (await table.game()).phase is Phase.VOTE
    assert "✅ Michał  ❌ Iwona" in table.screen.text


async def test_a_long_game_moves_and_its_private_screens_link_to_the_new_chat(world):
    table = await (await Table.gather(world, 3, supergroup=False)).start("/longgame")
    hidden = await table.flip()

    await upgrade(table)
    await table.visit(table.players[2], "B3", 2, labels_of(hidden))

    link = table.private(table.players[2]).button("Back to Kitchen").url
    assert world.tg.open_link(table.players[2], link) is table.group
    assert "Iwona" in table.screen.text


@pytest.mark.both_databases
async def test_the_scoreboard_survives_an_upgrade_while_the_bot_is_down(world):
    table = await Table.gather(world, 2, supergroup=False)
    await win(table, table.players[1])
    before = [(await table.say(table.players[0], said)).text for said in ("/top text", "/me text")]

    await world.stop()
    table.group = world.tg.upgrade(table.group)
    await world.restart(down_for=3600)

    assert [
        (await table.say(table.players[0], said)).text for said in ("/top text", "/me text")
    ] == before
    assert len(world.posts(table.group)) == 2
    assert (await world.whisper(table.players[0], "/top text")).text == before[0]


@pytest.mark.both_databases
async def test_an_old_button_brings_together_the_scores_of_an_upgrade_that_was_missed(world):
    table = await Table.gather(world, 2, supergroup=False)
    closing = await win(table, table.players[1], announce=True)
    await upgrade(table, "none")
    await win(table, table.players[1])

    await world.tap(table.players[0], closing, "Play again")

    top = await table.say(table.players[0], "/top text")
    assert [(name, wins) for _, name, _, wins in leaders(top)] == [("Iwona", 2), ("Krysia", 0)]
    assert world.showing(table.group, "Join")
    assert await rows(world) == await rebuilt(world, table.group)


async def test_an_upgrade_brings_no_second_greeting(world):
    table = await Table.gather(world, 2, supergroup=False, with_bot=False)
    world.tg.add_bot(table.group, table.players[0])
    await world.settle()

    await upgrade(table)

    assert world.posts(table.group) == []
    assert await world.sql("SELECT chat_id FROM groups WHERE greeted") == [(table.group.id,)]
