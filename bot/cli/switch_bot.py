"""`cookieflip switch-bot`, which lets another bot take over the database at its next start."""

from bot.cli.sign_in import sign_in
from bot.host import storage
from bot.host.settings import Config
from bot.service.runtime import handover
from db import memory


async def switch_bot(config: Config) -> None:
    me = await sign_in(config)
    bot_key = config.bot_key(me.id)
    async with storage.migrated(config.database) as engine, engine.begin() as connection:
        if await memory.read(connection, handover.BOT) in ("", bot_key):
            print(f"@{me.username} can already use {config.database}, so nothing was changed.")
            return
        await memory.write(connection, handover.NEXT_BOT, bot_key)
    print(f"@{me.username} will take over {config.database} when it next starts.")
    print("Add it to each group first, or the games there will end.")
