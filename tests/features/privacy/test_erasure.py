"""/privacy and /forgetme."""

import json

import pytest

from bot.game.state import Phase
from bot.playground.wire import user_json
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import figures, leaders, rebuilt, rows, tables_holding
from tests.support.table import Table
from tests.support.world import DAY

NAME = "Żaneta"


def traces(user):
    """Stored updates spell a name with escapes."""
    return str(user.id), user.first_name, json.dumps(user.first_name)[-6:-1], "zaneta_k"


async def gather(world, others=("Iwona", "Michał"), **options):
    user = await world.person(NAME, username="zaneta_k")
    return user, await Table.gather(world, [user, *others], **options)


async def forget(world, user, chat=None):
    question = await world.say(user, chat or world.tg.private(user), "/forgetme")
    await world.tap(user, question, "Yes, erase me")
    return question


async def test_privacy_says_what_is_stored_and_how_to_erase_it(world):
    user, table = await gather(world)

    for reply in (await table.say(user, "/privacy"), await world.whisper(user, "/privacy")):
        assert all(word in reply.text for word in ("id", "name", "games", "/forgetme"))


async def test_nothing_is_stored_of_chatter_or_of_onlookers(world):
    _, table = await gather(world)
    onlooker = world.tg.add_user("Onlooker")
    world.tg.set_bot_status(table.group, "administrator", table.players[0])
    await table.say(onlooker, "/top text")
    await table.start()

    await table.say(onlooker, "a secret recipe")
    await table.press(onlooker, "Ready")

    assert await tables_holding(world, str(onlooker.id), "Onlooker", "recipe") == set()


async def test_nothing_is_erased_without_the_askers_own_confirmation(world):
    user, table = await gather(world)
    await win(table, user)
    before = await rows(world, ["people", "careers", "games"])
    question = await table.say(user, "/forgetme")

    tap = await world.tap(table.players[1], question, "Yes, erase me")
    await world.tap(user, question, "Cancel")

    assert "somebody else" in tap.text
    assert (question.text, question.buttons) == ("Nothing was erased.", [])
    assert await rows(world, ["people", "careers", "games"]) == before


@pytest.mark.parametrize("in_the_group", [False, True])
@pytest.mark.both_databases
async def test_no_table_keeps_an_erased_persons_id_or_name(world, in_the_group):
    user, table = await gather(world)
    office = await Table.gather(world, [user, "Olek"], "Office")
    await win(table, user, announce=True)
    await win(office, user)
    await world.tap(user, await world.whisper(user, "/start"), "Practise now")
    await table.start("/longgame")
    await office.open()
    assert await tables_holding(world, *traces(user)) >= {"people", "games", "seats", "rivals"}

    answer = await forget(world, user, table.group if in_the_group else None)

    assert "I no longer know who you are" in answer.text
    assert await tables_holding(world, *traces(user)) == set()
    await world.wait(15 * 60)
    assert await tables_holding(world, *traces(user)) == set()
    assert NAME not in repr(await world.export())


@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_an_update_that_was_set_aside_is_erased_but_not_somebody_elses(world):
    user, table = await gather(world)
    for sender in (user, table.players[1]):
        world.tg.push_update({"message": {"from": user_json(sender), "text": "/play"}})
    await world.settle()
    assert "inbox" in await tables_holding(world, *traces(user))

    await forget(world, user)

    assert await tables_holding(world, *traces(user)) == set()
    assert "inbox" in await tables_holding(world, "Iwona")


@pytest.mark.parametrize(
    "command", [pytest.param("/top text", marks=pytest.mark.both_databases), "/me text", "/kick"]
)
async def test_a_reply_that_names_them_and_is_still_waiting_is_erased(world, command):
    user, table = await gather(world)
    await win(table, user)
    await table.open()
    world.tg.fail(chat_id=table.group.id, times=None)
    await table.say(table.players[1], command)
    assert "outbox" in await tables_holding(world, NAME)

    await forget(world, user)

    assert await tables_holding(world, *traces(user)) == set()


