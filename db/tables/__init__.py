"""The schema. Moments are milliseconds since 1970, UTC."""

from db.tables import puzzles
from db.tables.columns import metadata
from db.tables.play import IS_ASIDE, games, guests, rounds, seats
from db.tables.profiles import groups, lobby_alerts, people
from db.tables.scores import careers, results, rivals, standings
from db.tables.timetable import schedules
from db.tables.work import chores, heartbeat, inbox, memory, outages, outbox

__all__ = [
    "IS_ASIDE",
    "careers",
    "chores",
    "games",
    "groups",
    "guests",
    "heartbeat",
    "inbox",
    "lobby_alerts",
    "memory",
    "metadata",
    "outages",
    "outbox",
    "people",
    "puzzles",
    "results",
    "rivals",
    "rounds",
    "schedules",
    "seats",
    "standings",
]
