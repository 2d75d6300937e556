"""`cookieflip doctor --chat`, against a stand-in that goes wrong in one way at a time."""

import asyncio
import signal

import pytest

from bot.cli.trial import checks, try_chat
from bot.host.settings import Config
from bot.playground import Fault
from bot.playground.methods import METHODS
from tests.playground.support import picture
from tests.support.process import Program, environment, run_program
from tests.support.remote import eventually
from tests.support.table import Table

pytestmark = pytest.mark.slow

TITLE = "Secret Society"
PICTURE = picture()


def verdicts(out):
    rows = [line.split() for line in out.splitlines()]
    return {row[1]: row[0] for row in rows if row[0] in ("ok", "FAIL", "skip")}


@pytest.fixture
def forum(unstarted):
    return unstarted.tg.add_group(TITLE, forum=True)


@pytest.fixture
def examine(unstarted, capsys, monkeypatch):
    """Returns the subjects that failed. Flood limits and pacing are on."""
    monkeypatch.setattr(checks, "paint", lambda scene: PICTURE)
    tg = unstarted.tg
    tg.flood_limits = True

    async def examine(chat_id):
        status = await try_chat(Config(tg.token, tg.url, None), chat_id)
        examine.out = out = capsys.readouterr().out
        failed = {subject for subject, verdict in verdicts(out).items() if verdict == "FAIL"}
        assert status == bool(failed)
        assert not any(secret in out for secret in (tg.token, TITLE, tg.bot_username, str(chat_id)))
        return failed

    return examine


async def test_every_line_passes_inside_the_flood_limits(unstarted, forum, examine):
    await examine(forum.id)

    assert verdicts(examine.out) == dict.fromkeys([*checks.CHECKS, "clean-up"], "ok")
    assert forum.messages == []
    assert 429 not in {call.status for call in unstarted.tg.calls}
    assert all(call.message.silent for call in unstarted.tg.calls if call.message)


async def test_a_game_in_the_same_chat_goes_on(unstarted, examine, caplog):
    await unstarted.start(pacing=True)
    unstarted.tg.flood_limits = False
    table = await (await Table.gather(unstarted, title=TITLE)).start("/longgame")
    await unstarted.wait(60)
    unstarted.tg.flood_limits = True
    before, first_call = table.group.messages, len(unstarted.tg.calls)

    assert await examine(table.group.id) == set()
    assert await examine(table.players[0].id) == set()

    assert table.group.messages == before and "Krysia" not in examine.out
    calls = unstarted.tg.calls[first_call:]
    assert not [c for c in calls if "Webhook" in c.method or c.status in (409, 429)]
    assert [record for record in caplog.records if record.levelname == "WARNING"] == []
    await table.flip()
    assert (await table.game()).flipped is not None


def drops(field):
    return lambda reply: {name: value for name, value in reply.items() if name != field}


def unstyled(reply):
    for button in reply.get("reply_markup", {"inline_keyboard": [[]]})["inline_keyboard"][0]:
        del button["style"]
    return reply


@pytest.mark.parametrize(
    ("method", "change", "failed"),
    [
        ("sendMessage", drops("entities"), {"text"}),
        ("editMessageText", drops("text"), {"text-edit"}),
        ("editMessageText", unstyled, {"styled-buttons"}),
        ("editMessageText", drops("entities"), {"tg-time"}),
        ("sendPhoto", drops("has_protected_content"), {"protected-photo"}),
        ("editMessageMedia", drops("has_protected_content"), {"text-to-photo", "media-edit"}),
        ("editMessageCaption", drops("caption"), {"caption-edit"}),
        ("editMessageCaption", lambda _: True, {"caption-edit"}),
    ],
)
async def test_a_call_that_succeeds_without_its_effect_fails(
    forum, examine, monkeypatch, method, change, failed
):
    real = METHODS[method]

    async def changed(world, call):
        return change(await real(world, call))

    monkeypatch.setitem(METHODS, method, changed)

    assert await examine(forum.id) == failed
    assert forum.messages == []


