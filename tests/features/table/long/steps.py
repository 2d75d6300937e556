"""Short cuts for long games. The clock starts on Monday 11 January 2027 at 12:00 UTC."""

from datetime import UTC, datetime

from tests.support.table import Table


async def long_game(world, players=3, wait=None, **options):
    """`wait` is the label of one of the lobby's choices."""
    table = await Table.gather(world, players, **options)
    lobby = await table.open("/longgame")
    if wait is not None:
        await world.tap(table.players[0], lobby, wait)
    await world.tap(table.players[0], lobby, "Start")
    return table


async def night_owl(world, name, zone, quiet=("22:00", "08:00")):
    person = await world.person(name)
    await set_hours(world, person, zone, quiet)
    return person


async def set_hours(world, person, zone, quiet=("22:00", "08:00")):
    menu = await world.whisper(person, f"/settings {zone}")
    for label in ("Quiet hours", *quiet):
        await world.tap(person, menu, label)


async def jump_to(world, moment):
    at = datetime.fromisoformat(moment).replace(tzinfo=UTC)
    world.clock.skip(round(at.timestamp() * 1000) - world.clock.now())
    await world.settle()


def reminders_in(log, person):
    """When each was sent, and whether silently."""
    return [
        (f"{datetime.fromtimestamp(call.at, UTC):%Y-%m-%d %H:%M}", call.message.silent)
        for call in log.sends(person)
        if "Reminder" in call.params.get("text", "")
    ]
