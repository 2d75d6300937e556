"""`cookieflip playground` as a real process, played through its page."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser import opened
from tests.support.process import Program, environment

PATIENCE = 60_000


@pytest.mark.slow
async def test_one_person_plays_a_round_in_both_seats(tmp_path):
    async with Program(tmp_path, "playground", "--port", "0", env=environment(tmp_path)) as program:
        await program.says("The playground is at")
        async with opened(re.search(r"http://127\.0\.0\.1:\d+/", program.out)[0]) as page:
            page.set_default_timeout(PATIENCE)
            group, private = page.locator("#group"), page.locator("#private")

            async def press(player, pane, label):
                await page.get_by_role("button", name=f"Play as {player}").click()
                await pane.locator(".key", has_text=re.compile(rf"^\W*{label}\W*$")).last.click()

            async def reads(pane, words):
                await expect(pane).to_contain_text(words, timeout=PATIENCE)

            await group.get_by_label("Message", exact=True).fill("/play")
            await page.keyboard.press("Enter")
            for player in ("Iwona", "Michał"):
                await press(player, group, "Join")
                await expect(group.locator(".key[aria-busy=true]")).to_have_count(
                    0, timeout=PATIENCE
                )
                await private.locator("[data-action=start]").click()
                await reads(private, "write here on your turn")
            await press("Iwona", group, "I'm the youngest")
            await press("Iwona", group, "Start")
            await press("Iwona", group, "Ready")
            await press("Michał", group, "Ready")

            await reads(group, "Iwona flips")
            await press("Iwona", private, "B3")
            await reads(group, "which tile changed?")
            await press("Michał", group, "B3")
            await reads(group, "It was B3.")
            await press("Michał", group, "Heart")
            await press("Michał", private, "Blue")

            await reads(group, "Study again")
            await press("Michał", group, "Details")
            await reads(group.locator(".alert p"), "Under B3")
            caption = await group.locator(".alert p").inner_text()
            colour, shape = re.search(r"Under B3: (\w+) (\w+)", caption).groups()
            assert f"Michał: {4 + (colour == 'blue') + (shape == 'heart')} " in caption
            picture = group.locator(".message.from-bot .picture").last
            await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE)
    assert "Traceback" not in program.err
