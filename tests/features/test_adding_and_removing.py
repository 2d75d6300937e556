"""A feature goes in and comes out through its registration alone."""

from importlib import import_module
from pathlib import Path

import pytest

import bot.features
from bot.chat.handlers.feature import INSTALLED, Feature
from bot.chat.handlers.install import install
from bot.chat.handlers.opening import opens
from bot.chat.handlers.routes import CommandRoute, routes_of
from bot.features import NAMES
from bot.game.board import Size
from tests.features import example
from tests.support.table import Table


@pytest.mark.both_databases
async def test_the_example_is_opened_stored_shown_restarted_and_erased(world, add_feature):
    add_feature(example.FEATURE)
    table = await Table.gather(world, 2)
    krysia, iwona = table.players

    assert (await table.say(krysia, "/snap")).text == "Snap! Study the board."
    await world.wait(21)
    race = world.last(table.group)
    assert race.labels == ["A1", "B1", "C1", "A2", "B2", "C2", "A3", "B3", "C3"]
    table.id = race.button("A1").data.split(":")[1]
    right = Size.SMALL.tile_name((await table.game()).flipped)
    for player in table.players:
        assert (await world.tap(player, race, right)).text == "Snap!"

    await world.kill()
    await world.start()
    assert (await table.game()).mode_state.finders == (krysia.id, iwona.id)
    assert race.text.endswith("Found by 2.")

    await world.tap(iwona, await world.whisper(iwona, "/forgetme"), "Yes, erase me")
    ((state,),) = await world.sql("SELECT state FROM games")
    assert str(krysia.id) in state and str(iwona.id) not in state
    assert race.text.endswith("Found by 1.")

    await world.wait(15)
    assert world.last(table.group).text == "Snap is over."


@pytest.mark.parametrize("left_out", NAMES)
@pytest.mark.slow
async def test_the_rest_runs_without_any_one_feature(world, add_feature, left_out):
    install(import_module(f"bot.features.{name}").FEATURE for name in NAMES if name != left_out)
    await world.restart()
    table = await Table.gather(world, 2)
    admin, commands = table.players[0], routes_of(CommandRoute)

    for command in commands:
        await table.say(admin, f"/{command}")
        before = len(world.tg.calls)
        await world.whisper(admin, f"/{command}")
        assert len(world.tg.calls) > before, command
    await world.tap_data(admin, world.last(table.group), "m:plan")

    assert len(commands) == sum(
        isinstance(route, CommandRoute) for it in INSTALLED for route in it.routes
    )


def test_two_features_cannot_take_one_name(add_feature):
    with pytest.raises(ValueError, match="two features have a CommandRoute called play"):
        add_feature(Feature(routes=[opens("play", 1, example.SNAP)]))


def test_every_folder_is_in_the_list():
    folders = Path(bot.features.__file__).parent.glob("*/__init__.py")

    assert sorted(path.parent.name for path in folders) == sorted(NAMES)
