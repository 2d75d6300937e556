"""What happens at a set time."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from db.tables.columns import counts, key, metadata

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
    Index("ix_schedules_due", "due_at"),
)
