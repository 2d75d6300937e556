"""`cookieflip block` and `cookieflip unblock`, beside a running bot."""

import pytest

from bot.cli.block import block, unblock
from bot.host.problems import Problem
from db.address import parse_address
from tests.features.nights.steps import plan, said_at
from tests.support.process import run_program
from tests.support.table import Table
from tests.support.world import DAY


@pytest.fixture
def address(world):
    return parse_address(world.database_url)


@pytest.mark.both_databases
async def test_a_blocked_person_is_ignored_everywhere_until_unblocked(world, address):
    table = await Table.gather(world)
    host, pest, other = table.players
    lobby = await table.say(host, "/play")
    await block(address, pest.id)
    before = len(world.tg.calls)

    await world.tap(pest, lobby, "Join")
    await table.say(pest, "/help")
    await world.whisper(pest, "/help")

    assert {call.method for call in world.tg.calls[before:]} <= {
        "getUpdates",
        "answerCallbackQuery",
    }
    assert (await world.tap(other, lobby, "Join")).text == "You're in!"
    await unblock(address, pest.id)
    assert (await world.tap(pest, lobby, "Join")).text == "You're in!"


async def test_a_command_that_was_sent_while_the_bot_was_stopped_is_blocked_too(world, address):
    table = await Table.gather(world, 1)
    await world.stop()
    world.tg.say(table.players[0], table.group, "/play")
    await block(address, table.group.id)

    await world.start()

    assert world.posts(table.group) == []


@pytest.mark.slow
async def test_a_blocked_group_keeps_its_schedule_and_hears_nothing(world, address):
    table = await Table.gather(world)
    await plan(table, "Game night", "A party", "Friday", "20:00")
    await block(address, table.group.id)
    posts = world.posts(table.group)

    await table.say(table.players[0], "/play")
    await world.jump(5 * DAY)

    assert world.posts(table.group) == posts
    await unblock(address, table.group.id)
    await world.jump(7 * DAY)
    assert said_at(world, table.group, "Game night!") == ["01-22 19:45"]


async def test_a_block_follows_a_group_that_becomes_a_supergroup(world, address):
    table = await Table.gather(world, 1, supergroup=False)
    await table.say(table.players[0], "/help")
    await block(address, table.group.id)

    supergroup = world.tg.upgrade(table.group)
    await world.settle()

    assert await world.say(table.players[0], supergroup, "/play") is None


async def test_a_blocked_person_can_erase_their_data_and_stays_blocked(world, address):
    pest = await world.person("Pest")
    await block(address, pest.id)

    question = await world.whisper(pest, "/forgetme")
    await world.tap_data(pest, question, question.buttons[0][0].data)
    await world.whisper(pest, "/start")

    assert await world.sql("SELECT user_id FROM people") == []


async def test_unblocking_the_wrong_id_lists_the_right_ones(world, address):
    for chat_id in (7, -100123, 7):
        await block(address, chat_id)

    with pytest.raises(Problem, match=r"Person 100123 is not blocked.*: -100123, 7\."):
        await unblock(address, 100123)


@pytest.mark.slow
async def test_the_program_blocks_beside_a_running_bot_but_creates_no_database(on_sqlite, tmp_path):
    env = on_sqlite.env()
    assert (await run_program(tmp_path, "block", "-100123", env=env)).status == 1
    assert not (tmp_path / "cookieflip.db").exists()
    await on_sqlite.launch()

    for command in ("block", "unblock"):
        done = await run_program(tmp_path, command, "-100123", env=env)
        assert done.status == 0 and "Group -100123" in done.out, done.err
