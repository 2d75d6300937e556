"""The champions of each month that has ended, on each board."""

from sqlalchemy import Column, Index, Integer, Table, Text

from db.tables.columns import counts, key, metadata

crowns = Table(
    "crowns",
    metadata,
    key("chat_id"),
    Column("mode", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    key("user_id"),
    *counts("games", "wins"),
    # Null if the month was decided by rating.
    Column("points", Integer),
    Index("ix_crowns_user", "user_id"),
)
