"""A record of what the bot wrote to its profile, to tell that apart from the host's edits."""

import hashlib
from dataclasses import dataclass

from bot.service.records import memory
from bot.service.runtime.writer import Writer


def edition_of(*contents: object) -> str:
    """Return a digest. A part of the profile whose digest is already noted needs no calls."""
    return hashlib.blake2b(repr(contents).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True, slots=True)
class Notes:
    writer: Writer
    bot_key: str

    async def read(self, name: str) -> str:
        """Return the stored value, or "" if there is none."""
        return await self.writer.run(lambda work: memory.recall(work, f"{self.bot_key} {name}"))

    async def write(self, name: str, value: str) -> None:
        await self.writer.run(lambda work: memory.keep(work, f"{self.bot_key} {name}", value))
