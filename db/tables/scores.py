"""Scoreboards. All but `crowns` can be rebuilt from `games` and `rounds`."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, Table, Text

from db.tables.columns import counts, game_id, key, metadata

results = Table(
    "results",
    metadata,
    game_id(),
    key("user_id"),
    Column("chat_id", BigInteger, nullable=False),
    Column("mode", Text, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    *counts("place", "score"),
    Column("rating", Integer),
    Index("ix_results_person", "chat_id", "user_id", "mode", "finished_at"),
)

standings = Table(
    "standings",
    metadata,
    key("chat_id"),
    Column("mode", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    key("user_id"),
    *counts("games", "wins", "rated_games"),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("points", Integer, nullable=False, server_default="0"),
    Column("best_games", Text),
    Index("ix_standings_period", "period", "chat_id"),
    Index("ix_standings_user", "user_id"),
)

# The champions of months that were decided by rating. Any other month's has the most points.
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

careers = Table(
    "careers",
    metadata,
    key("chat_id"),
    key("user_id"),
    *counts("games", "wins", "streak", "best_streak"),
    *counts("pointed", "pointed_right", "halves", "halves_right"),
    Column("fastest_ms", Integer),
    Column("achievements", Text, nullable=False),
    Column("last_played", BigInteger, nullable=False),
    Index("ix_careers_user", "user_id"),
)

rivals = Table(
    "rivals",
    metadata,
    key("chat_id"),
    key("user_id"),
    key("rival_id"),
    *counts("wins", "draws", "losses"),
)
