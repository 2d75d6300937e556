"""The guides, the menus, and finding a game that has scrolled away."""

import pytest

from bot.features.guides.pictures import RulesScene
from tests.features.table.live.steps import live_game, saying
from tests.support.table import Table


async def test_the_guides_explain_the_game_in_private_and_in_a_group(world):
    table = await Table.gather(world, 1)
    (krysia,) = table.players

    assert "Add to a group" in world.last(world.tg.private(krysia)).labels
    assert "Add to a group" in (await world.whisper(krysia, "/play")).labels
    assert "/games" in (await world.whisper(krysia, "/help")).text
    assert "/longgame" in (await table.say(krysia, "/help")).text
    rules = await table.say(krysia, "/rules")
    assert isinstance(world.watcher.scene(rules), RulesScene)
    assert "unofficial adaptation of a board game by Piotr Siłka" in rules.text


@pytest.mark.slow
@pytest.mark.publishes
async def test_every_command_in_the_menus_gets_an_answer(world):
    table = await Table.gather(world, 1)
    (krysia,) = table.players
    chats = {"all_group_chats": table.group, "all_private_chats": world.tg.private(krysia)}

    for scope, chat in chats.items():
        key = (scope, None, None, "")
        await world.until(lambda key=key: key in world.tg.commands)
        for entry in world.tg.commands[key]:
            reply = await world.say(krysia, chat, f"/{entry['command']}")
            assert reply is chat.messages[-1], (scope, entry)
            assert "didn't understand" not in reply.text
            # There are more commands than one person gets replies to at once.
            await world.wait(3)


async def test_commands_about_a_game_say_so_when_there_is_none(world):
    table = await Table.gather(world, 1)
    (krysia,) = table.players

    assert "Start one with /play" in (await table.say(krysia, "/board")).text
    assert "Start one with /play" in (await table.say(krysia, "/stop")).text
    assert "no game to leave" in (await table.say(krysia, "/leave")).text


async def test_board_posts_the_game_again_without_restarting_its_clock(world):
    table = await live_game(world, 2)
    old = table.screen
    await world.wait(80)

    new = await table.say(table.players[1], "/board")

    assert old.deleted
    assert world.posts(table.group) == [new] == table.group.messages[-1:]
    assert (new.text, new.photo, new.silent) == (old.text.replace("90 s", "10 s"), old.photo, True)
    await world.wait(10)
    assert "eyes closed" in table.screen.text


async def test_play_during_a_game_shows_that_game(world):
    table = await live_game(world, 2)
    old = table.screen

    await table.say(world.tg.add_user("Olek"), "/play")

    assert old.deleted
    assert "Study the board" in table.screen.text
    await world.wait(2)
    assert saying(world, table.group, "A game is already on here.")


async def test_a_board_that_an_admin_deleted_comes_back(world):
    table = await live_game(world, 2)
    world.tg.delete_message(table.screen)
    await table.say(table.players[1], "/board")
    assert "Study the board" in table.screen.text
    await table.all_ready()

    world.tg.delete_message(table.screen)
    await table.flip()
    await world.wait(3)

    assert "which tile changed?" in table.screen.text
    assert (await table.press(table.players[1], "B3")).text.startswith("You have B3")


async def test_leaving_from_the_private_chat_asks_first(world):
    table = await live_game(world)
    michal = table.players[2]

    question = await world.whisper(michal, "/leave")
    assert (await table.game()).playing == [0, 1, 2]
    await world.tap(michal, question, question.labels[0])

    assert "You have left the game in Kitchen" in question.text
    assert (await table.game()).playing == [0, 1]
