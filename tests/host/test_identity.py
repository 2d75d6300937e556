"""A renamed bot, another bot on the same database, and the test environment."""

import os
from dataclasses import replace

import pytest

from bot.cli.doctor import doctor
from bot.cli.switch_bot import switch_bot
from bot.host.problems import Problem
from bot.host.settings import read_settings
from bot.playground import User
from tests.features.table.long.steps import long_game
from tests.host.test_wrong_clock import everything
from tests.support.table import Table
from tests.support.world import DAY, HOUR, MINUTE


def links(message):
    return " ".join(button.url or "" for row in message.buttons for button in row)


def become_another_bot(tg):
    """It has not been started by anyone, and has no messages but those in supergroups."""
    tg.bot = User(7_000_000_002, "Biscuit", is_bot=True)
    tg.rename_bot("biscuit_bot")
    tg.token = f"{tg.bot.id}:{'x' * 35}"
    tg.forget_files()
    for chat in map(tg.private, tg.users.values()):
        for message in chat.messages:
            tg.delete_message(message)
        chat.last_message_id, chat.bot_status = 0, "left"


async def allow_the_switch(world):
    await switch_bot(replace(world.app.config, token=world.tg.token))


async def test_the_first_command_to_a_new_name_is_answered(world):
    table = await Table.gather(world, 1)
    world.tg.rename_bot("biscuit_bot")

    lobby = await table.say(table.players[0], "/play@Biscuit_bot")

    assert "t.me/biscuit_bot" in (await world.tap(world.tg.add_user("Ola"), lobby, "Join")).url
    assert len(world.posts(table.group)) == 1


@pytest.mark.parametrize("running", [True, False])
async def test_a_waiting_games_links_follow_a_new_name(world, running):
    table = await long_game(world, 2)
    screen = table.screen
    assert "t.me/cookieflip_bot" in links(screen)

    world.tg.rename_bot("biscuit_bot")
    await (world.wait(HOUR + MINUTE) if running else world.restart())

    assert table.screen is screen and "t.me/biscuit_bot" in links(screen)


async def test_commands_to_other_bots_cost_one_question_a_minute(world):
    table = await Table.gather(world, 1)
    table.group.bot_status, before = "administrator", len(world.tg.calls)

    for _ in range(10):
        assert await table.say(table.players[0], "/play@other_bot") is None

    assert [call.method for call in world.tg.calls[before:]].count("getMe") == 1
    assert await world.sql("SELECT id FROM inbox WHERE payload IS NOT NULL") == []


@pytest.mark.parametrize("command", ["/play", "/longgame"])
async def test_another_bots_token_is_refused_and_ends_no_game(world, command):
    tg = world.tg
    table = await (await Table.gather(world, 2)).start(command)
    await world.stop()
    ours, before = (tg.bot, tg.token), await everything(world)
    tg.bot, tg.token = User(7_000_000_002, "Biscuit", is_bot=True), f"7000000002:{'x' * 35}"
    tg.rename_bot("biscuit_bot")

    with pytest.raises(Problem, match=r"belongs to @cookieflip_bot.*`cookieflip switch-bot`"):
        await world.start()

    assert await everything(world) == before
    tg.bot, tg.token = ours
    tg.rename_bot("cookieflip_bot")
    await world.start()
    assert (await table.game()).outcome is None


async def test_after_a_switch_the_old_token_is_refused(world):
    tg = world.tg
    await world.stop()
    ours = tg.bot, tg.token
    become_another_bot(tg)
    await allow_the_switch(world)
    await world.start()
    tg.bot, tg.token = ours

    with pytest.raises(Problem, match="belongs to @biscuit_bot"):
        await world.restart()


@pytest.mark.both_databases
@pytest.mark.slow
async def test_another_bot_touches_no_old_message_and_posts_the_games_again(world):
    tg = world.tg
    over = await (await Table.gather(world, 2)).start()
    await over.say(over.players[0], "/stop")
    table = await long_game(world, 2)
    flipper, old_screen = await table.flipper(), table.screen
    old_id, ending = table.private(flipper).id, over.group.messages
    menu = await table.say(flipper, "/settings")
    tg.fail("editMessageText", retry_after=30)
    await world.tap_data(flipper, menu, menu.buttons[0][-1].data)
    await world.stop()
    become_another_bot(tg)
    await allow_the_switch(world)
    before = len(tg.calls)

    await world.start()
    while tg.private(flipper).last_message_id < old_id:
        await world.whisper(flipper, "/help")
    await world.whisper(flipper, f"/start game_{table.id}")
    await table.flip()

    calls = [call for call in tg.calls[before:] if call.chat_id]
    sent = {(c.chat_id, c.message.id) for c in calls if c.method.startswith("send") and c.message}
    touched = {(c.chat_id, c.params["message_id"]) for c in calls if "message_id" in c.params}
    assert touched and touched <= sent
    assert table.screen is not old_screen and "t.me/biscuit_bot" in links(table.screen)
    assert over.group.messages == ending

    screen = table.screen
    await world.restart()
    assert table.screen is screen


@pytest.mark.slow
async def test_another_bot_does_not_remove_a_won_games_last_reveal(world):
    table = await long_game(world, 2, supergroup=False)
    await table.play_long_out(table.players[1])
    await world.wait(HOUR)
    assert await world.sql("SELECT id FROM games WHERE finished_at > 0 AND due_at > 0")
    await world.stop()
    become_another_bot(world.tg)
    await allow_the_switch(world)
    before = len(world.tg.calls)

    await world.start()
    await world.wait(2 * DAY)

    assert [call.method for call in world.tg.calls[before:] if call.chat_id] == []


async def test_a_live_game_is_played_on_under_another_bot(world):
    table = await (await Table.gather(world, 2, supergroup=False)).start()
    await world.stop()
    become_another_bot(world.tg)
    await allow_the_switch(world)
    for message in table.group.messages:
        world.tg.delete_message(message)
    await world.start()
    for player in table.players:
        await world.whisper(player, "/start")

    await table.play_round(table.players[1])

    assert (await table.scores())[1] == 6


async def test_doctor_fails_on_another_bots_database(world, no_settings, capsys):
    await world.stop()
    become_another_bot(tg := world.tg)
    os.environ.update(
        TELEGRAM_API_URL=tg.url, TELEGRAM_BOT_TOKEN=tg.token, DATABASE_URL=world.database_url
    )

    assert await doctor(read_settings(), world.clock) == 1
    assert "`cookieflip switch-bot`" in capsys.readouterr().out


async def test_the_test_environment_has_bots_of_its_own(world):
    table = await long_game(world, 2)
    screen = table.screen
    with pytest.raises(Problem, match="TELEGRAM_TEST_ENVIRONMENT"):
        await world.restart(test_environment=True)

    world.tg.test_environment = True
    await allow_the_switch(world)
    await world.start()

    assert table.screen is not screen
