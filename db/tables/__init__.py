"""The tables that all features share. Times are milliseconds since 1970, UTC.

A feature's own tables are in a module of this package, which is found and loaded automatically.
"""

from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, false, true

from db.tables.columns import Serial, counts, game_id, key, partial_index
from db.tables.columns import metadata as metadata

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

IS_ASIDE = "phase IN ('set_aside', 'to_retry')"

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("phase", Text, nullable=False),
    Column("started", Boolean, nullable=False),
    Column("running", Boolean, nullable=False),
    Column("due_at", BigInteger),
    Column("undelivered", Boolean, nullable=False),
    Column("finished_at", BigInteger),
    Column("outage_seen", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    # The capacity pool that it counts against, and when it stops counting if nobody plays.
    Column("pool", Text),
    Column("rests_at", BigInteger),
    Column("set_aside_at", BigInteger),
    Index("ix_games_chat", "chat_id", "running"),
    partial_index("ix_games_due", "due_at", where="due_at IS NOT NULL"),
    partial_index("ix_games_undelivered", "id", where="undelivered"),
    partial_index("ix_games_lobbies", "finished_at", where="NOT started"),
    partial_index("ix_games_running", "pool", "rests_at", where="running"),
    partial_index("ix_games_finished", "chat_id", "finished_at", where="finished_at IS NOT NULL"),
    partial_index("ix_games_aside", "id", where=IS_ASIDE),
)

seats = Table(
    "seats",
    metadata,
    game_id(),
    key("user_id"),
    Index("ix_seats_user", "user_id"),
)

rounds = Table(
    "rounds",
    metadata,
    game_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("result", Text, nullable=False),
)

# The players of a game for a crowd have a row each, so that a tap reads and writes only one.
guests = Table(
    "guests",
    metadata,
    game_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Index("ix_guests_user", "user_id", "game_id"),
)

people = Table(
    "people",
    metadata,
    key("user_id"),
    Column("name", Text, nullable=False),
    Column("telegram_language", Text),
    Column("language", Text),
    Column("zone", Text),
    Column("quiet_from", Integer),
    Column("quiet_until", Integer),
    Column("reachable", Boolean, nullable=False),
    Column("played_from", BigInteger),
    Column("has_played", Boolean, nullable=False, server_default=false()),
    Column("reminder_offered", Boolean, nullable=False, server_default=false()),
    Column("boards_in_words", Boolean, nullable=False, server_default=false()),
    Column("votes_in_group", Boolean, nullable=False, server_default=false()),
    Column("turn_at", BigInteger),
    Index("ix_people_played_from", "played_from"),
)

groups = Table(
    "groups",
    metadata,
    key("chat_id"),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    *counts("pace", "target", "seats"),
    Column("equal_turns", Boolean, nullable=False),
    Column("greeted", Boolean, nullable=False),
    Column("moved_from", BigInteger, unique=True),
    Column("every_finder", Boolean, nullable=False, server_default=false()),
    Column("admins_open", Boolean, nullable=False, server_default=false()),
    Column("zone", Text),
    Column("announces_month", Boolean, nullable=False, server_default=true()),
    Column("size", Integer, nullable=False, server_default="4"),
    Column("nights_offered", Boolean, nullable=False, server_default=false()),
)

members = Table(
    "members",
    metadata,
    key("chat_id"),
    key("user_id"),
    # Null if they have not been seen there, and Telegram has not said.
    Column("present", Boolean),
    Column("struck", Boolean, nullable=False, server_default=false()),
    # When Telegram was last asked about them, whether or not it answered.
    Column("asked_at", BigInteger),
    Index("ix_members_user", "user_id"),
)

