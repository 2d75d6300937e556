"""A group chooses its board, and every kind of game is played on it."""

import pytest

from bot.game.board import Size
from tests.support.party import Party
from tests.support.polyglot import choose
from tests.support.table import Table, labels_of

EVERY_SIZE = pytest.mark.parametrize("size", Size, ids=lambda size: size.name)
BALLOTS = {
    Size.SMALL: ["Heart Star Circle", "Blue Red Yellow"],
    Size.CLASSIC: ["Heart Star", "Circle Square", "Blue Red", "Yellow Green"],
    Size.LARGE: ["Heart Star Circle", "Square Moon", "Blue Red Yellow", "Green Purple"],
}


def last_tile(size):
    return size.tile_name(size.tiles[-1])


async def gather(world, size, kind=Table, players=2):
    table = await kind.gather(world, players)
    await choose(table, size.name.title(), "10 points")
    return table


@pytest.mark.real_pictures
@EVERY_SIZE
async def test_a_round_shows_and_tells_of_the_chosen_board(world, size):
    table = await (await gather(world, size)).start()
    racer, tile = table.players[1], last_tile(size)

    hidden = await table.to_race(tile)
    assert table.screen.labels == [*map(size.tile_name, size.tiles), "Pass"]
    assert [len(row) for row in table.screen.buttons] == [size] * size + [1]
    await table.press(racer, tile)
    rows = [" ".join(b.text.split()[-1] for b in row) for row in table.screen.buttons]
    assert rows == [*BALLOTS[size], "private"]
    cookie = size.cookies[-1]
    assert f"{cookie.colour} {cookie.shape}" in (await table.press(racer, *labels_of(cookie))).text
    await table.press(racer, *labels_of(hidden))
    await world.wait(3)

    assert await table.scores() == [2, 6]
    reveal = world.watcher.scene(table.screen)
    assert reveal.hidden_label == f"Under {tile}"
    assert reveal.hidden_name == f"{hidden.colour} {hidden.shape}"
    assert reveal.legend == size.colours


async def test_a_new_size_waits_for_the_next_game(world):
    table = await (await gather(world, Size.SMALL)).start()

    assert "✓ Large" in (await choose(table, "Large")).labels

    await table.play_out(table.players[1])
    await table.start()
    assert [game["size"] for game in await world.export()] == [3]
    assert len(world.watcher.faces(table.screen)) == 25


async def test_a_button_of_a_larger_board_is_refused(world):
    table = await (await gather(world, Size.SMALL)).start()
    racer = table.players[1]

    async def forge(label, code):
        data = table.screen.button(label).data.rpartition(":")[0]
        return await world.tap_data(racer, table.screen, f"{data}:{code}")

    await table.to_race()
    before = await table.game()
    assert (await forge("A1", "E5")).text and await table.game() == before
    await table.press(racer, "Pass")
    before = await table.game()
    assert (await forge("Heart", "moon")).text and await table.game() == before


@pytest.mark.slow
@EVERY_SIZE
@pytest.mark.parametrize("command", ["/play", "/longgame"])
async def test_a_whole_game_is_rated_and_exported(world, size, command):
    table = await (await gather(world, size)).start(command)
    winner = table.players[1]

    await (table.play_out if command == "/play" else table.play_long_out)(winner)

    (game,) = await world.export()
    assert (game["size"], game["family"], game["winners"]) == (size, False, [winner.id])
    ratings = await world.sql("SELECT rating FROM results ORDER BY place")
    assert ratings[0][0] > 1000 > ratings[1][0]


@pytest.mark.slow
@EVERY_SIZE
async def test_a_whole_party_is_played(world, size):
    party = await (await gather(world, size, Party, 3)).start()
    best, *others = party.players

    await party.play_out(finders=[best], namers=[best], wrong=others)

    (game,) = await world.export(every_mode=True)
    assert (game["size"], len(game["rounds"]), game["winners"]) == (size, 7, [best.id])


@pytest.mark.slow
@EVERY_SIZE
async def test_a_computer_plays_to_a_win(world, size):
    table = await gather(world, size, players=1)
    (person,) = table.players
    await table.open()
    await table.press(person, "Add computer", "Start")

    while (await table.game()).outcome is None:
        for label in ("Ready", "Pass"):
            if table.screen and any(label in shown for shown in table.screen.labels):
                await table.press(person, label)
        await world.wait(10)
    await world.wait(60)

    (game,) = await world.export()
    votes = [vote for played in game["rounds"] for vote in played["votes"]]
    assert game["size"] == size and game["winners"][0] < 0
    assert votes and all(v["shape"] in size.shapes and v["colour"] in size.colours for v in votes)
