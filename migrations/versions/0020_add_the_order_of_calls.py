"""Add what decides who goes first when the bot is busy"""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("reason", sa.Text(), server_default="answer", nullable=False))
    op.create_index("ix_outbox_reason", "outbox", ["reason", "created_at"])
    op.add_column("people", sa.Column("turn_at", sa.BigInteger(), nullable=True))
    op.add_column(
        "schedules", sa.Column("delivered_at", sa.BigInteger(), server_default="0", nullable=False)
    )
    op.execute("UPDATE schedules SET delivered_at = fired_at WHERE fired_at IS NOT NULL")
    op.drop_index("ix_schedules_due", "schedules")
    op.create_index("ix_schedules_due", "schedules", ["due_at", "delivered_at"])
    op.create_index("ix_schedules_kind", "schedules", ["kind", "due_at", "delivered_at"])