@pytest.mark.parametrize(
    ("subject", "method", "nth"),
    [
        ("chat", "getChat", 1),
        ("admins", "getChatAdministrators", 1),
        ("text", "sendMessage", 1),
        ("not-modified", "editMessageText", 1),
        ("text-edit", "editMessageText", 2),
        ("styled-buttons", "editMessageText", 3),
        ("tg-time", "editMessageText", 4),
        ("text-to-photo", "editMessageMedia", 1),
        ("protected-photo", "sendPhoto", 1),
        ("media-edit", "editMessageMedia", 2),
        ("caption-edit", "editMessageCaption", 1),
        ("file_id", "editMessageMedia", 3),
        ("bad-file_id", "editMessageMedia", 4),
        ("deletion", "deleteMessage", 1),
        ("edit-gone", "editMessageCaption", 2),
        ("delete-gone", "deleteMessage", 2),
        ("no-such-chat", "getChat", 2),
        ("no-such-topic", "sendMessage", 2),
    ],
)
async def test_a_refusal_in_new_words_fails_its_line_alone(
    unstarted, forum, examine, subject, method, nth
):
    tg, seen = unstarted.tg, []
    private = f"{tg.token} in {forum.id}" + ("" if subject == "chat" else f", {TITLE}")

    def refuse(called, _):
        seen.append(called)
        if called == method and seen.count(method) == nth:
            return Fault(status=400, description=f"Bad Request: new words for {private}")
        return None

    tg.fault_picker = refuse

    assert await examine(forum.id) == {subject}
    assert "ew words for" in examine.out and "stand-in-token" not in examine.out
    assert forum.messages == []


async def test_what_may_be_left_behind_is_said(unstarted, forum, examine):
    unstarted.tg.fail("sendPhoto", apply=True, drop=True)
    unstarted.tg.fail("deleteMessage", times=None)

    assert await examine(forum.id) == {"protected-photo", "deletion", "clean-up"}
    assert f"up to {len(forum.messages)} of" in examine.out and len(forum.messages) == 2


async def test_a_short_flood_is_waited_out_and_a_long_one_is_not_pressed(unstarted, forum, examine):
    tg = unstarted.tg
    tg.fail("sendPhoto", retry_after=30)
    assert await examine(forum.id) == set()
    refused, sent = [call.at for call in tg.calls if call.method == "sendPhoto"]
    assert sent - refused >= 30

    tg.calls.clear()
    tg.fail("editMessageText", retry_after=3600)
    assert await examine(forum.id) == {"not-modified"}
    assert sum(call.method.startswith(("send", "edit")) for call in tg.calls) == 2
    assert forum.messages == []


async def test_a_chat_that_cannot_be_used_is_explained(unstarted, examine):
    assert await examine(-100123) == {"chat"}
    assert "check its id" in examine.out

    old = unstarted.tg.add_group(TITLE, supergroup=False)
    unstarted.tg.upgrade(old)
    assert "text" in await examine(old.id) and "use its new id" in examine.out


async def test_the_program_takes_a_negative_id_and_the_test_environment(tg, tmp_path):
    group, tg.test_environment = tg.add_group(TITLE), True
    env = environment(tmp_path, tg, TELEGRAM_TEST_ENVIRONMENT="on")

    program = await run_program(tmp_path, "doctor", "--chat", str(group.id), env=env)
    mistyped = await run_program(tmp_path, "doctor", "--chat", "@kitchen", env=env)

    assert (program.status, program.err, tg.violations) == (0, "", [])
    assert verdicts(program.out)["file_id"] == "ok" and "test environment" in program.out
    assert not {call.method for call in tg.calls} & {"getUpdates", "setWebhook", "deleteWebhook"}
    assert mistyped.status == 2 and "a chat's id is a number" in mistyped.err


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_an_interruption_in_the_middle_of_a_send_leaves_nothing(tg, tmp_path, number):
    group, release = tg.add_group(TITLE), asyncio.Event()
    tg.fail("sendPhoto", status=200, apply=True, hold=release)
    arguments = ("doctor", "--chat", str(group.id))

    async with Program(tmp_path, *arguments, env=environment(tmp_path, tg)) as program:
        await eventually(lambda: len(group.messages) == 2)
        program.process.send_signal(number)
        release.set()
        assert await program.finished() == 130

    assert (group.messages, program.err) == ([], "")
    assert verdicts(program.out)["clean-up"] == "ok"
