"""Tables for queued work, and for what the bot records about itself."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Table, Text

from db.tables.columns import Serial, counts, key, metadata, partial_index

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
    Index("ix_outbox_chat", "chat_id"),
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
