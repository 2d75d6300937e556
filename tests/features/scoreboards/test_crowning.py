"""What an announcement of the month's champion is made from."""

import pytest

from bot.chat.notices import Notice, post
from bot.chat.wording import words_in
from bot.features.scoreboards.handlers.podiums import all_boards, podium
from bot.features.scoreboards.screens import announcement
from tests.features.scoreboards.quick import HALF, NOTHING, PERFECT, QuickGame, in_the_bot, win
from tests.support.table import Table

JANUARY = "2027-01"


async def podiums_of(work, table, month=JANUARY):
    every = [await podium(work, table.group.id, board, month) for board in all_boards()]
    return [it for it in every if it.crowns]


async def announce(table, language="en", month=JANUARY):
    async def use_case(work):
        podiums = await podiums_of(work, table, month)
        content = announcement(words_in(language), table.group.title, podiums)
        await post(work, table.group.id, Notice(content))

    await in_the_bot(table.world, use_case)
    return table.world.last(table.group)


@pytest.mark.slow
@pytest.mark.real_pictures
@pytest.mark.both_databases
async def test_a_single_crown_comes_with_its_figures_and_runners_up(world):
    table = await Table.gather(world, ["Krysia", "<b>Iwona", "Michał"])
    await QuickGame(table).repeat(NOTHING, PERFECT, HALF).store(announce=False)

    message = await announce(table)

    assert message.text.split("\n\n")[:2] == [
        "🏆 January 2027 · Kitchen",
        "👑 <b>Iwona takes the crown for live games!\n4 points · 1 win\n2. Michał: 1 · 0 wins",
    ]
    scene = world.watcher.scene(message)
    assert [badge.name for badge in scene.champions] == ["<b>Iwona"]
    assert [figure.value for figure in scene.figures] == ["4", "1", "1"]
    assert [(row.player.name, row.figures) for row in scene.runners_up] == [("Michał", ("1",))]


@pytest.mark.parametrize(("language", "rest"), [("en", "and 2 more"), ("pl", "i jeszcze 2")])
async def test_a_crown_that_many_share_names_four_and_counts_the_rest(world, language, rest):
    table = await Table.gather(world, [letter + "🍪" * 30 for letter in "ABCDEFGHIJKL"])
    for first in range(0, 12, 2):
        await win(table, table.players[first], table.players[first : first + 2])

    message = await announce(table, language)

    assert rest in message.text and len(world.watcher.scene(message).champions) == 4
