"""People and groups, with their settings."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text, false, true

from db.tables.columns import counts, key, metadata

people = Table(
    "people",
    metadata,
    key("user_id"),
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
    key("chat_id"),
    Column("title", Text, nullable=False),
    Column("language", Text, nullable=False),
    *counts("pace", "target", "seats"),
    Column("equal_turns", Boolean, nullable=False),
    Column("greeted", Boolean, nullable=False),
    Column("moved_from", BigInteger, unique=True),
    Column("every_finder", Boolean, nullable=False, server_default=false()),
    Column("admins_open", Boolean, nullable=False, server_default=false()),
    Column("zone", Text),
    Column("announces_champion", Boolean, nullable=False, server_default=true()),
)

# Those who have asked to be told, once, when a group's next lobby opens.
lobby_alerts = Table(
    "lobby_alerts",
    metadata,
    key("chat_id"),
    key("user_id"),
    Index("ix_lobby_alerts_user", "user_id"),
)
