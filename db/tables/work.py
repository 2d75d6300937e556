"""Work in hand, and what the bot notes about itself."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text

from db.tables.columns import Serial, counts, key, metadata, partial_index

inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("fingerprint", Text, nullable=False, unique=True),
    Column("update_id", BigInteger, nullable=False),
    Column("stamp", BigInteger, nullable=False),
    # Emptied once handled: a row with a payload that is not pending has been set aside.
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
    # The ids of the people whom it names, each between spaces. Null if an older version wrote it.
    Column("names", Text),
    Index("ix_outbox_chat", "chat_id"),
    sqlite_autoincrement=True,
)

heartbeat = Table(
    "heartbeat",
    metadata,
    key("id"),
    Column("at", BigInteger, nullable=False),
    # The time of writing. `at` stays behind it while the bot cannot hear.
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
