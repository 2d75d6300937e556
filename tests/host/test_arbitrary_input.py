"""Arbitrary input through the running bot. The `world` fixture fails on any logged error."""

import json

import pytest
from hypothesis import strategies as st

from bot.chat.buttons import menu_data, read_button
from bot.chat.handlers.routes import ButtonRoute, routes_of
from bot.chat.receiving.limits import COMMAND_EVERY_MS
from tests.host.test_webhook import SIGNED, start_hooked
from tests.support.arbitrary import ANY_TEXT, JSON, damaged, drawn, game_buttons, near
from tests.support.remote import QuickTable, fetch
from tests.support.table import Table

WORDS = "here live long all month champions language zone region quiet off auto target pace yes no"
ARGUMENTS = (
    st.sampled_from([*WORDS.split(), "Europe", "Europe/Warsaw", "/", "/etc/passwd", "Etc/GMT+1"])
    | st.integers(-(10**30), 10**30)
    | st.integers(0, 25)
    | st.text("aZ09_/+-", min_size=1, max_size=40)
)
UNICODE = st.text(st.characters(codec="utf-8") | st.sampled_from("<>&{}$\u202e\n"), max_size=64)


@pytest.mark.slow
async def test_forged_button_data_is_answered_and_changes_nothing(world):
    table = await (await Table.gather(world)).start()
    await table.to_race()
    before, real = await table.game(), table.screen.button("B3").data
    forgeries = near(real) | UNICODE | game_buttons().map(lambda button: button.data)
    genuine = [read_button(button.data) for row in table.screen.buttons for button in row]

    for number, data in enumerate(drawn(forgeries, 100)):
        if read_button(data) not in genuine:
            tap = await world.tap_data(table.players[1 + number % 2], table.screen, data)
            assert tap.text and "Not so fast" not in tap.text, data

    assert await table.game() == before


@pytest.mark.slow
async def test_menu_data_with_any_arguments_is_answered(world):
    table = await QuickTable.begin(world)
    await table.finish()
    exported, admin = await world.export(), table.players[0]
    arguments = st.lists(ARGUMENTS | st.sampled_from([table.id, table.group.id]), max_size=4)
    chats = st.sampled_from([table.group, world.tg.private(admin)])
    menus = st.sampled_from(
        [menu for menu in routes_of(ButtonRoute) if menu not in ("forget", "practise")]
    )
    menu_in = {
        chat: await world.say(admin, chat, "/top")
        for chat in (table.group, world.tg.private(admin))
    }

    for chat, menu, words in drawn(st.tuples(chats, menus, arguments), 150):
        world.clock.skip(COMMAND_EVERY_MS)
        tap = await world.tap_data(admin, menu_in[chat], menu_data(menu, *words))
        assert "went wrong" not in (tap.text or "") and "Not so fast" not in (tap.text or "")

    assert await world.export() == exported


@pytest.mark.slow
@pytest.mark.both_databases
async def test_any_start_payload_gets_a_reply_and_never_a_strangers_board(world):
    table = await (await Table.gather(world)).start("/longgame")
    payloads = UNICODE | near(f"game_{table.id}") | st.just(f"game_{table.id}")

    for payload in drawn(payloads, 40):
        stranger = world.tg.add_user("Stranger")
        reply = await world.whisper(stranger, f"/start {payload}")
        assert reply is not None and not world.watcher.faces(reply), payload


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.real_pictures
async def test_people_and_groups_of_any_name_play(world):
    for title, *people in drawn(st.lists(UNICODE.filter(bool), min_size=4, max_size=4), 8):
        table = await (await Table.gather(world, people, title)).start()
        await table.play_round(table.players[1])

        assert await table.scores() == [2, 6, 2]
        await table.say(table.players[0], "/stop")


@pytest.mark.slow
@pytest.mark.logs_errors
@pytest.mark.both_databases
async def test_any_webhook_body_is_refused_or_stored_and_the_bot_goes_on(world, caplog):
    port = await start_hooked(world)
    table = await Table.gather(world)
    await table.open()
    world.tg.leave(table.players[2], table.group)
    world.tg.block(table.players[2])
    await world.settle()
    # Their damaged copies will be answered again.
    world.tg.taps.clear()
    real = st.sampled_from([update.body for update in world.tg.updates._history])
    documents = JSON | real.flatmap(damaged) | real.flatmap(damaged).flatmap(damaged)
    garbage = st.binary() | ANY_TEXT.map(lambda text: text.encode(errors="surrogatepass"))

    for body in drawn(garbage, 30) + [json.dumps(d).encode() for d in drawn(documents, 250)]:
        world.clock.skip(COMMAND_EVERY_MS)
        status, _ = await fetch(port, "/", "POST", data=body, headers=SIGNED)
        assert status == (200 if has_an_id(body) else 400), body
    await world.settle()

    assert await world.sql("SELECT id FROM inbox WHERE pending") == []
    # What cannot be read is set aside. Nothing gets far enough to break a handler.
    assert [record.getMessage() for record in caplog.records if record.exc_info] == []
    assert (await (await Table.gather(world, title="Next")).open()).button("Start")


def has_an_id(body):
    try:
        update_id = json.loads(body)["update_id"]
    except (ValueError, TypeError, KeyError):
        return False
    return type(update_id) is int and 0 <= update_id < 2**53
