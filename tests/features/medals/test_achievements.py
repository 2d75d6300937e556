"""Achievements that any feature awards, shown with those that were earned at a table."""

import pytest

from bot.chat.content import Content
from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import CommandRoute, Menu
from bot.chat.screens.achievements import announcement
from bot.service.records import achievements
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import rebuilt, tables_holding
from tests.support.table import Table


async def reward(context):
    new = await achievements.award(context.work, context.person.user_id, ["slow-bake"])
    await context.send(Content(announcement(context.words, new) or "Nothing new"))


@pytest.fixture
def generous(add_feature):
    add_feature(Feature(routes=[CommandRoute("reward", Menu.BOTH, 1, reward, reward)]))


def earned(world, message):
    return {medal.name for medal in world.watcher.scene(message).medals if medal.earned}


@pytest.mark.both_databases
async def test_one_is_announced_once_shown_in_every_chat_and_erased(world, generous):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    await win(table, iwona)

    assert (await world.whisper(krysia, "/reward")).text == "🏅 New achievement: Slow bake"
    assert (await world.whisper(krysia, "/reward")).text == "Nothing new"
    await rebuilt(world, table.group)

    me = await table.say(krysia, "/me text")
    assert earned(world, me) == {"First bite", "Slow bake"}
    await world.tap(krysia, me, "Achievements")
    assert earned(world, me) == {"First bite", "Slow bake"}
    assert "🏅 First bite: finish a game.\n🔒 Smart cookie: win a game." in me.text
    assert "Slow bake" not in earned(world, await table.say(iwona, "/me text"))

    await world.tap(krysia, await world.whisper(krysia, "/forgetme"), "Yes, erase me")
    assert await tables_holding(world, str(krysia.id)) == set()


async def test_one_that_no_feature_registered_is_refused():
    with pytest.raises(ValueError, match="no feature has registered"):
        await achievements.award(None, 1, ["typo"])


def test_no_two_features_register_the_same_name():
    names = achievements.registered()

    assert len(set(names)) == len(names) >= 12
