"""What an announcement of the month's champion is made from."""

import pytest

from bot.chat.notices import Notice, post
from bot.chat.wording import words_in
from bot.features.scoreboards.screens import announcement
from bot.features.scoreboards.usecases import champions
from tests.features.scoreboards.quick import HALF, NOTHING, PERFECT, QuickGame, in_the_bot, win
from tests.support.table import Table
from tests.support.world import DAY

JANUARY = "2027-01"


async def announce(table, language="en", month=JANUARY):
    async def use_case(work):
        podiums = await champions.podiums(work, table.group.id, month)
        content = announcement(words_in(language), table.group.title, podiums)
        await post(work, table.group.id, Notice(content))

    await in_the_bot(table.world, use_case)
    return table.world.last(table.group)


@pytest.mark.both_databases
async def test_the_groups_that_played_in_a_month_are_listed_once_each_in_pages(world):
    *played, later = [await Table.gather(world, 2, f"Group {number}") for number in range(4)]
    for table in played:
        await win(table, table.players[0])
    await win(played[0], played[0].players[0], mode="long")
    user = later.players[0]
    await win(Table(world, world.tg.private(user), later.players), user)
    await world.restart(down_for=31 * DAY)
    await win(later, user)

    def page(after):
        return in_the_bot(world, lambda w: champions.groups_that_played(w, JANUARY, after, 2))

    ids = sorted(table.group.id for table in played)
    assert [await page(after) for after in (None, ids[1], ids[2])] == [ids[:2], ids[2:], []]
    assert await in_the_bot(world, lambda w: champions.podiums(w, later.group.id, JANUARY)) == []


@pytest.mark.slow
@pytest.mark.real_pictures
@pytest.mark.both_databases
async def test_one_announcement_has_the_champions_of_both_boards_and_the_runners_up(world):
    table = await Table.gather(world, ["Krysia", "<b>Iwona", "Michał"])
    await QuickGame(table).repeat(NOTHING, PERFECT, HALF).store(announce=False)
    await win(table, table.players[0], mode="long")

    message = await announce(table)

    assert message.text.split("\n\n")[:3] == [
        "🏆 January 2027 · Kitchen",
        "👑 <b>Iwona takes the crown for live games!\n4 points · 1 win\n2. Michał: 1 · 0 wins",
        "👑 Krysia takes the crown for long games!\n4 points · 1 win",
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
