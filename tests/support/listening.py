"""People who play with boards in words."""


async def listener(world, name="Iwona", **options):
    person = await world.person(name, **options)
    await world.tap_data(person, await world.whisper(person, "/settings"), "m:own:words:on")
    return person
