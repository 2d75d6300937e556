"""A record of what the bot wrote to its profile, to tell that apart from the host's edits."""

from dataclasses import dataclass

from bot.service.records import memory
from bot.service.runtime.writer import Writer


@dataclass(frozen=True, slots=True)
class Notes:
    writer: Writer
    bot_key: str

    async def read(self, name: str) -> str:
        """Return the stored value, or "" if there is none."""
        return await self.writer.run(lambda work: memory.recall(work, f"{self.bot_key} {name}"))

    async def write(self, name: str, value: str) -> None:
        await self.writer.run(lambda work: memory.keep(work, f"{self.bot_key} {name}", value))
