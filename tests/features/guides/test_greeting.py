"""The first things that a group or a person sees, which need no command."""

import pytest

from bot.chat.handlers.feature import Feature
from bot.chat.handlers.routes import CommandRoute, Menu, commands_in
from tests.support.table import Table


async def greeted(world, photos=True):
    admin, member = world.tg.add_user("Krysia"), world.tg.add_user("Iwona")
    group = world.tg.add_group("Kitchen", members=[admin, member], admins=[admin], with_bot=False)
    world.tg.allow_photos(group, photos)
    world.tg.add_bot(group, admin)
    await world.settle()
    (greeting,) = world.posts(group)
    return Table(world, group, [admin, member]), greeting


async def test_the_greetings_buttons_open_games_again_and_again(world):
    table, greeting = await greeted(world)
    admin, member = table.players
    assert greeting.picture and len(greeting.text.split()) <= 25

    await world.tap(member, greeting, "Game for 2 to 8")
    assert "Iwona" in world.showing(table.group, "Join").text
    refused = await world.tap(member, greeting, "Party for everyone")
    assert refused.show_alert and "A lobby is open" in refused.text
    await table.say(admin, "/stop")
    await world.tap(member, greeting, "Party for everyone")

    assert await world.sql("SELECT mode FROM games WHERE running") == [("party",)]


async def test_only_an_admins_tap_opens_a_game_where_that_is_the_rule(world):
    table, greeting = await greeted(world)
    admin, member = table.players
    await world.sql("UPDATE groups SET admins_open = TRUE")

    assert "only admins" in (await world.tap(member, greeting, "Game for 2 to 8")).text
    await world.tap(admin, greeting, "Game for 2 to 8")

    assert "Krysia" in world.showing(table.group, "Join").text


async def test_a_button_runs_only_an_offered_command_in_an_allowed_group(world):
    table, greeting = await greeted(world)
    admin = table.players[0]

    await world.tap_data(admin, greeting, "m:command:longgame")
    await world.restart(allowed_chats=frozenset({-5}))
    assert "private" in (await world.tap(admin, greeting, "Party for everyone")).text

    assert await world.sql("SELECT id FROM games") == []


async def test_without_photos_it_is_text_and_help_has_the_same_buttons(world):
    table, greeting = await greeted(world, photos=False)

    assert greeting.picture is None and "Cookieflip" in greeting.text
    assert (await table.say(table.players[0], "/help")).labels == greeting.labels != []


async def test_help_lists_whatever_is_installed(world, add_feature):
    async def nothing(_):
        pass

    add_feature(Feature(routes=[CommandRoute("snack", Menu.BOTH, 99, nothing, offered=True)]))
    table = await Table.gather(world, 1)
    (user,) = table.players

    for menu, chat in ((Menu.GROUP, table.group), (Menu.PRIVATE, world.tg.private(user))):
        text = (await world.say(user, chat, "/help")).text
        listed = [line.split()[0][1:] for line in text.splitlines() if line.startswith("/")]
        assert listed == [name for name in commands_in(menu) if name not in ("start", "help")]
        assert listed[-1] == "snack"


@pytest.mark.parametrize("supergroup", [True, False])
async def test_whoever_comes_from_a_lobby_is_sent_straight_back(world, supergroup):
    table = await Table.gather(world, 1, supergroup=supergroup)
    lobby, newcomer = await table.open(), world.tg.add_user("Zosia")

    await world.follow(newcomer, (await world.tap(newcomer, lobby, "Join")).url)

    (reply,) = world.posts(world.tg.private(newcomer))
    assert len(" ".join([reply.text, *reply.labels]).split()) <= 15
    if supergroup:
        assert reply.button("Back to Kitchen").url.endswith(f"/{lobby.id}")
    else:
        assert "go back to Kitchen" in reply.text
