"""Each person's best on the ladder. Climbs with boards in words have a row of their own."""

from sqlalchemy import BigInteger, Boolean, Column, Table

from db.tables.columns import counts, key, metadata

bests = Table(
    "ladder_bests",
    metadata,
    key("user_id"),
    Column("listens", Boolean, primary_key=True),
    *counts("level", "climbs"),
    Column("reached_at", BigInteger, nullable=False),
)
