from datetime import datetime

from tests.support.watcher import game_of


async def go_to(world, moment):
    """Such as "2027-03-27 23:59+01:00"."""
    await world.jump(datetime.fromisoformat(moment).timestamp() - world.clock.now() / 1000)


async def living_in(world, zone, name="Anna"):
    user = await world.person(name)
    await move(world, user, zone)
    return user


async def move(world, user, zone):
    await world.sql("UPDATE people SET zone = :zone WHERE user_id = :id", zone=zone, id=user.id)


async def game_in_play(solver):
    return (await solver.world.stored(game_of(solver.screen))).game


def races_drawn(world, chat):
    """The calls that put a race's buttons in that chat."""
    calls = [call for call in world.tg.calls if call.applied and call.chat_id == chat.id]
    return sum(":race:" in str(call.params.get("reply_markup")) for call in calls)
