"""The schema. Moments are milliseconds since 1970, UTC."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared exactly INTEGER.
_Serial = BigInteger().with_variant(Integer, "sqlite")


def _partial(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, postgresql_where=text(where), sqlite_where=text(where))


def _game_id() -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


inbox = Table(
    "inbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("fingerprint", Text, nullable=False, unique=True),
    Column("update_id", BigInteger, nullable=False),
    Column("stamp", BigInteger, nullable=False),
    # Emptied once handled: a row with a payload that is not pending has been set aside.
    Column("payload", Text),
    Column("pending", Boolean, nullable=False),
    *_counts("failures"),
    Index("ix_inbox_stamp", "stamp"),
    _partial("ix_inbox_pending", "id", where="pending"),
    _partial("ix_inbox_failed", "id", where="failures > 0"),
    sqlite_autoincrement=True,
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    # The ids of the people whom it names, each between spaces. Null if an older version wrote it.
    Column("names", Text),
    Index("ix_outbox_chat", "chat_id"),
    sqlite_autoincrement=True,
)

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
    # Where it takes a place while it runs, and when it gives that up unless it is played.
    Column("pool", Text),
    Column("rests_at", BigInteger),
    Column("set_aside_at", BigInteger),
    Index("ix_games_chat", "chat_id", "running"),
    _partial("ix_games_due", "due_at", where="due_at IS NOT NULL"),
    _partial("ix_games_undelivered", "id", where="undelivered"),
    _partial("ix_games_lobbies", "finished_at", where="NOT started"),
    _partial("ix_games_running", "pool", "rests_at", where="running"),
    _partial("ix_games_finished", "chat_id", "finished_at", where="finished_at IS NOT NULL"),
    _partial("ix_games_aside", "id", where=IS_ASIDE),
)

seats = Table(
    "seats",
    metadata,
    _game_id(),
    _key("user_id"),
    Index("ix_seats_user", "user_id"),
)

rounds = Table(
    "rounds",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("result", Text, nullable=False),
)

people = Table(
    "people",
    metadata,
    _key("user_id"),
    Column("name", Text, nullable=False),
    Column("telegram_language", Text),
    Column("language", Text),
    Column("zone", Text),
    Column("quiet_from", Integer),
    Column("quiet_until", Integer),
    Column("reachable", Boolean, nullable=False),
)

groups = Table(
    "groups",
    metadata,
    _key("chat_id"),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    *_counts("pace", "target", "seats"),
    Column("equal_turns", Boolean, nullable=False),
    Column("greeted", Boolean, nullable=False),
    Column("moved_from", BigInteger, unique=True),
    Column("every_finder", Boolean, nullable=False, server_default=false()),
    Column("admins_open", Boolean, nullable=False, server_default=false()),
)

# Those who have asked to be told, once, when a group's next lobby opens.
lobby_alerts = Table(
    "lobby_alerts",
    metadata,
    _key("chat_id"),
    _key("user_id"),
    Index("ix_lobby_alerts_user", "user_id"),
)

# The next four hold nothing that cannot be rebuilt from `games` and `rounds`.

results = Table(
    "results",
    metadata,
    _game_id(),
    _key("user_id"),
    Column("chat_id", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    *_counts("place", "score"),
    Column("rating", Integer),
    Index("ix_results_person", "chat_id", "user_id", "mode", "finished_at"),
)

standings = Table(
    "standings",
    metadata,
    _key("chat_id"),
    Column("mode", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    _key("user_id"),
    *_counts("games", "wins", "rated_games"),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
)

careers = Table(
    "careers",
    metadata,
    _key("chat_id"),
    _key("user_id"),
    *_counts("games", "wins", "streak", "best_streak"),
    *_counts("pointed", "pointed_right", "halves", "halves_right"),
    Column("fastest_ms", Integer),
    Column("achievements", Text, nullable=False),
    Column("last_played", BigInteger, nullable=False),
    Index("ix_careers_user", "user_id"),
)

rivals = Table(
    "rivals",
    metadata,
    _key("chat_id"),
    _key("user_id"),
    _key("rival_id"),
    *_counts("wins", "draws", "losses"),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    _key("id"),
    Column("at", BigInteger, nullable=False),
    # The time of writing. `at` stays behind it while the bot cannot hear.
    Column("clock", BigInteger),
)

chores = Table(
    "chores",
    metadata,
    Column("kind", Text, primary_key=True),
    _key("subject"),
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
    _key("ended_at"),
    Column("began_at", BigInteger, nullable=False),
)
