"""/rules and /help describe the game that the chat is playing."""

import re

from tests.support.party import Party
from tests.support.puzzle import Solver
from tests.support.table import Table


def saying(world, chat, words):
    return next(post for post in reversed(world.posts(chat)) if words in post.text)


async def test_details_has_the_same_four_steps_as_the_picture(world):
    table = await Table.gather(world, 1)

    rules = await table.say(table.players[0], "/rules")
    await world.tap(table.players[0], rules, "Details")

    steps = re.findall(r"^\d\. (.+?): (.+)$", world.last(table.group).text, re.M)
    assert len(steps) == 4 and tuple(steps) == world.watcher.scene(rules).steps
    assert "Only the first to a tile" in rules.text and "16 points" in rules.text


async def test_house_rules_are_told_but_a_running_game_keeps_its_own(world):
    table = await (await Table.gather(world, 2)).start("/longgame")
    admin = table.players[0]
    menu = await table.say(admin, "/settings")
    for data in ("every_finder:True", "target:24", "pace:3", "equal_turns:True"):
        await world.tap_data(admin, menu, f"m:group:{data}")

    running = (await table.say(admin, "/rules")).text
    await table.say(admin, "/stop")
    house = (await table.say(admin, "/rules")).text

    assert "races alone" in running and "16 points" in running and "Every finder" not in running
    assert all(it in house for it in ("Every finder", "24 points", "Relaxed", "equally often"))
    assert "Only the first" not in house
    assert "five minutes" not in (await table.say(admin, "/help")).text


async def test_during_a_party_they_are_the_partys(world):
    party = await (await Party.gather(world, 3)).start()

    guest = await world.person("Anna")

    rules, help_text = [await party.say(guest, command) for command in ("/rules", "/help")]
    await world.tap(guest, rules, "Details")

    assert "seven rounds" in rules.text and "flipper" not in rules.text
    assert "I secretly flip" in world.last(rules.chat).text
    assert "A party is on" in help_text.text and "/pause" not in help_text.text


async def test_during_a_puzzle_they_are_the_puzzles(world):
    solver = await Solver(world, await world.person("Anna")).begin()

    await solver.say("/rules")

    rules = saying(world, solver.chat, "How to play").text
    assert "five rounds alone, from 0 points" in rules and "2 points" not in rules
