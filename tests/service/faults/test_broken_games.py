"""A game that cannot be read, or whose rules fail, is set aside and harms nothing else."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from bot.cli.broken_games import discard, retry
from bot.features.table.rules.long import LongMode
from bot.game.state import Phase
from bot.host.problems import Problem
from db.address import parse_address
from tests.features.privacy.test_erasure import forget
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import rebuilt, tables_holding
from tests.features.table.long.steps import long_game
from tests.support.party import Party
from tests.support.table import Table
from tests.support.trouble import garble, mend
from tests.support.world import DAY, HOUR

pytestmark = pytest.mark.logs_errors


@contextmanager
def long_rules_fail():
    with patch.object(LongMode, "alarms", side_effect=RuntimeError("a bug")):
        yield


def told(world, chat, words="set it aside"):
    return sum(words in post.text for post in world.posts(chat))


async def phase_of(table):
    ((phase,),) = await table.world.sql("SELECT phase FROM games WHERE id = :id", id=table.id)
    return phase


async def ask_to_retry(world, *game_ids):
    status = await retry(parse_address(world.database_url), game_ids)
    await world.wait(2.5)
    return status


@pytest.mark.parametrize("fault", ["unreadable", "rules"])
@pytest.mark.parametrize(
    ("command", "reply"), [("/play", "Krysia"), ("/stop", "no such game"), ("/games", "no game")]
)
async def test_a_command_that_meets_it_carries_on_and_its_players_are_told(
    world, fault, command, reply
):
    table = await long_game(world, 2)
    krysia, prompt = table.players[0], table.private(table.players[0])
    chat = world.tg.private(krysia) if command == "/games" else table.group

    if fault == "unreadable":
        await garble(world, table.id)
        await world.say(krysia, chat, command)
    else:
        with (
            patch.object(LongMode, "public_cue", side_effect=KeyError),
            patch("bot.game.rounds.end", side_effect=KeyError),
        ):
            await world.say(krysia, chat, command)

    assert await phase_of(table) == "set_aside"
    assert any(reply in post.text for post in world.posts(chat)[-2:])
    assert [told(world, c) for c in (table.group, *map(world.tg.private, table.players))] == [1] * 3
    assert "set aside" in (await world.tap(krysia, prompt, "B3")).text
    assert await world.sql("SELECT id FROM inbox WHERE failures > 0") == []


@pytest.mark.slow
async def test_a_retry_gives_back_the_time_aside_and_the_outages_before_it(world, capsys):
    table = await long_game(world, 2)
    deadline = (await table.game()).clock.deadline
    await world.wait(HOUR)
    await garble(world, table.id)
    await world.restart(down_for=2 * HOUR)
    await table.say(table.players[0], "/board")
    await world.wait(3 * DAY)
    assert await ask_to_retry(world) == 1
    assert "cannot be read at [('game', 'rules')]" in capsys.readouterr().err

    await mend(world, table.id)
    assert await ask_to_retry(world, table.id) == 0

    given_back = ((await table.game()).clock.deadline - deadline) / 1000
    assert given_back == pytest.approx(2 * HOUR + 3 * DAY, abs=5)
    assert told(world, table.group, "is back") == 1
    await table.play_long_round(table.players[1])
    assert await table.scores() == [2, 6]


async def test_a_retry_names_the_fault_in_a_partys_guest(world, capsys):
    party = await (await Party.gather(world)).start()
    await party.play_round(finders=party.players)
    await world.sql("UPDATE guests SET state = '{}' WHERE seat = 0")
    await world.wait(60)
    assert await phase_of(party) == "set_aside"

    assert await ask_to_retry(world) == 1

    assert "stays aside" in capsys.readouterr().err


async def test_one_that_the_first_release_set_aside_gets_its_whole_wait_again(world):
    table = await long_game(world, 2)
    await world.stop()
    await world.sql(
        "UPDATE games SET due_at = NULL, undelivered = false, running = false, phase = 'set_aside'"
    )
    await world.restart(down_for=9 * DAY)

    await ask_to_retry(world)

    game = await table.game()
    assert (await phase_of(table), game.flipped) == ("flip", None)
    assert (game.clock.deadline - world.clock.now()) / 1000 == pytest.approx(DAY, abs=3)


async def test_rules_that_still_fail_leave_it_aside_and_nobody_is_told_twice(world):
    table = await long_game(world, 2)

    with long_rules_fail():
        await world.wait(DAY)
        await ask_to_retry(world)
        assert await phase_of(table) == "set_aside"
    assert (told(world, table.group), told(world, table.group, "is back")) == (1, 0)
    await ask_to_retry(world)

    assert await phase_of(table) == "flip"


async def test_a_screen_that_cannot_be_made_does_not_end_the_game_or_blame_its_chat(world):
    table = await (await Table.gather(world, 2)).start()
    await table.to_race()

    with patch("bot.chat.screens.compose.screen", side_effect=LookupError("a missing message")):
        await table.press(table.players[1], "B3")
        await world.wait(HOUR)
    await ask_to_retry(world)

    assert "heart" in (await table.press(table.players[1], "Heart")).text


async def test_a_retry_follows_an_upgrade_and_waits_for_the_chat_to_be_free(world):
    table = await (await Table.gather(world, 2, supergroup=False)).start()
    await table.to_race()
    await garble(world, table.id)
    table.group = world.tg.upgrade(table.group)
    await world.settle()
    await table.say(table.players[0], "/play")

    await mend(world, table.id)
    await ask_to_retry(world)
    assert await phase_of(table) == "to_retry"
    await table.say(table.players[0], "/stop")
    await world.wait(15)

    assert (await table.press(table.players[1], "B3")).text.startswith("You have B3")


async def test_a_broken_finished_game_is_left_out_of_the_export_and_the_scores(world):
    table = await Table.gather(world, 2, supergroup=False)
    await win(table, table.players[0])
    await garble(world, table.id)
    await win(table, table.players[1])

    table.group = world.tg.upgrade(table.group)
    await world.settle()

    assert [(g["game_id"], g["chat_id"]) for g in await world.export()] == [
        (table.id, table.group.id)
    ]
    assert {row[0] for row in (await rebuilt(world, table.group))["results"]} == {table.id}
    assert world.posts(table.group) == []


@pytest.mark.both_databases
async def test_an_erasure_keeps_a_readable_game_that_is_aside_for_its_other_players(world):
    table = await long_game(world, 3)
    krysia = table.players[0]
    with long_rules_fail():
        await world.wait(DAY)

    await forget(world, krysia)

    assert await tables_holding(world, str(krysia.id), "Krysia") == set()
    assert world.watcher.boards_in(world.tg.private(krysia)) == []
    assert await phase_of(table) == "set_aside"
    await ask_to_retry(world)
    game = await table.game()
    assert (game.phase, len(game.playing)) == (Phase.VISITS, 2)


async def test_only_a_game_that_is_aside_can_be_retried_or_discarded(world):
    broken, sound = [await (await Table.gather(world, 2)).start() for _ in range(2)]
    await garble(world, broken.id)
    await broken.say(broken.players[0], "/board")
    address = parse_address(world.database_url)

    for command in (retry, discard):
        with pytest.raises(Problem, match=f"{sound.id} is not set aside"):
            await command(address, [broken.id, sound.id])
    await discard(address, [broken.id])

    assert await world.sql("SELECT id FROM games") == [(sound.id,)]
