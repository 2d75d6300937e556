"""A card and the daily board name only the group's members. A link proves nothing."""

import pytest

from bot.service.records import members
from tests.features.scoreboards.quick import in_the_bot
from tests.features.scoreboards.reading import board, tables_holding
from tests.support.puzzle import PLAY, solve
from tests.support.table import Table
from tests.support.world import DAY, MINUTE


async def with_iwona_on_a_card(world, **options):
    table = await Table.gather(world, 2, **options)
    card = await table.say(table.players[0], "/daily")
    await solve(world, table.players[1], card=card)
    await world.wait(MINUTE)
    assert "Iwona" in card.text
    return table, table.players[1], card


@pytest.mark.slow
async def test_a_link_brings_in_neither_a_banned_member_nor_a_stranger(world):
    table, iwona, card = await with_iwona_on_a_card(world)
    world.tg.ban(iwona, table.group)

    await world.follow(iwona, card.button(PLAY).url)
    await solve(world, world.tg.add_user("Olek"), card=card)
    await world.wait(MINUTE)

    assert "The ranking will appear here" in card.text
    shown = (await board(table, "Daily")).text
    assert "Iwona" not in shown and "Olek" not in shown


@pytest.mark.parametrize("banned", [True, pytest.param(False, marks=pytest.mark.slow)])
@pytest.mark.slow
async def test_whoever_went_unannounced_is_not_on_the_next_days_card(world, banned):
    table, iwona, _ = await with_iwona_on_a_card(world)
    world.tg.remove_unannounced(iwona, table.group, banned)
    await world.restart(down_for=DAY)

    await solve(world, iwona)

    assert "The ranking will appear" in (await table.say(table.players[0], "/daily")).text


@pytest.mark.slow
async def test_a_leader_who_is_banned_later_that_day_comes_off_the_card(world):
    table, iwona, card = await with_iwona_on_a_card(world)
    world.tg.remove_unannounced(iwona, table.group)
    await world.wait(10 * MINUTE)

    await solve(world, table.players[0], seconds=2)
    await world.wait(2 * MINUTE)

    assert "🥇 Krysia" in card.text and "Iwona" not in card.text


@pytest.mark.slow
@pytest.mark.parametrize("how", ["announced", "by a command", "by a link"])
async def test_whoever_comes_back_is_on_the_card_again(world, how):
    table, iwona, card = await with_iwona_on_a_card(world)
    world.tg.leave(iwona, table.group)
    await world.wait(MINUTE + 1)
    assert "Iwona" not in card.text

    table.group.members[iwona.id] = iwona
    if how == "announced":
        world.tg.join(iwona, table.group)
    elif how == "by a command":
        await table.say(iwona, "/help")
    else:
        await world.follow(iwona, card.button(PLAY).url)
    await world.wait(MINUTE + 1)

    assert "Iwona" in card.text


@pytest.mark.slow
async def test_if_telegram_will_not_say_members_stay_and_a_link_adds_nobody(world):
    table, _, card = await with_iwona_on_a_card(world)
    world.tg.fail("getChatMember", times=None, status=400)
    await world.wait(10 * MINUTE)
    writer = world.tg.add_user("Basia")

    await solve(world, world.tg.add_user("Olek"), card=card)
    await solve(world, writer, card=(card := await table.say(writer, "/daily")))
    await world.wait(2 * MINUTE)

    assert [name in card.text for name in ("Iwona", "Basia", "Olek")] == [True, True, False]


@pytest.mark.slow
@pytest.mark.both_databases
async def test_a_strike_holds_through_a_return_and_an_upgrade_until_it_is_lifted(world):
    table, iwona, card = await with_iwona_on_a_card(world, supergroup=False)

    await in_the_bot(world, lambda work: members.set_struck(work, table.group.id, iwona.id, True))
    await world.wait(MINUTE + 1)
    assert "Iwona" not in card.text

    world.tg.leave(iwona, table.group)
    world.tg.join(iwona, table.group)
    table.group = world.tg.upgrade(table.group)
    await world.settle()
    card = await table.say(iwona, "/daily")
    assert "Iwona" not in card.text
    struck = await in_the_bot(world, lambda work: members.struck_in(work, table.group.id))
    assert struck == [iwona.id]

    await in_the_bot(world, lambda work: members.set_struck(work, table.group.id, iwona.id, False))
    await world.wait(MINUTE + 1)
    assert "Iwona" in card.text


async def test_an_onlooker_who_joins_writes_and_leaves_is_not_stored(world):
    table, onlooker = await Table.gather(world, 1), world.tg.add_user("Onlooker")

    world.tg.join(onlooker, table.group)
    await table.say(onlooker, "/daily")
    world.tg.leave(onlooker, table.group)
    await world.settle()

    assert await tables_holding(world, str(onlooker.id), "Onlooker") == set()
