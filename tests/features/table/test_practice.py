"""A game against the computer in the private chat."""

import pytest

from bot.game.board import Size
from bot.game.state import Level, Phase
from tests.features.scoreboards.reading import figures
from tests.support.polyglot import PolyglotTable
from tests.support.table import labels_of
from tests.support.world import DAY


async def practise(world, language="en"):
    user = await world.person("Ola", language_code=language)
    table = PolyglotTable(world, world.tg.private(user), [user])
    await world.tap(user, world.last(table.group), table.words.text("button-practise"))
    table.id = world.last(table.group).buttons[0][0].data.split(":")[1]
    return table


async def play_perfectly(table):
    """Returns each round's captions."""
    (user,), captions = table.players, {}
    while (game := await table.game()).phase is not Phase.ENDED:
        captions.setdefault(max(1, game.round), {})[game.phase] = table.world.last(table.group).text
        racing = game.flipper != 0
        if game.phase in (Phase.STUDY, Phase.REVEAL):
            await table.press(user, "Ready")
        elif game.phase is Phase.FLIP and not racing and game.flipped is None:
            await table.press(user, "B3")
        elif game.phase is Phase.POINT and racing and not game.turns[0].acted:
            await table.press(user, Size.CLASSIC.tile_name(game.flipped))
        elif game.phase is Phase.VOTE and racing and not game.turns[0].voted:
            await table.press(user, *labels_of(game.tiles.down[game.flipped]))
        else:
            await table.world.wait(1)
    return captions


async def test_a_newcomer_is_looking_at_a_board_after_two_taps(world):
    user = world.tg.add_user("Ola")

    welcome = await world.whisper(user, "/start")
    await world.tap(user, welcome, "Practise now")

    assert "startgroup" in welcome.button("Add to a group").url
    board = world.last(world.tg.private(user))
    assert len(world.watcher.faces(board)) == 16 and "Computer (easy)" in board.text


@pytest.mark.parametrize("language", ["en", "pl"])
async def test_practice_has_hints_in_its_first_round_and_is_played_to_its_end(world, language):
    table = await practise(world, language)

    first, *later = (await play_perfectly(table)).values()

    assert sum("💡" in caption for caption in first.values()) == 4
    assert later and not any("💡" in caption for one in later for caption in one.values())
    assert table.words.text("picture-winner", count=1, name="Ola") == (
        world.watcher.scene(table.screen).title
    )
    assert world.watcher.boards_in(table.group) == []


async def test_a_win_is_recorded_and_the_next_computer_is_stronger(world):
    table = await practise(world)
    (user,) = table.players
    await play_perfectly(table)

    await table.press(user, "Play again")

    assert f"Computer ({Level.NORMAL})" in world.last(table.group).text
    me = await world.whisper(user, "/me text")
    assert "Practice" in me.text and figures(me)["Wins"] == "1"


async def test_practising_again_shows_the_game_that_is_on(world):
    table = await practise(world)
    (user,) = table.players

    await world.tap(user, await world.whisper(user, "/start"), "Practise now")

    assert world.watcher.boards_in(table.group) == [world.last(table.group)] == [table.screen]
    assert await world.sql("SELECT id FROM games") == [(table.id,)]


@pytest.mark.parametrize("command", ["/stop", "/leave"])
async def test_practice_can_be_given_up(world, command):
    table = await practise(world)

    await table.say(table.players[0], command)

    assert (await table.game()).phase is Phase.ENDED
    assert "Play again" in table.screen.labels and world.watcher.boards_in(table.group) == []


async def test_an_abandoned_practice_ends_by_itself(world):
    table = await practise(world)

    await world.wait(DAY - 1)
    assert (await table.game()).phase is Phase.STUDY
    await world.wait(1)

    assert "after waiting a day for you" in table.screen.text
    assert (await table.game()).phase is Phase.ENDED
    assert "Play again" in table.screen.labels


async def test_practice_follows_a_change_of_language(world):
    table = await practise(world)
    (user,) = table.players
    board = table.screen
    ready = board.button("Ready").data

    menu = await world.whisper(user, "/settings")
    for label in ("🌐 English", "Polski"):
        await world.tap(user, menu, label)
    await world.tap_data(user, board, ready)

    assert "zamykamy oczy" in world.last(table.group).text
