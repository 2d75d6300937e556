"""The real bot's screens, measured in a browser 364 px wide."""

import pytest
from playwright.async_api import expect

from bot.chat.wording import language_names
from bot.cli.playground import fast_forward, settle
from bot.game.board import Size
from bot.playground import add_page
from bot.service.clock import Clock
from tests.support.browser import Phone, message_height, opened
from tests.support.polyglot import PolyglotTable, choose
from tests.support.world import World

TALLEST, ROW, WHOLE_SCREEN, HEAVIEST = 520, 34, 648, 110_000
LONG_NAMES = [f"{letter}aksymiliana Wiśniewska-Małachowska" for letter in "MWNBGHDK"]


def tallest(size):
    """The large board's race has one more row of buttons."""
    return TALLEST + ROW * (size is Size.LARGE)


class RealTimeWorld(World):
    """A browser cannot run on simulated time, so this skips the clock as the playground does."""

    async def settle(self):
        await settle(self.app, self.tg)

    async def wait(self, seconds):
        await fast_forward(self.app, self.tg, round(seconds * 1000))


@pytest.fixture
async def real_time(new_sqlite, tmp_path):
    world = RealTimeWorld(new_sqlite(tmp_path), Clock())
    world.watcher.real_pictures = True
    add_page(world.tg, world.wait, language_names())
    async with world:
        await world.start()
        yield world


async def table_of(world, names, language):
    """In the page's own group, with its first person among the players."""
    group = next(chat for chat in world.tg.chats.values() if not chat.is_private)
    group.title = "Wednesday Memory Club of Warsaw West"
    host = group.admins[0]
    host.language_code = language
    users = [host, *(world.tg.add_user(name, language) for name in names)]
    for user in users:
        await world.whisper(user, "/start")
    return PolyglotTable(world, group, users)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize(
    "names", [["Michał", "Basia", "Olek"], LONG_NAMES[:7]], ids=["four", "eight"]
)
async def test_a_live_race_and_its_ballot_fit(real_time, language, names, every_size):
    world, table = real_time, await table_of(real_time, names, language)
    await choose(table, table.words.text("button-big-table", seats=8))
    async with opened(world.tg.url, phone=True) as page:
        await table.start()
        await table.all_ready()
        # A flipper who runs out of time makes the race's caption its longest.
        await world.wait(30)
        heights = {"race": await message_height(page, table.screen)}
        right = every_size.tile_name((await table.game()).flipped)
        wrong = [tile for tile in ("A1", "A2", "A3") if tile != right]
        for racer, tile in zip(
            table.players[1:],
            (wrong[0], right, right, wrong[0], wrong[1], right, right),
            strict=False,
        ):
            await table.press(racer, tile)
        heights["ballot"] = await message_height(page, table.screen)
        await world.wait(25)

    assert heights["race"] <= tallest(every_size), heights
    # Its last row is the button that leads to a private ballot.
    assert heights["ballot"] <= tallest(every_size) + ROW, heights
    assert max(len(jpeg) for jpeg in world.watcher.scenes) <= HEAVIEST


@pytest.mark.slow
async def test_every_screen_of_a_table_of_four_fits(real_time, every_size):
    world, table = real_time, await table_of(real_time, ["Michał", "Basia", "Olek"], "en")
    await choose(table, "10 points")
    async with opened(world.tg.url, phone=True) as page:
        heights = {"lobby": await message_height(page, await table.open())}
        await table.press(table.players[0], "Start")
        heights["study"] = await message_height(page, table.screen)
        for number in (1, 2, 3):
            await table.play_round(table.players[1])
            heights[f"reveal {number}"] = await message_height(page, table.screen)
        await table.all_ready()
        heights["ending"] = await message_height(page, table.screen)

    assert "Michał wins" in table.screen.text
    assert max(heights.values()) <= WHOLE_SCREEN, heights


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "pl"])
async def test_a_visitors_race_and_ballot_fit(real_time, language, every_size):
    world, table = real_time, await table_of(real_time, LONG_NAMES[:2], language)
    visitor = table.players[0]
    async with opened(world.tg.url, phone=True) as page:
        await Phone(page).show("private")
        await table.open("/longgame")
        await table.press(table.players[1], "I'm the youngest", "Start")
        await table.flip()
        await table.visit_to_race(visitor)
        heights = {"race": await message_height(page, table.private(visitor))}
        for label in ("B3", "Circle", "Blue"):
            await table.press_private(visitor, label)
            heights[label] = await message_height(page, table.private(visitor))

    assert max(heights.values()) <= tallest(every_size), heights


@pytest.mark.slow
async def test_a_player_on_the_page_can_take_any_language(real_time):
    async with opened(real_time.tg.url, phone=True) as page:
        phone = Phone(page)
        await phone.show("private")
        async with page.expect_response("**/actions/language"):
            await page.get_by_label("Telegram language").select_option(label="العربية")
        await phone.chat.get_by_role("button", name="START", exact=True).tap()

        await expect(phone.chat.locator(".from-bot .text")).to_have_css("unicode-bidi", "plaintext")
        assert await page.evaluate("document.documentElement.scrollWidth") == 364
