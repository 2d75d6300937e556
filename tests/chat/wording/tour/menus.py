"""Sending every command and opening every menu, in each language."""

import re
from dataclasses import replace

from bot.chat.handlers.routes import CommandRoute, routes_of
from bot.chat.handlers.scheduled import off_button
from bot.chat.receiving.limits import COMMAND_EVERY_MS
from bot.chat.wording import words_in
from bot.features.scoreboards.screens import announcement
from bot.service.records.schedules import Schedule
from tests.chat.wording.tour.games import OPENING_BUTTONS
from tests.features.scoreboards.quick import in_the_bot
from tests.features.scoreboards.test_crowning import podiums_of
from tests.support.clock import MONDAY_NOON
from tests.support.world import DAY

# These would erase the asker, change the language or open a game.
NOT_PRESSED = re.compile("|".join(("m:forget", ":language:", "m:struck", *OPENING_BUTTONS)))
# Buttons that differ only in a number, an id or a place lead to the same page.
_PARTICULAR = re.compile(r":[^:]*[0-9A-Z][^:]*")
MOST_PAGES = 120


async def walk_every_menu(table, record):
    world, admin = table.world, table.players[0]
    month = f"{MONDAY_NOON:%Y-%m}"
    asked = [
        f"/{name}" for name, route in routes_of(CommandRoute).items() if not route.opens_a_game
    ]
    # Now this month's boards are full. They are empty once it has had its champion.
    for language in record.languages:
        record.asking = None
        menu = await table.say(admin, "/settings")
        await world.tap_data(admin, menu, f"m:group:language:{language}")
        pressed = set()
        for user, chat in ((admin, table.group), (table.players[1], None)):
            user.language_code = language
            await _walk(world, record, user, chat or world.tg.private(user), asked, pressed)

    for language in record.languages:
        record.asking = None
        await table.say(admin, "/party")
        menu = await table.say(admin, "/settings")
        await world.tap_data(admin, menu, f"m:group:language:{language}")
        for command in ("/rules", "/help"):
            record.asking = f"{command} in a party"
            await table.say(admin, command)
        await world.wait(5 * COMMAND_EVERY_MS / 1000)

    limited = world.app.status.metrics.registry.get_sample_value("cookieflip_updates_limited_total")
    assert not limited, "the tour went too fast, and so missed pages"

    await world.restart(down_for=62 * DAY)
    podiums = await in_the_bot(world, lambda w: podiums_of(w, table, month))
    for language in record.languages:
        words = words_in(language)
        keyboard = ((off_button(words, Schedule(table.group.id, "champion", 12)),),)
        for shown in (podiums, *([podium] for podium in podiums)):
            crowning = replace(announcement(words, table.group.title, shown), keyboard=keyboard)
            record.add(language, "the month's champion", crowning)
        record.asking = None
        menu = await table.say(admin, "/settings")
        await world.tap_data(admin, menu, f"m:group:language:{language}")
        await _walk(world, record, admin, table.group, ["/top"], set())
    record.asking = None


async def _walk(world, record, user, chat, commands, pressed):
    waiting = list(commands)
    for step in waiting:
        before, record.asking = {code: len(s) for code, s in record.shown.items()}, step
        if step.startswith("/"):
            await world.say(user, chat, step)
        else:
            await world.tap_data(user, world.last(chat), step)
        # Or the bot would ask them to slow down.
        world.clock.skip(COMMAND_EVERY_MS)
        replies = [reply for code, shown in record.shown.items() for reply in shown[before[code] :]]
        for data in (b.data for r in replies for row in r.content.keyboard for b in row if b.data):
            page = _PARTICULAR.sub(":", data)
            if page not in pressed and not NOT_PRESSED.search(data) and len(waiting) < MOST_PAGES:
                pressed.add(page)
                waiting.append(data)
