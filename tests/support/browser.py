"""Headless Chromium on a loopback page."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# The header and the composer leave 648 px of chat.
PHONE = {"viewport": {"width": 364, "height": 740}, "is_mobile": True, "has_touch": True}


@asynccontextmanager
async def opened(url, *, phone=False, timezone=None):
    """Fails on the way out if the page's script has thrown."""
    chromium = shutil.which("chromium")
    if chromium is None:
        pytest.skip("chromium is not on PATH: the page is not tested")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page = await browser.new_page(**(PHONE if phone else DESKTOP), timezone_id=timezone)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(url)
        # A font is otherwise fetched on first use, and text measured before then is in another.
        await page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
        yield page
        await browser.close()
    assert errors == []


def shown(page, message):
    """The locator of one of the stand-in's messages."""
    return page.locator(f'.message[data-chat="{message.chat.id}"][data-message="{message.id}"]')


async def message_height(page, message):
    """Picture, caption and buttons in CSS pixels, once the page has caught up with any edit."""
    node = shown(page, message)
    await expect(node.locator(".key")).to_have_text(message.labels)
    await expect(node.locator(".text")).to_have_attribute("data-text", message.text)
    if message.picture:
        await node.locator(f'.picture[src$="version={message.picture.number}"]').wait_for(
            state="attached"
        )
    return await node.locator(".body").evaluate("body => body.getBoundingClientRect().height")


class Phone:
    """What a thumb does on a page opened with `phone=True`."""

    def __init__(self, page):
        self.page = page
        self.chat = page.locator(".pane:visible")
        self.toast = self.chat.locator(".toast")
        self.alert = self.chat.locator(".alert p")

    async def play_as(self, name):
        await self._from_drawer(f'[data-player="{name}"]')

    async def skip(self, seconds):
        """By one of the page's steps: 60, 3600, 28800, 86400 or 2678400."""
        async with self.page.expect_response("**/actions/skip"):
            await self._from_drawer(f'[data-skip="{seconds}"]')

    async def show(self, pane):
        """`pane` is "group" or "private"."""
        if await self.chat.get_attribute("id") != pane:
            await self.page.locator(f"[data-show={pane}]").tap()

    async def say(self, text):
        await self.chat.get_by_label("Message", exact=True).fill(text)
        async with self.page.expect_response("**/actions/say"):
            await self.chat.get_by_label("Send", exact=True).tap()

    async def tap(self, label):
        """The last inline button whose label contains `label`."""
        await self.chat.locator(".key", has_text=label).last.tap()

    async def _from_drawer(self, selector):
        await self.chat.locator("[data-drawer=open]").tap()
        await self.page.locator(selector).tap()
