"""Games, who sits at them, and their rounds."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from db.tables.columns import game_id, key, metadata, partial_index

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


# A party's players, a row each, so that a tap reads and writes only its own.
guests = Table(
    "guests",
    metadata,
    game_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
    Index("ix_guests_user", "user_id", "game_id"),
)
