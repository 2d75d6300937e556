"""Rounds that somebody does not turn up for."""

from bot.game.deadlines import due_at
from bot.game.state import Phase
from tests.support.table import labels_of, other_than


async def _until(table, phase):
    while (game := await table.game()).phase is not phase:
        await _to_the_deadline(table.world, game)


async def _to_the_deadline(world, game):
    await world.jump((due_at(game) - world.clock.now()) / 1000)


async def to_vote_without(table, *absent, finder=None):
    """From a study or a reveal. Returns the hidden cookie."""
    for player in await table.users("attending"):
        if player not in absent:
            await table.press(player, "Ready")
    await _until(table, Phase.FLIP)
    if await table.flipper() not in absent:
        await table.flip()
    await _until(table, Phase.POINT)
    game = await table.game()
    for racer in await table.users("racers"):
        if racer not in absent:
            await table.press(racer, "B3" if racer is finder else "Pass")
    await _until(table, Phase.VOTE)
    return game.tiles.down[game.flipped]


async def round_without(table, *absent, finder=None):
    hidden = await to_vote_without(table, *absent, finder=finder)
    for racer in await table.users("racers"):
        if racer not in absent:
            await table.press(racer, *(labels_of if racer is finder else other_than)(hidden))
    while (game := await table.game()).phase is Phase.VOTE:
        await _to_the_deadline(table.world, game)


async def ratings(world):
    """By name. None is a game that counted and was not rated."""
    return dict(await world.sql("SELECT name, rating FROM results JOIN people USING (user_id)"))
