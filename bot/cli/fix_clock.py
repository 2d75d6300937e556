"""`cookieflip fix-clock`, for a database that ran under a clock that was far ahead."""

from random import Random

from bot.cli.sign_in import sign_in
from bot.cli.transfer import bot_is_running
from bot.host import start_checks, storage
from bot.host.problems import Problem
from bot.host.settings import Config
from bot.service.clock import Clock
from bot.service.runtime.rewind import rewind
from bot.service.unit_of_work import UnitOfWork
from db import uptime
from db.engine import DATABASE_ERRORS, explain
from db.leadership import try_to_lead


async def fix_clock(config: Config, clock: Clock) -> None:
    if config.check_clock:
        # If this machine's clock were behind, we would move correct dates back.
        await sign_in(config, clock.compare_with)
        start_checks.check_system_clock(clock)
    async with storage.migrated(config.database) as engine:
        try:
            async with try_to_lead(engine) as leadership:
                if leadership is None:
                    raise Problem(bot_is_running(config.database))
                async with leadership.transaction() as connection:
                    lead = await uptime.latest_reading(connection) - clock.now()
                    if lead <= start_checks.FAR_AHEAD:
                        print("The database's time is right, or will be within a day.")
                        return
                    redated = await rewind(
                        lambda: UnitOfWork(connection, clock, Random(), (), None), lead
                    )
        except DATABASE_ERRORS as error:
            raise Problem(f"The database failed ({explain(error)}). Nothing was changed.") from None
    print(f"The database's time was set back by {start_checks.in_words(lead)}.")
    print(f"Finished games whose dates were corrected: {redated}.")
