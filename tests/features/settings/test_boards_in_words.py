"""Boards as text. The watcher checks in every test that such words match their picture."""

import asyncio
from random import Random

import pytest

from bot.art.scenes import RevealScene
from bot.chat.content import Content, fits_caption
from bot.chat.screens.spoken import with_board
from bot.chat.wording import LANGUAGES, words_in
from bot.game.board import Size, deal
from bot.game.state import Pointing
from tests.features.duel.steps import Duellist
from tests.features.scoreboards.reading import figures
from tests.features.table.long.steps import long_game
from tests.support.listening import listener
from tests.support.table import Table, labels_of
from tests.support.watcher import IN_WORDS, by_name, game_of, tiles_in_words
from tests.support.world import HOUR


def boards_in_words(chat):
    return [tiles for message in chat.messages if (tiles := tiles_in_words(message))]


async def practice(world):
    iwona = await listener(world)
    table = Table(world, world.tg.private(iwona), [iwona])
    await world.tap(iwona, await table.say(iwona, "/play"), "Easy")
    table.id = game_of(world.last(table.group))
    return table, iwona


async def test_the_switch_goes_on_and_off(world):
    iwona = await world.person("Iwona")
    menu = await world.whisper(iwona, "/settings")
    assert "for a screen reader: off" in menu.text

    await world.tap(iwona, menu, "Boards in words")
    assert "✓ Boards in words" in menu.labels and "each board also comes as text" in menu.text
    await world.tap(iwona, menu, "Boards in words")
    await world.tap(iwona, await world.whisper(iwona, "/play"), "Easy")

    assert "✓ Boards in words" not in menu.labels
    assert world.watcher.faces(world.last(menu.chat)) and boards_in_words(menu.chat) == []


async def test_a_round_of_practice_can_be_won_from_the_words_alone(world):
    table, iwona = await practice(world)
    (before,) = boards_in_words(table.group)
    assert table.screen.text.partition(IN_WORDS)[2].split("\n")[2].startswith("A2 ")

    await table.press(iwona, "Ready")
    assert boards_in_words(table.group) == []
    await world.until(lambda: world.showing(table.group, "Pass"))
    (after,) = boards_in_words(table.group)
    (tile,) = (tile for tile in before if before[tile] != after[tile])
    assert (await table.game()).clock.length == 80_000
    await table.press(iwona, tile)
    await world.until(lambda: world.showing(table.group, "Heart"))
    assert boards_in_words(table.group) == [after] and "Under" not in table.screen.text
    await table.press(iwona, *map(str.title, before[tile]))
    await world.until(lambda: world.showing(table.group, "Ready"))

    assert (await table.scores())[0] == 6
    assert "Under {}: {} {}.".format(tile, *before[tile]) in table.screen.text
    await table.say(iwona, "/stop")
    assert figures(await table.say(iwona, "/me text"))["Fastest find"] == "–"


@pytest.mark.parametrize("mode", ["puzzle", "large duel"])
async def test_a_round_alone_leaves_three_seconds_to_hear_each_tile(world, mode):
    iwona = Duellist(world, await listener(world))
    await (iwona.begin() if mode == "puzzle" else iwona.challenge("Large"))
    (before,) = boards_in_words(iwona.chat)
    await world.jump(3 * len(before))

    await iwona.press("Ready")
    assert boards_in_words(iwona.chat) == []
    await world.jump(3)
    (after,) = boards_in_words(iwona.chat)
    (tile,) = (tile for tile in before if before[tile] != after[tile])
    await world.jump(3 * len(before))
    await iwona.press(tile)
    await world.jump(3 * len(before))
    await iwona.press(*map(str.title, before[tile]))
    await world.jump(2)

    assert "Your score: 4" in iwona.screen.text and boards_in_words(iwona.chat) == [after]


async def test_words_arrive_only_by_an_edit_so_no_notification_has_them(world):
    table = await long_game(world, ["Krysia", await listener(world)])
    await table.play_long_round(table.players[1])

    def carry_words(method):
        calls = [call for call in world.tg.calls if call.method.startswith(method)]
        return [call for call in calls if IN_WORDS in str(call.params)]

    assert carry_words("send") == [] != carry_words("edit")
    assert {call.message.chat for call in carry_words("edit")} == {
        world.tg.private(table.players[1])
    }


