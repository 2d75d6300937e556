"""Add shares, chores, retries, the clock's reading and whom a notice names"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("pool", sa.Text(), nullable=True))
    op.add_column("games", sa.Column("rests_at", sa.BigInteger(), nullable=True))
    op.add_column("games", sa.Column("set_aside_at", sa.BigInteger(), nullable=True))
    op.execute(
        "UPDATE games SET rests_at = CASE WHEN chat_id > 0 THEN 0 END, pool = CASE"
        " WHEN phase = 'lobby' THEN 'lobby' WHEN chat_id > 0 THEN 'solo' ELSE mode END"
        " WHERE running"
    )
    op.drop_index("ix_games_running", "games")
    _index("ix_games_running", "games", ["pool", "rests_at"], "running")
    _index("ix_games_finished", "games", ["chat_id", "finished_at"], "finished_at IS NOT NULL")
    _index("ix_games_aside", "games", ["id"], "phase IN ('set_aside', 'to_retry')")
    _index("ix_inbox_failed", "inbox", ["id"], "failures > 0")
    op.add_column("outbox", sa.Column("names", sa.Text(), nullable=True))
    op.add_column("heartbeat", sa.Column("clock", sa.BigInteger(), nullable=True))
    op.drop_column("groups", "anonymous_admin_at")
    op.create_table(
        "chores",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("progress", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "subject", name=op.f("pk_chores")),
    )


def _index(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, postgresql_where=condition, sqlite_where=condition)
