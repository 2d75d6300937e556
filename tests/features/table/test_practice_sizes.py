"""Choosing the board that one practises on."""

import pytest

from bot.game.board import Size
from tests.features.table.test_practice import practise
from tests.support.watcher import game_of


@pytest.mark.parametrize(("label", "tiles"), [(None, 16), ("Small", 9), ("Large", 25)])
async def test_a_level_starts_the_game_on_the_ticked_size(world, label, tiles):
    ola = await world.person("Ola")
    chooser = await world.whisper(ola, "/play")
    if label is not None:
        await world.tap(ola, chooser, label)
    assert [it for it in chooser.labels if "✓" in it] == [f"✓ {label or 'Classic'}"]

    await world.tap(ola, chooser, "Hard")

    assert len(world.watcher.faces(world.last(chooser.chat))) == tiles


async def test_play_again_keeps_the_size_and_a_made_up_one_is_refused(world):
    ola = await world.person("Ola")
    chooser = await world.whisper(ola, "/play")
    refusal = await world.tap_data(ola, chooser, "m:practise:easy:6")
    assert refusal.text and world.last(chooser.chat) is chooser
    await world.tap_data(ola, chooser, "m:practise:easy:3")
    await world.whisper(ola, "/stop")

    await world.tap(ola, world.showing(chooser.chat, "Play again"), "Play again")

    assert (await world.stored(game_of(world.last(chooser.chat)))).game.size is Size.SMALL


@pytest.mark.parametrize("has_played", [False, True])
async def test_only_somebody_who_has_never_played_is_a_newcomer(world, has_played):
    table = await practise(world)
    await table.say(table.players[0], "/stop")
    await world.sql("UPDATE people SET has_played = :it", it=has_played)

    await world.tap(table.players[0], await table.say(table.players[0], "/play"), "Easy")

    game = (await world.stored(game_of(world.last(table.group)))).game
    assert game.players[0].newcomer is not has_played
