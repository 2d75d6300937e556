"""What a release stored opens whole, and its games play on, in every later version."""

import json
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.cli.copy_db import copy_db
from bot.cli.restore import restore
from bot.game.board import Size
from bot.game.mode import MODES
from bot.game.state import Phase, Turn
from db.address import parse_address
from tests.features.nights.steps import come_back_at
from tests.releases.staging import SOLO
from tests.support.clock import LoopClock
from tests.support.table import Table, labels_of
from tests.support.world import HOUR, World

RELEASES = sorted(Path(__file__).parent.glob("*.db"))
BACKUPS = sorted(Path(__file__).parent.glob("*.backup"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
async def release(request, simulated_time, cluster, tmp_path):
    """The bot on a copy of the database, an hour after it stopped. Its old messages are gone."""
    record = json.loads(request.param.with_suffix(".json").read_text("utf-8"))
    copy = tmp_path / "games.db"
    url = await cluster.new_database() if cluster else f"sqlite:///{copy}"
    if request.param in BACKUPS:
        await restore(parse_address(url), str(request.param), replace=False)
    else:
        shutil.copy(request.param, copy)
        if cluster:
            await copy_db(None, str(copy), url)
    clock = LoopClock(datetime.fromtimestamp(record["stopped_at"] / 1000 + HOUR, UTC))
    async with World(url, clock, seed=2) as world:
        tables = {name: _seat(world, name, stored) for name, stored in record["tables"].items()}
        await world.start()
        yield world, tables, record
    assert world.tg.violations == world.watcher.breaches == []


def _seat(world, name, stored):
    players = [world.tg.add_user(player) for player in stored["players"]]
    alone = stored["chat_id"] > 0
    chat = world.tg.private(players[0]) if alone else world.tg.add_group(name, players, players[:1])
    table = Table(world, chat, players)
    table.id = stored["game_id"]
    assert (table.group.id, *(p.id for p in players)) == (
        stored["chat_id"],
        *stored["players"].values(),
    )
    for chat in (table.group, *map(world.tg.private, players)):
        chat.bot_status, chat.last_message_id = "member", 1000
    if stored["showing"]:
        by_name = {f"{cookie.colour} {cookie.shape}": cookie for cookie in Size.LARGE.cookies}
        world.watcher.remember(table.id, [by_name[cookie] for cookie in stored["showing"]])
    return table


def test_the_latest_format_has_every_mode_in_every_phase_and_size():
    record = json.loads(RELEASES[-1].with_suffix(".json").read_text("utf-8"))
    frozen = {(stored["mode"], stored["phase"]) for stored in record["tables"].values()}

    declared = {(name, phase) for name, mode in MODES.items() for phase in mode.lengths}
    assert declared - frozen == set()
    sizes = {(stored["mode"], stored["size"]) for stored in record["tables"].values()}
    assert {(name, size) for name in MODES.keys() - {"daily"} for size in Size} <= sizes


@pytest.mark.both_databases
@pytest.mark.parametrize("release", RELEASES + BACKUPS, ids=lambda path: path.name, indirect=True)
async def test_every_game_is_as_it_was_left(release):
    world, tables, record = release

    for name, stored in record["tables"].items():
        game = await tables[name].game()
        assert await tables[name].scores() == stored["scores"]
        # After an outage a solo game waits for its player, with a flip that they never saw undone.
        mode = stored.get("mode")  # The record of format 1 names no modes.
        alone = mode in SOLO
        waits = alone and stored["phase"] in ("study", "flip", "reveal")
        waits &= (mode, stored["phase"]) != ("ladder", "reveal")
        assert game.phase == (Phase.PAUSED if waits else stored["phase"]), name
        if alone and name.endswith("cover"):
            assert game.round == stored["round"] - 1
            continue
        assert game.round == stored["round"], name
        for side, key in (("up", "showing"), ("down", "hidden")):
            cookies = game.board and [f"{c.colour} {c.shape}" for c in getattr(game.board, side)]
            assert cookies == stored[key]
    for name, every_mode in (("export", False), ("export_all", True)):
        exported = record.get(name, record["export"])
        for before, after in zip(exported, await world.export(every_mode), strict=True):
            assert {key: after[key] for key in before} == before
    posts = world.posts(tables["finished"].group)
    replies = " ".join(post.text for post in posts)
    assert "Iwona" in replies + str([world.watcher.scene(post) for post in posts if post.picture])
    assert "/longgame" in replies


@pytest.mark.both_databases
@pytest.mark.slow
async def test_old_buttons_work_and_old_moves_count(release):
    world, tables, record = release
    table = tables["live-vote"]
    ballot = record["tables"]["live-vote"]["messages"][0]["buttons"]
    stand_in = world.tg.post(table.group, world.tg.bot)

    for label in ("♡ Heart", "🔵 Blue"):
        tap = await world.tap_data(table.players[2], stand_in, ballot[label])
    await world.wait(2)

    assert "blue heart" in tap.text
    assert (await table.scores())[1] == 6


@pytest.mark.slow
async def test_every_game_plays_to_its_end(release):
    world, tables, record = release
    for name in tables.keys() & {f"{mode}-point" for mode in SOLO}:
        # Its race is never shown again, so only the old buttons will do.
        buttons = record["tables"][name]["messages"][0]["buttons"]
        stand_in = world.tg.post(tables[name].group, world.tg.bot)
        await world.tap_data(tables[name].players[0], stand_in, buttons["A1"])
    running = [table for name, table in tables.items() if not name.endswith("finished")]
    for table in running:
        await table.say(table.players[0], "/board")
        for player in table.players:
            await world.follow(
                player, f"https://t.me/{world.tg.bot_username}?start=game_{table.id}"
            )

    for _ in range(200):
        games = [(table, await table.game()) for table in running]
        running = [table for table, game in games if game.outcome is None]
        if not running:
            break
        taps = [tap for table, game in games for tap in _right_moves(table, game)]
        if taps or not all(game.mode == "party" for _, game in games):
            await world.wait(0 if taps else 3)
        else:
            await world.jump(30)

    games = {name: await table.game() for name, table in tables.items()}
    endings = {name: game.outcome and game.outcome.termination for name, game in games.items()}
    assert endings == {name: "no_winner" if "ladder" in name else "won" for name in tables}
    plain = {table.id for name, table in tables.items() if not name.startswith(("party", *SOLO))}
    assert {game["game_id"] for game in await world.export()} == plain


def _right_moves(table, game):
    """Everyone makes whichever right move is on offer, so that games are short."""
    if game.outcome is not None:
        return
    for player in table.players:
        seat = game.seat_of(player.id)
        turn = game.turns[seat] if game.turns and seat is not None else Turn()
        wanted = ["Start", "Take my turn", "Resume", *([] if turn.ready else ["Ready"])]
        if game.phase in (Phase.PAUSED, Phase.DESERTED):
            wanted.append("I'm back")
        if game.flipped is None:
            wanted.append("A1")
        elif seat != game.flipper:
            raced = game.phase is Phase.POINT and turn.acted
            # A climb ends only when its lives run out.
            pointing = "Pass" if game.mode == "ladder" else game.size.tile_name(game.flipped)
            wanted += [] if raced else [pointing]
            wanted += [] if turn.voted else labels_of(game.tiles.down[game.flipped])
        for screen in filter(None, (table.private(player), table.screen)):
            for label in wanted:
                with suppress(LookupError):
                    yield table.world.tg.tap(player, screen, label)


@pytest.mark.parametrize("release", RELEASES[:1], ids=["format-1"], indirect=True)
async def test_what_format_1_did_not_record_is_not_claimed(release):
    world, tables, _ = release
    reveal, voting = tables["live-reveal"], tables["live-vote"]
    await reveal.say(reveal.players[0], "/board")
    await voting.say(voting.players[0], "/board")
    await world.wait(25)

    assert "Krysia: 2 · sat out as the flipper" in await reveal.details()
    assert "Michał: 2 (0) · took no tile" in await reveal.details()
    assert "Krysia: 2 · flipped" in await voting.details()
    assert "Michał: 2 (0) · took no tile" in await voting.details()
    (finished,) = await world.export()
    assert {race["flip"] for race in finished["races"]} == {"unrecorded"}
    assert {p["result"] for r in finished["races"] for p in r["players"]} == {"found", "unrecorded"}
    assert world.posts(world.tg.private(tables["finished"].players[1])) == []


async def test_a_group_keeps_its_language_though_its_peoples_own_has_been_added(release):
    _, tables, _ = release
    table = tables["finished"]
    for player in table.players:
        player.language_code = "uk"

    assert "Join" in (await table.say(table.players[0], "/play")).labels


@pytest.mark.both_databases
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.stem, indirect=True)
@pytest.mark.slow
async def test_schedules_fire_and_a_streak_goes_on(release):
    world, tables, _ = release
    table = tables["finished"]
    await come_back_at(world, "2027-01-17 06:59Z")

    await world.jump(2 * HOUR + 61)

    said = [post.text for post in world.posts(table.group)[-3:]]
    assert all(map(str.__contains__, said, ("Daily puzzle", "Game night!", "Party!"))), said
    assert "Your streak: 🔥 1" in world.last(world.tg.private(table.players[1])).text
