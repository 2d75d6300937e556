"""The wording and buttons of /top and /me, where things are less than ideal."""

import pytest

from bot.chat.content import Content
from bot.chat.handlers.boards import Board, RecordPage
from bot.chat.handlers.feature import Feature
from bot.game.state import Level
from tests.features.scoreboards.quick import QuickGame, win
from tests.features.scoreboards.reading import board, crowned, figures, leaders
from tests.service.test_upgrade import upgrade
from tests.support.polyglot import choose
from tests.support.table import Table
from tests.support.world import DAY


@pytest.mark.parametrize("in_private", [False, True])
async def test_menus_from_before_an_upgrade_follow_the_group(world, in_private):
    table = await Table.gather(world, 2, supergroup=False)
    krysia, iwona = table.players
    await win(table, iwona)
    chat = world.tg.private(krysia) if in_private else table.group
    top, me = [await world.say(krysia, chat, command) for command in ("/top text", "/me text")]
    old = await upgrade(table)
    await win(table, iwona)
    chat = chat if in_private else table.group

    await world.tap_data(krysia, top, f"m:toptext:{old.id}:live:month:0")
    assert leaders(top if in_private else world.last(chat))[0] == (1, "Iwona", "6", 2)
    await world.tap_data(krysia, me, f"m:metext:{old.id}")
    assert figures(world.last(chat))["Games"] == "2"


async def test_settings_from_before_an_upgrade_follow_the_group_for_admins_only(world):
    table = await Table.gather(world, 2, supergroup=False)
    menu = await choose(table)
    await upgrade(table)

    refused = await world.tap(table.players[1], menu, "24 points")
    await world.tap(table.players[0], menu, "10 points")

    assert "admin" in refused.text and "could not check" not in refused.text
    assert "✓ 10 points" in world.last(table.group).labels


async def test_namesakes_are_told_apart_everywhere_and_keep_their_numbers(world):
    table = await Table.gather(world, ["Krysia", "Basia", "basia"])
    await win(table, table.players[2])
    await world.restart(down_for=31 * DAY)
    await win(table, table.players[1])

    month = await board(table, "This month")
    assert [row[1] for row in leaders(month)] == ["Basia (1)", "Krysia", "basia (2)"]
    assert [row.player.name for row in world.watcher.scene(month).rows] == [
        row[1] for row in leaders(month)
    ]
    assert {"Basia (1)", "basia (2)"} <= figures(
        await table.say(table.players[0], "/me text")
    ).keys()
    await world.restart(down_for=31 * DAY)
    await world.wait(60)
    assert await crowned(table) == [
        "February 2027: 👑 Basia (1) · 1 win",
        "January 2027: 👑 basia (2) · 1 win",
    ]


async def test_a_question_mark_beside_five_games_speaks_of_rated_ones(world):
    table = await Table.gather(world, 2)
    krysia = table.players[0]
    await QuickGame(table, computer=Level.EASY).won_by(krysia).store(announce=False)
    for _ in range(3):
        await win(table, krysia)
    await world.restart(down_for=DAY)

    await win(table, krysia)

    top, me = [await table.say(krysia, command) for command in ("/top text", "/me text")]
    assert figures(me)["Games"] == "5"
    assert all("fewer than five rated games" in message.text for message in (top, me))
    assert "– means nothing to measure" in (await table.say(table.players[1], "/me text")).text


async def test_top_after_practice_says_that_practice_has_no_board(world):
    user = await world.person("Krysia")
    table = Table(world, world.tg.private(user), [user])
    closing = await QuickGame(table, computer=Level.EASY).won_by(user).store()

    assert "wins" in closing.text and "Points" not in await table.result_of(user)
    assert "Leaderboards are for groups" in (await world.whisper(user, "/top text")).text


@pytest.mark.parametrize("language", ["en", "pl"])
async def test_the_achievements_button_turns_the_page_and_posts_nothing(world, language):
    table = await Table.gather(world, 2)
    krysia, iwona = table.players
    await win(table, krysia)
    await world.sql("UPDATE groups SET language = :language", language=language)
    me = await table.say(krysia, "/me text")
    posts, record, ((button, _),) = world.posts(table.group), me.text, me.buttons

    for data in (button.data, "m:achievements") * 5:
        await world.tap_data(krysia, me, data)
        await world.wait(5)
    assert me.text.startswith("🏅") and world.watcher.scene(me).kind == "medals"
    await world.tap_data(iwona, me, me.buttons[-1][-1].data)
    await world.tap_data(iwona, me, me.buttons[-1][0].data)

    assert (world.posts(table.group), me.text) == (posts, record)


@pytest.mark.parametrize("forbidden_from_the_start", [True, False])
async def test_where_photos_are_forbidden_the_buttons_work(world, forbidden_from_the_start):
    table = await Table.gather(world, 2)
    krysia = table.players[0]
    await win(table, krysia)
    world.tg.allow_photos(table.group, not forbidden_from_the_start)
    await table.say(krysia, "/top text")
    world.tg.allow_photos(table.group, False)

    for label in ("Champions", "This month"):
        await world.tap(krysia, world.last(table.group), label)

    top = world.last(table.group)
    assert leaders(top)[0] == (1, "Krysia", "3", 1) and "✓ This month" in top.labels
    assert len(world.posts(table.group)) == (1 if forbidden_from_the_start else 2)


@pytest.mark.parametrize("language", ["en", "pl"])
async def test_the_fullest_board_fits_its_caption(world, language):
    table = await Table.gather(world, [c + "🍪" * 30 for c in "ABCDEFGHIJKL"], "🍪" * 60)
    await win(table, table.players[0], table.players[:8])
    await win(table, table.players[4], table.players[4:])
    await win(table, table.players[0], table.players[::11])
    await world.sql("UPDATE groups SET language = :language", language=language)
    top = await table.say(table.players[-1], "/top text")

    await world.tap(table.players[-1], top, top.labels[0])

    assert top.labels[0].startswith("✓") and top.text.count("🍪…:") == 11


class Snacks(Board):
    name, spans, default_span = "snacks", ("week", "month"), "week"

    def label(self, words):
        return "Snacks"

    def span_label(self, words, span):
        return span

    async def chats_of(self, work, user_id):
        return {}

    def heading(self, words, when):
        return when

    def crowning(self, words, names, count):
        return names

    async def has_entries(self, work, chat_id):
        return True

    async def draw(self, subject, span):
        return Content(f"{subject.title} this {span}")


class Appetite(RecordPage):
    name, order = "appetite", 50

    def label(self, words):
        return "Appetite"

    async def chats_of(self, work, user_id):
        return {user_id: None}

    async def draw(self, subject):
        return Content(f"{subject.name} is hungry")


async def test_a_new_board_or_record_needs_only_to_be_registered(world, add_feature):
    add_feature(Feature(boards=[Snacks()], records=[Appetite()]))
    table = await Table.gather(world, 2)
    krysia = table.players[0]

    top = await table.say(krysia, "/top text")
    assert top.text == "Kitchen this week"
    assert (top.labels[:3], top.labels[-2]) == (["✓ week", "month", "champions"], "✓ Snacks")
    assert max(map(len, top.buttons)) <= 3
    await world.tap(krysia, top, "Live")
    assert "All time · live games" in top.text
    assert (await world.whisper(krysia, "/me text")).text == "Krysia is hungry"
