"""The people who have asked to be told, once, when a group's next lobby opens."""

from sqlalchemy import Index, Table

from db.tables.columns import key, metadata

lobby_alerts = Table(
    "lobby_alerts",
    metadata,
    key("chat_id"),
    key("user_id"),
    Index("ix_lobby_alerts_user", "user_id"),
)
