"""The page draws the bot's words in its own fonts, whichever fonts the machine has."""

from fontTools.ttLib import TTFont

from tests.playground.page_fixtures import group as group
from tests.playground.page_fixtures import unstarted as unstarted
from tests.scripts.playground_fonts import FONTS, characters_in_use
from tests.support.browser import message_height, opened

# It only asks for the emoji form of the character before it, and has no shape of its own.
EMOJI_SELECTOR = 0xFE0F


def test_the_fonts_have_every_character_in_use():
    covered = {code for path in FONTS.glob("*.woff") for code in TTFont(path).getBestCmap()}

    missing = [chr(code) for code in sorted(characters_in_use() - covered - {EMOJI_SELECTOR})]

    assert missing == [], "run `python -m tests.scripts.playground_fonts`"


async def test_the_browser_uses_none_of_the_machines_fonts(tg, api, group):
    every_character = " ".join(map(chr, sorted(characters_in_use() - {EMOJI_SELECTOR})))
    await api.send(group, f"{every_character} ⚙\ufe0f ▶\ufe0f")

    async with opened(tg.url, phone=True) as page:
        await message_height(page, group.messages[-1])
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("DOM.enable")
        await devtools.send("CSS.enable")
        root = (await devtools.send("DOM.getDocument"))["root"]["nodeId"]
        text = await devtools.send("DOM.querySelector", {"nodeId": root, "selector": ".text"})
        used = (await devtools.send("CSS.getPlatformFontsForNode", text))["fonts"]

    assert len(used) == len(list(FONTS.glob("*.woff"))) - len(list(FONTS.glob("*-Bold.woff")))
    assert [font for font in used if not font["isCustomFont"]] == []
