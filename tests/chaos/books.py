"""The verdict on a run: every room against the export and the results tables."""

import asyncio
import json
import time
from collections import Counter, defaultdict

from sqlalchemy import text

from db.address import parse_address
from db.engine import open_engine
from tests.chaos.fleet import ROOT
from tests.chaos.party_referee import PartyReferee
from tests.chaos.phases import Foul
from tests.chaos.referee import Referee
from tests.support.process import environment, run_program

TABLES = ("results", "standings", "careers", "rivals")
LEFT_OVER = {
    "updates were never handled": "inbox WHERE payload IS NOT NULL",
    "games are still running": "games WHERE (running OR phase <> 'ended') AND chat_id NOT IN ({})",
    "games are not fully delivered": "games WHERE undelivered",
    "notices were never sent": "outbox",
    "erasures or moves were never finished": "chores",
}


class Verdict:
    def __init__(self):
        self.faults = defaultdict(list)
        self.figures = Counter()

    def fault(self, kind, detail):
        self.faults[kind].append(detail)


async def let_it_settle(telegram, database_url, bystanders=()):
    """A call that has failed may wait half a minute for its next try."""
    deadline = time.monotonic() + 60
    while telegram.pending_updates or await left_over(database_url, bystanders):
        if time.monotonic() > deadline:
            return
        await asyncio.sleep(0.2)


async def left_over(database_url, bystanders):
    chats = ", ".join(map(str, (0, *bystanders)))
    found = await _select(database_url, [source.format(chats) for source in LEFT_OVER.values()])
    return [f"{len(rows)} {what}" for rows, what in zip(found, LEFT_OVER, strict=True) if rows]


async def _select(database_url, sources):
    engine = open_engine(parse_address(database_url))
    try:
        async with engine.connect() as connection:
            queries = (text(f"SELECT * FROM {source}") for source in sources)
            return [(await connection.execute(query)).mappings().all() for query in queries]
    finally:
        await engine.dispose()


async def judge(rooms, folder, database_url, verdict, bystanders=()):
    env = environment(folder, DATABASE_URL=database_url, PYTHONPATH=ROOT)
    program = await run_program(folder, "export", "--all", env=env)
    assert program.status == 0, program.err
    (folder / "export.jsonl").write_text(program.out)
    exports = _by_chat(map(json.loads, program.out.splitlines()))
    tables = dict(zip(TABLES, map(_by_chat, await _select(database_url, TABLES)), strict=True))
    for room in rooms:
        chat_id = room.record.chat_id
        rows = {table: by_chat[chat_id] for table, by_chat in tables.items()}
        for kind, detail in _faults_in(room, exports[chat_id], rows, verdict.figures):
            verdict.fault(kind, f"{room.record.mode} game in chat {chat_id}: {detail}")
    for detail in await left_over(database_url, bystanders):
        verdict.fault("stuck", detail)
    return verdict


def _faults_in(room, exports, rows, figures):
    presses = room.record.presses
    figures["taps"] += len(presses)
    figures["taps whose toast was lost"] += sum(press.toast is None for press in presses)
    yield from (("boards", breach) for breach in room.breaches)
    if not room.over:
        yield "stuck", f"it shows {[screen.text for screen in room.screens.values()]}"
        return
    yield from (("boards", f"left showing: {screen.text!r}") for screen in room.boards_left())
    if len(exports) != 1:
        yield "results", f"it was exported {len(exports)} times"
        return
    is_party = room.record.mode == "party"
    referee = (PartyReferee if is_party else Referee)(room.record, exports[0])
    try:
        referee.judge()
    except Foul as foul:
        yield "moves", str(foul)
        return
    figures[f"{room.record.mode} games: {exports[0]['termination']}"] += 1
    figures["rounds"] += referee.number
    figures["phases that a lost toast left in doubt"] += referee.in_doubt
    endings = sum(screen.kind == "end" for screen in room.screens.values())
    figures["closing messages sent twice"] += endings > 1
    if exports[0]["termination"] != "stopped":
        expected = _rows_of_a_party(referee) if is_party else _rows_of_a_game(referee)
        yield from (("results", detail) for detail in _misrecorded(expected, rows))


def _rows_of_a_party(referee):
    scores = referee.scores
    return {
        "results user_id score place": [(u, scores[u], referee.place(u)) for u in scores],
        "standings user_id games wins": [(u, 1, u in referee.winners) for u in scores] * 2,
    }


def _rows_of_a_game(referee):
    scores, playing = referee.scores, referee.playing

    def place(user):
        return 1 + sum(user not in playing or scores[rival] > scores[user] for rival in playing)

    def duel(a, b):
        return a, b, place(a) < place(b), place(a) == place(b), place(a) > place(b)

    return {
        "results user_id score place": [(user, scores[user], place(user)) for user in scores],
        # One row for the month and one for all time.
        "standings user_id games wins": [(u, 1, u in referee.winners) for u in scores] * 2,
        "careers user_id games": [(user, 1) for user in scores],
        "rivals user_id rival_id wins draws losses": [
            duel(a, b) for a in scores for b in scores if a != b
        ],
    }


def _misrecorded(expected, rows):
    """Everybody plays one game, so a result recorded twice shows in every table."""
    for heading, wanted in expected.items():
        table, *columns = heading.split()
        stored = sorted(tuple(row[column] for column in columns) for row in rows[table])
        if stored != sorted(wanted):
            yield f"{heading} should be {sorted(wanted)}, not {stored}"


def _by_chat(rows):
    grouped = defaultdict(list)
    for row in rows:
        grouped[row["chat_id"]].append(row)
    return grouped
