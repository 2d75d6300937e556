"""Add the messages that the bot will delete again"""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "passing_messages",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=False),
        sa.Column("posted_at", sa.BigInteger(), nullable=False),
        sa.Column("clear_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "subject", name="pk_passing_messages"),
    )
    op.create_index("ix_passing_messages_clear_at", "passing_messages", ["clear_at"])