# The four scoreboard tables can be rebuilt from `games` and `rounds`.
results = Table(
    "results",
    metadata,
    game_id(),
    key("user_id"),
    Column("chat_id", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    *counts("place", "score"),
    Column("rating", Integer),
    Index("ix_results_person", "chat_id", "user_id", "mode", "finished_at"),
)

standings = Table(
    "standings",
    metadata,
    key("chat_id"),
    Column("mode", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    key("user_id"),
    *counts("games", "wins", "rated_games"),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("points", Integer, nullable=False, server_default="0"),
    Column("best_games", Text),
    Column("firsts", Integer, nullable=False, server_default="0"),
    Index("ix_standings_period", "period", "chat_id"),
    Index("ix_standings_user", "user_id"),
)

careers = Table(
    "careers",
    metadata,
    key("chat_id"),
    key("user_id"),
    *counts("games", "wins", "streak", "best_streak"),
    *counts("pointed", "pointed_right", "halves", "halves_right"),
    Column("fastest_ms", Integer),
    Column("achievements", Text, nullable=False),
    Column("last_played", BigInteger, nullable=False),
    Index("ix_careers_user", "user_id"),
)

rivals = Table(
    "rivals",
    metadata,
    key("chat_id"),
    key("user_id"),
    key("rival_id"),
    *counts("wins", "draws", "losses"),
)

schedules = Table(
    "schedules",
    metadata,
    key("chat_id"),
    Column("kind", Text, primary_key=True),
    *counts("hour"),
    Column("weekday", Integer),
    Column("subject", Text, nullable=False),
    Column("thread_id", BigInteger),
    Column("link", Text),
    # Unlike a game's deadlines, these are by the system's clock.
    Column("due_at", BigInteger, nullable=False),
    Column("announced", Boolean, nullable=False),
    Column("fired_at", BigInteger),
    Column("game_id", Text),
    *counts("unanswered"),
    Column("last_chat_id", BigInteger),
    Column("delivered_at", BigInteger, nullable=False, server_default="0"),
    Index("ix_schedules_due", "due_at", "delivered_at"),
    Index("ix_schedules_kind", "kind", "due_at", "delivered_at"),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("fingerprint", Text, nullable=False, unique=True),
    Column("update_id", BigInteger, nullable=False),
    Column("stamp", BigInteger, nullable=False),
    # Cleared once the update is handled. A row that has a payload but is not pending has failed
    # too often and was set aside.
    Column("payload", Text),
    Column("pending", Boolean, nullable=False),
    *counts("failures"),
    Index("ix_inbox_stamp", "stamp"),
    partial_index("ix_inbox_pending", "id", where="pending"),
    partial_index("ix_inbox_failed", "id", where="failures > 0"),
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    # The ids of the people it names, with a space on each side. Null in rows from before 0004.
    Column("names", Text),
    # The message that it edits, as "chat id:message id". Null if it is sent as a new message.
    Column("edits", Text),
    # The id of the thing that it shows, if only the latest notice about that thing is wanted.
    Column("subject", Text),
    Column("reason", Text, nullable=False, server_default="answer"),
    Index("ix_outbox_chat", "chat_id"),
    Index("ix_outbox_reason", "reason", "created_at"),
    sqlite_autoincrement=True,
)

heartbeat = Table(
    "heartbeat",
    metadata,
    key("id"),
    Column("at", BigInteger, nullable=False),
    # When the row was written. `at` lags behind this while the bot cannot receive updates.
    Column("clock", BigInteger),
)

chores = Table(
    "chores",
    metadata,
    Column("kind", Text, primary_key=True),
    key("subject"),
    Column("progress", Text, nullable=False),
)

memory = Table(
    "memory",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    key("ended_at"),
    Column("began_at", BigInteger, nullable=False),
)

# The longer outages. They are kept after their rows in `outages` have been pruned.
downtimes = Table(
    "downtimes", metadata, key("ended_at"), Column("began_at", BigInteger, nullable=False)
)

# A person is blocked by the id of their private chat, which is also their user id.
blocks = Table("blocks", metadata, key("chat_id"))
