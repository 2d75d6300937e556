import re

import pytest

from tests.support.process import Program, environment
from tests.support.remote import eventually, fetch


@pytest.mark.parametrize("arguments", [("playground", "--port", "0"), ("run", "--or-playground")])
async def test_it_leaves_the_operators_bot_and_database_alone(tg, tmp_path, arguments):
    (scratch := tmp_path / "scratch").mkdir()
    env = environment(tmp_path, tg, DATABASE_URL="sqlite:///real.db", TMPDIR=str(scratch))
    if arguments[0] == "playground":
        (tmp_path / ".env").write_text("COOKIEFLIP_LOG_LEVEL=nonsense\n")
    else:
        env["TELEGRAM_BOT_TOKEN"] = ""

    async with Program(tmp_path, *arguments, env=env) as program:
        await program.says("The playground is at")
        status, page = await fetch(re.search(r"127\.0\.0\.1:(\d+)/", program.out)[1], "/")
        await eventually(lambda: list(scratch.rglob("playground.db-wal")))
        program.process.terminate()
        assert await program.finished() == 0

    assert status == 200 and "<html" in page
    assert ("TELEGRAM_BOT_TOKEN is not set" in program.err) is (arguments[0] == "run")
    assert tg.calls == []
    assert [path for path in tmp_path.rglob("*") if path.name != ".env"] == [scratch]