async def test_a_live_flipper_hears_the_board_until_it_is_flipped(world):
    krysia = await listener(world, "Krysia")
    table = await (await Table.gather(world, [krysia, "Iwona"])).start()
    await table.all_ready()
    own = world.tg.private(krysia)
    assert boards_in_words(own) == [by_name((await table.game()).tiles.up)]

    await table.flip()
    await world.wait(3)

    assert boards_in_words(own) == [] == boards_in_words(table.group)


async def test_a_ballot_names_only_the_tile_that_is_not_under_a_napkin(world):
    iwona = await listener(world)
    table = await long_game(world, ["Krysia", iwona])
    await table.flip("B3")

    await table.visit(iwona, "A1", 1)

    (heard,) = boards_in_words(world.tg.private(iwona))
    assert list(heard) == ["B3"] and "The other tiles are covered." in table.private(iwona).text


async def test_a_visit_is_long_enough_to_listen_but_wins_no_race(world):
    iwona = await listener(world)
    table = await Table.gather(world, [iwona, "Krysia", "Michał"])
    await table.open("/longgame")
    await table.press(table.players[1], "I'm the youngest", "Start")
    hidden = await table.flip("B3")
    await table.press_private(iwona, "Take my turn")
    await world.wait(119)
    await table.press_private(iwona, "Ready")
    await world.wait(3)
    assert (await table.game()).mode_state.visits[0].wait.length == 120_000

    await table.press_private(iwona, "B3", *labels_of(hidden))
    await table.visit(table.players[2], "B3", 29, labels_of(hidden))
    await world.wait(2)

    plays = (await table.game()).last.plays
    assert [play.pointing for play in plays] == [Pointing.BEATEN, Pointing.FOUND]


async def test_switching_on_in_a_long_game_brings_the_words_but_no_more_time(world):
    table = await long_game(world, 2)
    iwona = table.players[1]
    await table.flip()
    await world.tap(iwona, await world.whisper(iwona, "/settings"), "Boards in words")

    await table.press_private(iwona, "Take my turn")

    assert len(tiles_in_words(table.private(iwona))) == 16
    assert (await table.game()).mode_state.visits[1].wait.length == 30_000


@pytest.mark.slow
async def test_a_late_edit_brings_no_words_into_a_message_that_is_too_old_to_delete(world):
    iwona = await listener(world)
    table = await long_game(world, ["Krysia", iwona, "Michał"], wait="3 days")
    await table.flip("B3")
    await table.visit(iwona, "B3", 1, ["Heart"])
    await world.wait(49 * HOUR)
    old, before = table.private(iwona), len(world.tg.calls)
    late = world.tg.fail("editMessageCaption", iwona.id, status=200, hold=asyncio.Event())

    await table.press_private(iwona, "Blue")
    await world.wait(30)
    await table.press_private(iwona, "Red")
    await world.wait(30)
    assert late.hits == 1
    late.hold.set()
    await world.wait(1)

    edits = [call for call in world.tg.calls[before:] if call.message is old]
    assert edits and not any(IN_WORDS in str(call.params) for call in edits)
    assert tiles_in_words(old) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_large_board_is_whole_beside_any_caption(language):
    words, size = words_in(language), Size.LARGE
    names = {it: words.text("cookie", shape=it.shape, colour=it.colour) for it in size.cookies}
    # A board shows each cookie twice at most.
    longest = sorted(size.cookies * 2, key=lambda cookie: -len(names[cookie]))[:25]
    faces = deal(size, Random(1)).up, tuple(longest)
    ask, ledger = "<b>Ready?</b> " + "a" * 250, "<i>" + "b" * 700 + "</i>"

    for up in faces:
        scene = RevealScene("", up, (), 7, up[0], "", "", (), 16)
        text = with_board(Content(f"{ledger}\n\n{ask}", (), scene), words).text

        assert fits_caption(text) and ask in text and "bbb" not in text
        assert all(size.tile_name(tile) in text for tile in size.tiles)
