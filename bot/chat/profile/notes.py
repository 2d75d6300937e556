"""What the bot remembers of its own profile, so that it can tell its work from the host's."""

from dataclasses import dataclass

from bot.service.records import memory
from bot.service.runtime.writer import Writer


@dataclass(frozen=True, slots=True)
class Notes:
    writer: Writer
    bot_key: str

    async def read(self, name: str) -> str:
        """Empty if there is none."""
        return await self.writer.run(lambda work: memory.recall(work, f"{self.bot_key} {name}"))

    async def write(self, name: str, value: str) -> None:
        await self.writer.run(lambda work: memory.keep(work, f"{self.bot_key} {name}", value))