@pytest.mark.parametrize("name", ["e", "text"])
async def test_a_common_name_does_not_erase_replies_that_are_for_others(world, name):
    table = await Table.gather(world, [name, "Iwona"])
    await win(table, table.players[0])
    world.tg.fail(chat_id=table.group.id, times=None)
    await table.say(table.players[1], "/help")

    await forget(world, table.players[0])
    world.tg.clear_faults()
    await world.wait(120)

    assert any("/longgame" in post.text for post in world.posts(table.group))


@pytest.mark.both_databases
async def test_other_peoples_records_stay_whole(world):
    user, table = await gather(world)
    iwona = table.players[1]
    for winner in (user, user, iwona):
        await win(table, winner)
    await world.restart(down_for=31 * DAY)
    await world.wait(60)
    me, top = await table.say(iwona, "/me text"), await table.say(iwona, "/top text")
    champions = await table.say(iwona, "/top text")
    await world.tap(iwona, champions, "Champions")

    await forget(world, user)

    me_after, top_after = await table.say(iwona, "/me text"), await table.say(iwona, "/top text")
    renamed = {"A former player" if key == NAME else key: v for key, v in figures(me).items()}
    assert figures(me_after) == renamed
    assert world.watcher.scene(me_after) == world.watcher.scene(me)
    assert [row[1:] for row in leaders(top_after)] == [r[1:] for r in leaders(top) if r[1] != NAME]
    await world.tap(iwona, top_after, "Champions")
    assert top_after.text == champions.text.replace(NAME, "A former player")
    for game in await world.export():
        ids = [player["user_id"] for player in game["players"]]
        assert ids[0] < 0 and ids[1:] == [player.id for player in table.players[1:]]
        assert game["rounds"][0]["flipper"] == ids[0]


@pytest.mark.real_pictures
async def test_a_game_goes_on_when_its_flipper_is_erased(world):
    user, table = await gather(world)
    await table.start()
    await table.all_ready()
    assert world.watcher.boards_in(world.tg.private(user))

    await forget(world, user)
    await world.wait(3)

    assert (await table.game()).phase is Phase.POINT
    assert NAME not in table.screen.text
    assert world.watcher.boards_in(world.tg.private(user)) == []
    assert await tables_holding(world, *traces(user)) == set()


async def test_an_erased_person_comes_back_as_a_newcomer(world):
    user, table = await gather(world, ["Iwona"])
    await win(table, user)
    await forget(world, user)
    assert "no record in this group" in (await table.say(user, "/me text")).text

    await win(table, table.players[1])
    assert figures(await table.say(user, "/me text"))["Games"] == "1"
    await forget(world, user)

    assert await tables_holding(world, *traces(user)) == set()
    assert await rows(world) == await rebuilt(world, table.group)


@pytest.mark.logs_errors
async def test_a_broken_game_does_not_keep_its_players_from_being_erased(world):
    user, table = await gather(world)
    await table.start()
    await world.sql("UPDATE games SET state = replace(state, '\"study\"', '\"broken\"')")
    await world.wait(120)
    assert await world.sql("SELECT phase FROM games") == [("set_aside",)]

    answer = await forget(world, user)

    assert "I no longer know who you are" in answer.text
    assert await tables_holding(world, *traces(user)) == set()


@pytest.mark.parametrize("too_old_to_delete", [False, True])
async def test_a_practice_board_goes_with_its_player(world, too_old_to_delete):
    user = await world.person(NAME)
    chat = world.tg.private(user)
    await world.tap(user, world.last(chat), "Practise now")
    question = await world.whisper(user, "/forgetme")
    (board,) = world.watcher.boards_in(chat)
    board.date -= 3 * DAY * too_old_to_delete

    await world.tap(user, question, "Yes, erase me")

    assert world.watcher.boards_in(chat) == []
    assert board.deleted is not too_old_to_delete
    assert await tables_holding(world, *traces(user)) == set()


@pytest.mark.parametrize("in_the_group", [False, True])
async def test_cancelling_a_second_prompt_tells_the_truth_and_stores_nothing(world, in_the_group):
    user, table = await gather(world)
    await win(table, user)
    chat = table.group if in_the_group else world.tg.private(user)
    first = await world.say(user, chat, "/forgetme")
    await forget(world, user)

    await world.tap(user, first, "Cancel")

    assert "erased already" in first.text
    assert await tables_holding(world, *traces(user)) == set()
