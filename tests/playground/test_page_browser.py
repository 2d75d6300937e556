"""The page in headless Chromium, with each test acting as the bot."""

from collections.abc import AsyncIterator

import pytest
from playwright.async_api import Page, expect

from bot.playground import Chat, Telegram
from tests.playground.page_fixtures import group as group
from tests.playground.page_fixtures import unstarted as unstarted
from tests.playground.support import Api, Clock, at, keyboard, next_update, picture
from tests.support.browser import opened


@pytest.fixture
async def page(tg: Telegram) -> AsyncIterator[Page]:
    async with opened(tg.url) as page:
        await expect(page.locator("body")).to_have_attribute("data-acting", "Iwona")
        yield page


@pytest.mark.slow
async def test_a_player_joins_through_the_private_chat(
    tg: Telegram, api: Api, group: Chat, page: Page
) -> None:
    await api.ok("setMyCommands", commands=[{"command": "play", "description": "Open a game"}])
    await page.locator("#group").get_by_label("Commands").click()
    await page.locator("#group").get_by_role("button", name="/play").click()
    assert (await next_update(api, "message"))["text"] == "/play"
    await api.ok("sendPhoto", chat_id=group.id, photo=picture(), reply_markup=keyboard(["Join"]))
    await expect(page.locator("#group .from-bot .picture")).to_have_js_property("naturalWidth", 960)

    await page.keyboard.press("2")
    await page.get_by_role("button", name="Join", exact=True).click()
    tap = await next_update(api, "callback_query")
    assert tap["from"]["first_name"] == "Michał"
    link = f"https://t.me/{tg.bot_username}?start=seat"
    await api.ok("answerCallbackQuery", callback_query_id=tap["id"], url=link)
    await expect(page.locator("#group .key")).not_to_have_attribute("aria-busy", "true")
    await page.get_by_role("button", name="START", exact=True).click()
    assert (await next_update(api, "message"))["text"] == "/start seat"

    await page.get_by_role("button", name="Play as Basia").click()
    await api.send(tg.chats[tap["from"]["id"]], "Your flip", disable_notification=True)
    await expect(page.locator("[data-player=Michał] .unread")).to_have_text("1")
    await page.keyboard.press("2")
    await expect(page.locator("[data-player=Michał] .unread")).to_be_hidden()
    await expect(page.locator("#private .from-bot [data-mark=silent]")).to_be_visible()
    await expect(page.locator("#private .from-bot [data-mark=protected]")).to_be_hidden()


@pytest.mark.slow
async def test_only_the_tapper_sees_an_answer(api: Api, group: Chat, page: Page) -> None:
    await api.send(group, reply_markup=keyboard(["Heart"]))
    for show_alert, selector in ((False, "#group .toast"), (True, "#group .alert p")):
        await page.get_by_role("button", name="Heart", exact=True).click()
        tap = await next_update(api, "callback_query")
        await api.ok(
            "answerCallbackQuery", callback_query_id=tap["id"], text="Secret", show_alert=show_alert
        )
        await expect(page.locator(selector)).to_have_text("Secret")
        await page.keyboard.press("3")
        assert "Secret" not in await page.content()
        await page.keyboard.press("1")
    await page.get_by_role("button", name="OK", exact=True).click()
    await expect(page.locator("#group .alert")).to_be_hidden()


@pytest.mark.slow
async def test_buttons_stay_put_under_the_cursor(api: Api, group: Chat, page: Page) -> None:
    markup = keyboard(["A1", "B1"])
    board = await api.send(group, reply_markup=markup)
    button = await page.wait_for_selector("#group .key")
    assert button
    await button.hover()
    place = await button.bounding_box()

    await api.ok("editMessageText", **at(board), text="Three\nlong\nlines", reply_markup=markup)
    await api.send(group, "A notice below")
    await expect(page.locator("#group .message")).to_have_count(2)
    await page.keyboard.press("4")
    assert await button.bounding_box() == pytest.approx(place, abs=1)


@pytest.mark.slow
async def test_names_and_captions_are_never_html(api: Api, group: Chat, page: Page) -> None:
    name = "<img src=x>&amp;"
    await page.get_by_label("New player's name").fill(name)
    await page.get_by_role("button", name="Add player").click()
    await expect(page.locator("#private header small")).to_have_text(f"Private chat with {name}")
    await api.send(group, "🍪 <b>&lt;i&gt;<u>a</u></b> b", parse_mode="HTML")
    await expect(page.locator("#group .from-bot .text b")).to_have_text("<i>a")
    assert await page.locator("img[src=x], .text i").count() == 0


@pytest.mark.slow
async def test_the_controls_reach_the_bot(api: Api, clock: Clock, page: Page) -> None:
    async def choose(menu: str, item: str) -> None:
        await page.get_by_label(menu).click()
        await page.get_by_text(item, exact=True).click()

    async def next_status() -> object:
        return (await next_update(api, "my_chat_member"))["new_chat_member"]["status"]

    await page.get_by_label("New group's title").fill("Garden")
    await page.get_by_role("button", name="Add group").click()
    assert "new_chat_members" in await next_update(api, "message")
    await expect(page.locator("#group header strong")).to_have_text("Garden")
    await choose("Group menu", "Upgrade to a supergroup")
    new_id = (await next_update(api, "message"))["migrate_to_chat_id"]
    await next_update(api, "message")
    await expect(page.locator("#group")).to_have_attribute("data-chat", str(new_id))

    await choose("Group menu", "Send as anonymous admin")
    await page.locator("#group").get_by_label("Message", exact=True).fill("/settings")
    await page.keyboard.press("Enter")
    assert (await next_update(api, "message"))["sender_chat"]["id"] == new_id

    await page.get_by_label("Telegram language").select_option("pl")
    await choose("Private chat menu", "Block the bot")
    assert (await next_update(api, "my_chat_member"))["from"]["language_code"] == "pl"
    await choose("Private chat menu", "Unblock the bot")
    assert await next_status() == "member"
    await choose("Group menu", "Remove the bot")
    assert await next_status() == "kicked"
    await choose("Group menu", "Add the bot")
    assert await next_status() == "member"
    await choose("Group menu", "Leave the group")
    await expect(page.get_by_role("button", name="JOIN GROUP")).to_be_visible()

    await page.get_by_role("button", name="1 month").click()
    await expect(page.locator("#clock")).to_contain_text("Feb")
    assert clock() == Clock()() + 31 * 24 * 3600
