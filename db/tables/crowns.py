"""The champions of months that were decided by rating. Other months go by points."""

from sqlalchemy import Column, Index, Table, Text

from db.tables.columns import counts, key, metadata

crowns = Table(
    "crowns",
    metadata,
    key("chat_id"),
    Column("mode", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    key("user_id"),
    *counts("games", "wins"),
    Index("ix_crowns_user", "user_id"),
)
