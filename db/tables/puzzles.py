"""The daily puzzle. A `number` counts dates, from 1 on the first of January 2026."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from db.tables.columns import counts, key, metadata, partial_index

# The figures are null until it is finished.
attempts = Table(
    "puzzle_attempts",
    metadata,
    key("user_id"),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("score", Integer),
    # It stays null for an attempt with boards in words, which is never ranked.
    Column("ms", Integer),
    Column("marks", Text),
    # How many dates just before it were spoilt by our downtime.
    Column("excused", Integer),
    # The person's time zone when it began. Null is UTC.
    Column("zone", Text),
    # These two are null for an attempt that began before they were stored.
    Column("begun_at", BigInteger),
    Column("game_id", Text),
    # The message whose button began it, if that was an offer.
    Column("offer_id", BigInteger),
    Index("ix_puzzle_attempts_number", "number", "score", "ms"),
)

cards = Table(
    "puzzle_cards",
    metadata,
    Column("id", Text, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    *counts("number"),
    Column("message_id", BigInteger),
    Column("showing", Text, nullable=False),
    Column("drawn_at", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("moved", Boolean, nullable=False),
    Index("ix_puzzle_cards_chat", "chat_id", "number"),
    partial_index("ix_puzzle_cards_due", "due_at", where="due_at IS NOT NULL"),
)
