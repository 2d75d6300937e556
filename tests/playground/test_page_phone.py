"""The page at phone size, with each test acting as the bot."""

import re
from collections.abc import AsyncIterator

import pytest
from playwright.async_api import expect

from bot.art.paint import paint
from bot.playground import Chat, Telegram
from tests.art.samples import BOARD
from tests.playground.page_fixtures import group as group
from tests.playground.page_fixtures import unstarted as unstarted
from tests.playground.support import Api, Clock, keyboard, next_update, picture
from tests.support.browser import Phone, message_height, opened, shown


@pytest.fixture
async def phone(tg: Telegram) -> AsyncIterator[Phone]:
    async with opened(tg.url, phone=True, timezone="Asia/Tokyo") as page:
        await expect(page.locator("body")).to_have_attribute("data-acting", "Iwona")
        yield Phone(page)


@pytest.mark.slow
async def test_one_chat_fills_the_screen_and_nothing_is_shrunk(
    tg: Telegram, api: Api, group: Chat, phone: Phone
) -> None:
    iwona = group.admins[0]
    tg.say(iwona, tg.private(iwona), "/start")
    for pane, chat in (("group", group), ("private", tg.private(iwona))):
        await phone.show(pane)
        tall, markup = picture((600, 900)), keyboard(["A1"], ["Pass"])
        await api.ok("sendPhoto", chat_id=chat.id, photo=tall, caption="Go", reply_markup=markup)
        height = await message_height(phone.page, chat.messages[-1])
        assert height == pytest.approx(303 * 1.5 + 28.2 + 2 * 34, abs=0.5)
        node = shown(phone.page, chat.messages[-1])
        assert (await node.locator(".picture").bounding_box())["width"] == 303
        assert (await node.locator(".key").first.bounding_box())["height"] == 31
        view = await phone.chat.locator(".scroller").bounding_box()
        assert view == {"x": 0, "y": 48, "width": 364, "height": 648}
    assert await phone.page.evaluate("document.documentElement.scrollWidth") == 364


@pytest.mark.slow
async def test_the_board_leaves_room_for_a_race_and_a_ballot(
    api: Api, group: Chat, phone: Phone
) -> None:
    for rows, lines in ((5, 3), (3, 7)):
        # The last line is so full that the message's time drops below it.
        caption = "line\n" * (lines - 1) + "0" * 31
        markup = keyboard(*[["A1"]] * rows)
        photo = paint(BOARD)
        await api.ok(
            "sendPhoto", chat_id=group.id, photo=photo, caption=caption, reply_markup=markup
        )
        assert await message_height(phone.page, group.messages[-1]) <= 520


@pytest.mark.slow
async def test_a_thumb_can_play_every_seat(
    tg: Telegram, api: Api, group: Chat, phone: Phone
) -> None:
    await phone.play_as("Basia")
    await phone.say("/play")
    basia = (await next_update(api, "message"))["from"]
    assert basia["first_name"] == "Basia"

    await api.send(group, reply_markup=keyboard(["Join"]))
    await phone.tap("Join")
    tap = await next_update(api, "callback_query")
    link = f"https://t.me/{tg.bot_username}?start=seat"
    await api.ok("answerCallbackQuery", callback_query_id=tap["id"], url=link)
    await phone.chat.get_by_role("button", name="START", exact=True).tap()
    assert (await next_update(api, "message"))["text"] == "/start seat"

    await phone.show("group")
    await api.send(tg.chats[basia["id"]], "Your flip", reply_markup=keyboard(["B3"]))
    unread = phone.page.locator("[data-show=private] .unread")
    await expect(unread).to_have_text("1")
    await phone.show("private")
    await expect(unread).to_have_text("0")
    await phone.tap("B3")
    tap = await next_update(api, "callback_query")
    await api.ok("answerCallbackQuery", callback_query_id=tap["id"], text="Flipped")
    await expect(phone.toast).to_be_visible()
    await expect(phone.toast).to_have_text("Flipped")


@pytest.mark.slow
async def test_a_time_counts_down_and_is_shown_in_the_readers_zone(
    api: Api, clock: Clock, group: Chat, phone: Phone
) -> None:
    unix = int(clock()) + 2 * 3600 + 110  # 10:01:50 UTC
    tags = (f'<tg-time unix="{unix}" format="{f}">soon</tg-time>' for f in ("r", "wdt", "DT", ""))
    await api.send(group, " ".join(tags), parse_mode="HTML")
    times = phone.chat.locator(".date_time")
    await expect(times).to_have_text(
        [
            "in 2 hours",
            re.compile(r"Fri.*15/01/27.*19:01$"),
            re.compile(r"15 January 2027.*19:01:50"),
            "soon",
        ]
    )
    await phone.skip(3600)
    await expect(times.first).to_have_text("in 1 hour")
    await phone.skip(3600)
    await expect(times.first).to_have_text("in 1 minute")
    await phone.skip(60)
    await expect(times.first).to_have_text(re.compile(r"in [34]\d seconds"))
    await expect(times.first).not_to_have_text(await times.first.inner_text())
    await phone.skip(3600)
    await expect(times.first).to_have_text("59 minutes ago")

    await phone.show("private")
    await phone.page.get_by_label("Telegram language").select_option("pl")
    await phone.show("group")
    await expect(times.nth(2)).to_contain_text("stycznia")


@pytest.mark.slow
async def test_a_crowd_leaves_the_drawer_as_it_was(phone: Phone) -> None:
    await phone.chat.locator("[data-drawer=open]").tap()
    await phone.page.get_by_label("People to add to the crowd").fill("500")
    await phone.page.get_by_label("Add a crowd").tap()

    await expect(phone.chat.locator("header small")).to_have_text("Basic group, 505 members")
    await expect(phone.page.locator("[data-player]")).to_have_count(4)
    await phone.play_as("Krysia")
    await expect(phone.page.locator("body")).to_have_attribute("data-acting", "Krysia")
