"""With an allow-list, a private chat is for the members of a listed group."""

import pytest

from tests.features.scoreboards.reading import tables_holding
from tests.support.puzzle import PLAY
from tests.support.table import Table
from tests.support.world import MINUTE


async def listed_group(world, players, **options):
    table = await Table.gather(world, players, **options)
    await world.restart(allowed_chats=frozenset({table.group.id, -5, 1}))
    return table, (await table.say(table.players[0], "/daily")).button(PLAY).url


async def is_let_in(world, user):
    return "This bot is private" not in (await world.whisper(user, "/play")).text


@pytest.mark.parametrize("who", ["banned", "a stranger", "a stranger of whom Telegram won't say"])
async def test_a_link_takes_no_outsider_past_it(world, who):
    table, link = await listed_group(world, 1)
    olek = world.tg.add_user("Olek")
    if who == "banned":
        world.tg.join(olek, table.group)
        world.tg.ban(olek, table.group)
    elif who != "a stranger":
        world.tg.fail("getChatMember", times=None)

    await world.follow(olek, link)

    assert not await is_let_in(world, olek)
    assert await tables_holding(world, "Olek") == set()
    assert await world.sql("SELECT * FROM members WHERE user_id = :id", id=olek.id) == []


@pytest.mark.parametrize("announced", [True, False])
async def test_a_ban_shuts_the_private_chat_and_coming_back_opens_it(world, announced):
    table, link = await listed_group(world, 2)
    iwona = table.players[1]
    await world.follow(iwona, link)
    assert await is_let_in(world, iwona)

    (world.tg.ban if announced else world.tg.remove_unannounced)(iwona, table.group)
    await world.wait(1 if announced else 6 * MINUTE)
    assert not await is_let_in(world, iwona)
    await world.follow(iwona, link)
    assert not await is_let_in(world, iwona)

    world.tg.join(iwona, table.group)
    await world.settle()
    assert await is_let_in(world, iwona)


@pytest.mark.both_databases
async def test_an_earlier_user_keeps_access_only_while_in_a_listed_group(world):
    outsider = await world.person("Olek")
    table, _ = await listed_group(world, 2, supergroup=False)
    world.tg.upgrade(table.group)
    await world.settle()

    assert await is_let_in(world, table.players[1]) and not await is_let_in(world, outsider)

    calls = len(world.tg.calls)
    assert await is_let_in(world, table.players[1])
    assert "getChatMember" not in [call.method for call in world.tg.calls[calls:]]


async def test_if_telegram_will_not_say_they_keep_access(world):
    table, _ = await listed_group(world, 2)
    await world.wait(6 * MINUTE)
    world.tg.fail("getChatMember", times=None)

    assert [await is_let_in(world, user) for user in table.players] == [True, True]


async def test_somebody_who_is_shut_out_can_still_erase_themselves(world):
    table, _ = await listed_group(world, 2)
    iwona = table.players[1]
    world.tg.ban(iwona, table.group)
    await world.settle()
    assert not await is_let_in(world, iwona)

    await world.tap(iwona, await world.whisper(iwona, "/forgetme"), "Yes, erase me")

    assert await tables_holding(world, str(iwona.id), "Iwona") == set()
