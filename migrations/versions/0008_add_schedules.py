"""Add schedules, a group's time zone, and whether its champion is announced"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("groups", sa.Column("zone", sa.Text(), nullable=True))
    op.add_column(
        "groups",
        sa.Column("announces_champion", sa.Boolean(), server_default=sa.true(), nullable=False),
    )
    op.create_table(
        "schedules",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("hour", sa.Integer(), nullable=False),
        sa.Column("weekday", sa.Integer(), nullable=True),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=True),
        sa.Column("link", sa.Text(), nullable=True),
        sa.Column("due_at", sa.BigInteger(), nullable=False),
        sa.Column("announced", sa.Boolean(), nullable=False),
        sa.Column("fired_at", sa.BigInteger(), nullable=True),
        sa.Column("game_id", sa.Text(), nullable=True),
        sa.Column("unanswered", sa.Integer(), nullable=False),
        sa.Column("last_chat_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "kind", name=op.f("pk_schedules")),
    )
    op.create_index("ix_schedules_due", "schedules", ["due_at"])
