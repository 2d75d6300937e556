"""Gateways, raw codes, and replies or updates that lack what we never read."""

import logging

import pytest
from telegram.error import BadRequest, Forbidden

from bot.chat.telegram.errors import ErrorKind, kind_of
from bot.playground.methods import METHODS
from bot.playground.wire import chat_json, message_json, user_json
from tests.support.table import Table
from tests.support.world import MINUTE

PAGES = ["<html>Denied: /bot{token}/ in Kitchen</html>", '{{"message": "Kitchen"}}', "[]", ""]


def answer(monkeypatch, method, result):
    async def scripted(*_):
        return result

    monkeypatch.setitem(METHODS, method, scripted)


@pytest.mark.parametrize("status", [200, 400, 401, 403, 404, 409, 429, 502])
@pytest.mark.slow
async def test_a_gateways_answer_says_nothing_of_the_chat_or_the_token(world, caplog, status):
    caplog.set_level(logging.DEBUG, "bot")
    table, tg = await (await Table.gather(world, 2)).start(), world.tg
    for page in PAGES:
        for methods in ("getUpdates", "getMe", ("editMessageMedia", "sendPhoto", "deleteMessage")):
            tg.fail(methods, status=status, body=page.format(token=tg.token))

    await table.say(table.players[0], "/board")
    await world.wait(40)
    await table.play_round(table.players[1])
    assert (await table.scores())[1] == 6
    # A running bot asks who it is at most once a minute, when a command names another bot.
    for _ in PAGES:
        await world.whisper(table.players[0], "/board@another_bot")
        await world.jump(MINUTE)

    assert sum(call.description == "a gateway answered" for call in tg.calls) == 3 * len(PAGES)
    assert tg.token not in caplog.text and "Kitchen" not in caplog.text
    assert not any(record.exc_info for record in caplog.records)


async def test_at_the_start_a_gateway_is_outlasted_and_a_429_waited_out(world):
    await world.stop()
    world.tg.fail("getMe", status=404, body="<html>Not found</html>")
    world.tg.fail("getMe", retry_after=100)
    before = len(world.tg.calls)

    await world.start()

    _, refused, accepted = [call.at for call in world.tg.calls[before:] if call.method == "getMe"]
    assert accepted - refused >= 100


async def test_only_the_fields_that_we_use_are_read(world, monkeypatch):
    tg, table = world.tg, await Table.gather(world, 1)
    answer(monkeypatch, "getMe", {"id": tg.bot.id, "username": tg.bot_username})
    answer(monkeypatch, "getChatMember", {"status": "administrator"})
    await world.restart()
    change = {"chat": chat_json(table.group), "from": user_json(table.players[0])}
    members = {"old_chat_member": {"status": "member"}, "new_chat_member": {"status": "restricted"}}
    command = message_json(tg.post(table.group, table.players[0])) | {
        "text": "/settings",
        "entities": [{"type": "bot_command", "offset": 0}],
        "reply_to_message": {"poll": {}},
        "date": None,
    }

    tg.push_update({"my_chat_member": change | members})
    tg.push_update({"message": command})
    await world.settle()

    assert "Group settings" in world.last(table.group).text
    assert await world.sql("SELECT id FROM inbox WHERE payload IS NOT NULL") == []


@pytest.mark.parametrize("result", [[], [{"no": "id"}], [{"update_id": 5}], True])
async def test_a_poll_that_returns_at_once_is_not_repeated_at_once(world, monkeypatch, result):
    answer(monkeypatch, "getUpdates", result)
    await world.wait(5)
    before = len(world.tg.calls)

    await world.wait(10)

    assert 1 <= len(world.tg.calls) - before <= 21


async def test_a_raw_code_for_photos_is_understood(world):
    table = await Table.gather(world, 2)
    world.tg.raw_refusals, table.group.photos_allowed = True, False

    assert "photos" in (await table.say(table.players[0], "/play")).text


@pytest.mark.parametrize("status", [BadRequest, Forbidden])
@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("CHAT_SEND_PHOTOS_FORBIDDEN", ErrorKind.NO_PHOTOS),
        ("CHAT_WRITE_FORBIDDEN", ErrorKind.REJECTED),
        ("USER_IS_BLOCKED", ErrorKind.BLOCKED),
        ("MESSAGE_NOT_MODIFIED", ErrorKind.UNCHANGED),
    ],
)
def test_a_raw_code_means_the_same_under_either_status(status, code, kind):
    assert kind_of(status(f"Bad Request: {code}")) is kind
