"""Replies that are deleted when the next on their subject arrives, or when their time is up."""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from db.tables.columns import key, metadata

passing_messages = Table(
    "passing_messages",
    metadata,
    key("chat_id"),
    Column("subject", Text, primary_key=True),
    Column("message_id", BigInteger, nullable=False),
    Column("posted_at", BigInteger, nullable=False),
    Column("clear_at", BigInteger),
    Index("ix_passing_messages_clear_at", "clear_at"),
)
