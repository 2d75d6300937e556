import asyncio
import json

import pytest
from sqlalchemy import text

from bot.chat.receiving.webhook import LARGEST_BODY, SECRET_HEADER
from bot.chat.telegram.transport import make_bot
from bot.host.problems import Problem
from bot.host.settings import Webhook
from tests.support.postgres import free_port
from tests.support.remote import QuickTable, Remote, eventually, fetch
from tests.support.table import Table

SECRET = "s3cret"
SIGNED = {SECRET_HEADER: SECRET}


async def start_hooked(world):
    """Returns the port that the bot listens on."""
    await world.stop()
    port = free_port()
    url = f"http://127.0.0.1:{port}/hook"
    await world.start(webhook=Webhook(url, SECRET, ("127.0.0.1", port)))
    return port


def help_from(user, update_id=1):
    person = {"id": user.id, "first_name": user.first_name, "is_bot": False}
    message = {"message_id": 9, "date": 1, "from": person, "text": "/help"}
    message["chat"] = {"id": user.id, "type": "private"}
    message["entities"] = [{"type": "bot_command", "offset": 0, "length": 5}]
    return {"update_id": update_id, "message": message}


@pytest.mark.slow
async def test_a_game_is_played_over_it_and_polling_then_takes_it_down(world):
    await start_hooked(world)
    table = await QuickTable.begin(world)
    since = len(world.tg.calls)

    await table.finish()

    assert "getUpdates" not in {call.method for call in world.tg.calls[since:]}
    await world.restart(webhook=None)
    assert world.tg.webhook is None
    assert "/play" in (await table.say(table.players[0], "/help")).text


async def test_only_a_signed_update_of_sane_size_is_taken_and_only_once(unstarted):
    world, port = unstarted, await start_hooked(unstarted)
    ania = await world.person("Ania")
    update = help_from(ania)
    padded = json.dumps(update) + " " * LARGEST_BODY

    async def post(**options):
        return (await fetch(port, "/hook", "POST", **options))[0]

    async def in_chunks():
        yield padded.encode()

    assert await post(json=update) == 403
    assert await post(json=update, headers={SECRET_HEADER: "s3creT"}) == 403
    assert await post(json=update, headers={SECRET_HEADER: "żółć"}) == 403
    assert await post(data=padded, headers=SIGNED) == 413
    assert await post(data=in_chunks(), headers=SIGNED) == 413
    assert await post(data="[" * 100_000, headers=SIGNED) == 400
    assert (await fetch(port, "/metrics"))[0] == 405
    assert await world.sql("SELECT id FROM inbox WHERE update_id = 1") == []

    assert [await post(json=update, headers=SIGNED) for _ in range(2)] == [200, 200]
    await world.settle()
    assert len(world.posts(world.tg.private(ania))) == 2


async def test_the_largest_update_that_telegram_can_send_is_taken(unstarted):
    port = await start_hooked(unstarted)
    ania = await unstarted.person("Ania")
    update = help_from(ania) | {"padding": "x" * 512 * 1024}

    assert (await fetch(port, "/", "POST", json=update, headers=SIGNED))[0] == 200
    await unstarted.settle()
    assert len(unstarted.posts(unstarted.tg.private(ania))) == 2


@pytest.mark.slow
async def test_the_200_waits_for_the_commit(postgres, tmp_path):
    async with Remote(await postgres.new_database(), tmp_path) as world:
        port = free_port()
        await world.launch(
            COOKIEFLIP_WEBHOOK_URL=f"http://127.0.0.1:{port}/hook",
            COOKIEFLIP_WEBHOOK_LISTEN=f":{port}",
            COOKIEFLIP_WEBHOOK_SECRET=SECRET,
        )
        update = help_from(await world.person("Ania"))

        async with world.connection() as blocker:
            await blocker.execute(text("LOCK TABLE inbox IN SHARE MODE"))
            posting = asyncio.create_task(fetch(port, "/", "POST", json=update, headers=SIGNED))
            await eventually(lambda: world.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
            await asyncio.sleep(0.2)
            assert not posting.done()

        assert (await posting)[0] == 200
        assert len(await world.sql("SELECT id FROM inbox WHERE update_id = 1")) == 1


@pytest.mark.slow
async def test_a_standby_stores_updates_for_the_leader(on_postgres):
    port = free_port()
    url = {"COOKIEFLIP_WEBHOOK_URL": f"http://127.0.0.1:{port}/hook"}
    leader = await on_postgres.launch(**url, COOKIEFLIP_WEBHOOK_LISTEN=":0")
    standby = await on_postgres.launch("Standing by", **url, COOKIEFLIP_WEBHOOK_LISTEN=f":{port}")

    table = await QuickTable.begin(on_postgres)
    await table.all_ready()

    assert "B3" in table.private(table.players[0]).labels
    assert table.id in leader.err and table.id not in standby.err


async def test_clocks_are_held_while_telegram_cannot_get_through(unstarted, caplog):
    world = unstarted
    await start_hooked(world)
    table = await (await Table.gather(world)).start()
    hearing, working = world.app.status.leader.heartbeat.hearing, world.tg.webhook._session.headers
    working[SECRET_HEADER] = "mangled by a proxy"

    tap = world.tg.tap(table.players[0], table.screen, "Ready")
    await world.until(lambda: not hearing.is_set())
    world.clock.skip(120_000)
    working[SECRET_HEADER] = SECRET
    await world.until(lambda: not world.tg.pending_updates)
    await world.settle()

    assert tap.answers and (await table.game()).turns[0].ready
    assert "Telegram cannot reach the webhook (Wrong response" in caplog.text


@pytest.mark.slow
async def test_clocks_are_held_while_telegram_cannot_be_reached(unstarted, caplog):
    world = unstarted
    await start_hooked(world)
    table = await (await Table.gather(world)).start()

    world.tg.fail(times=None, drop=True)
    await world.until(lambda: sum(call.status == 0 for call in world.tg.calls) > 3)
    world.clock.skip(120_000)
    world.tg.clear_faults()
    await world.settle()

    assert table.screen.button("Ready") and (await table.game()).phase == "study"
    assert caplog.text.count("Cannot set or check the webhook") == 1


@pytest.mark.parametrize("hooked", [True, False], ids=["webhook", "polling"])
@pytest.mark.slow
async def test_the_bot_recovers_from_a_stray_program_changing_the_webhook(
    unstarted, closed_port, hooked
):
    world = unstarted
    await (start_hooked(world) if hooked else world.start())

    async with make_bot(world.tg.token, world.tg.url) as stray:
        await stray.set_webhook(f"http://127.0.0.1:{closed_port}/")

    assert world.last(world.tg.private(await world.person("Ania"))) is not None


async def test_a_port_in_use_is_explained(unstarted):
    taken = ("127.0.0.1", int(unstarted.tg.url.rpartition(":")[2]))

    with pytest.raises(Problem, match="COOKIEFLIP_WEBHOOK_LISTEN another address"):
        await unstarted.start(webhook=Webhook(unstarted.tg.url, SECRET, taken))


@pytest.mark.slow
async def test_a_refused_webhook_is_asked_for_ever_more_slowly(unstarted):
    world, port = unstarted, free_port()
    refusal = world.tg.fail("setWebhook", times=None, status=400, description="bad webhook")
    world.begin(webhook=Webhook(f"http://127.0.0.1:{port}/hook", SECRET, ("127.0.0.1", port)))

    await asyncio.sleep(200)

    assert refusal.hits == 9
    world.tg.clear_faults()
    await world.until(lambda: world.tg.webhook)
