"""A running bot does not hold code that it never uses."""

import pytest

from bot.playground import Telegram
from tests.support.process import Program, environment


@pytest.mark.slow
async def test_a_bot_answers_without_the_playground(tmp_path):
    tg = Telegram()
    await tg.start()
    try:
        env = environment(tmp_path, tg, PYTHONPROFILEIMPORTTIME="1")
        async with Program(tmp_path, "run", env=env, cold=True) as program:
            await program.says("Running as")
    finally:
        await tg.stop()

    assert " sqlalchemy.ext.asyncio.engine" in program.err
    assert " bot.playground" not in program.err
