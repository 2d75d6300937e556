"""Playing duels in a World through their buttons, in English."""

from urllib.parse import parse_qs, urlparse

from bot.features.duel.rules import Attempt
from bot.game.solo.state import Mark
from bot.service.matches import formats
from tests.support.puzzle import Solver

PERFECT = Mark(True, True, True)


def link_in(message):
    return parse_qs(urlparse(message.button("Share").url).query)["url"][0]


def id_in(link):
    return link.partition("duel_")[2].partition("_")[0]


class Duellist(Solver):
    async def challenge(self, size="Classic"):
        await self.say("/duel")
        await self.press(size)
        return self

    async def follow(self, link):
        await self.world.follow(self.user, link)
        return self.screen

    async def accept(self, link):
        await self.follow(link)
        await self.press("Accept")
        return self

    async def link(self, mistakes=None, size="Classic", seconds=1):
        return link_in(await (await self.challenge(size)).play_out(mistakes, seconds))

    async def answer(self, link, mistakes=None, seconds=1):
        return await (await self.accept(link)).play_out(mistakes, seconds)

    async def give_up(self, link):
        """The quickest way to a result: one perfect round, which scores 4."""
        await (await self.accept(link)).play_round()
        return await self.say("/stop")

    async def erase(self):
        await self.say("/forgetme")
        await self.press("Yes, erase me")


async def duellists(world, *names):
    return [Duellist(world, await world.person(name)) for name in names]


async def fill(world, link, count):
    """Write the results of many people, which would take minutes to play."""
    for number in range(count):
        user = await world.person(f"Player {number}")
        attempt = formats.dump(Attempt((PERFECT,) * (number % 5), 50_000 + number))
        await world.sql(
            "INSERT INTO duel_entries VALUES (:duel, :user, :attempt, 1)",
            duel=id_in(link),
            user=user.id,
            attempt=attempt,
        )
        await world.sql(
            "INSERT INTO duel_tallies SELECT :user, user_id, 0, 1, 0, FALSE, made_at"
            " FROM duels WHERE id = :duel",
            duel=id_in(link),
            user=user.id,
        )


async def copy_duel(world, link, rivals):
    """One more open duel of the same challenger for each rival. A rival of None makes a link."""
    for number, rival in enumerate(rivals):
        await world.sql(
            "INSERT INTO duels SELECT :new, user_id, :rival, seed, size, attempt, made_at"
            " FROM duels WHERE id = :id",
            new=f"copy {rival} {number}",
            rival=rival,
            id=id_in(link),
        )
