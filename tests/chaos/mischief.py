"""Random failures of the stand-in Telegram."""

import asyncio
from contextlib import suppress

from bot.playground.faults import Fault

# Longer than the bot waits for any call.
PAST_THE_TIMEOUT = 21
# Polls are many, and each failure deafens every game, so they fail less often.
POLL_SHARE = 0.15
WEIGHTS = {
    "429": 4,
    "5xx": 4,
    "applied, then 5xx": 2,
    "applied, then dropped": 4,
    "dropped": 2,
    "hung": 1,
    "applied, then hung": 1,
    "an edit applied after the bot gave up": 0.3,
}


class Mischief:
    def __init__(self, telegram, rng, figures, rate, long_hangs):
        self._tg, self._rng, self._figures = telegram, rng, figures
        self._rate, self._long_hangs = rate, long_hangs

    def pick(self, method, _params):
        rng, polling = self._rng, method == "getUpdates"
        if rng.random() >= self._rate * (POLL_SHARE if polling else 1):
            return None
        (kind,) = rng.choices(list(WEIGHTS), list(WEIGHTS.values()))
        if kind.startswith("an edit"):
            if not (method.startswith("edit") and self._long_hangs):
                return None
            self._figures[f"calls: {kind}"] += 1
            return Fault(status=200, hold=PAST_THE_TIMEOUT + rng.uniform(5, 20))
        self._figures[f"calls: {kind}"] += 1
        fault = Fault(
            status=rng.choice([500, 502, 503, 504]),
            retry_after=rng.randint(1, 1 if polling else 3) if kind == "429" else None,
            apply=kind.startswith("applied"),
            drop=kind.endswith("dropped"),
        )
        if kind.endswith("hung"):
            for_long = rng.random() < self._long_hangs
            self._figures["of those hung, past the bot's timeout"] += for_long
            fault.hold = PAST_THE_TIMEOUT if for_long else rng.uniform(0.3, 3)
        return fault

    async def repeat_updates(self):
        while True:
            await asyncio.sleep(self._rng.uniform(0, 0.6))
            with suppress(LookupError):
                self._tg.repeat_update(self._tg.updates.next_id - self._rng.randint(1, 60))
                self._figures["updates repeated"] += 1
