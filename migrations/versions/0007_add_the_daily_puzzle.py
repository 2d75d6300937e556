"""Add the daily puzzle"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "puzzle_attempts",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("score", sa.Integer(), nullable=True),
        sa.Column("ms", sa.Integer(), nullable=True),
        sa.Column("marks", sa.Text(), nullable=True),
        sa.Column("excused", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("user_id", "number", name=op.f("pk_puzzle_attempts")),
    )
    op.create_index("ix_puzzle_attempts_number", "puzzle_attempts", ["number", "score", "ms"])
    op.create_table(
        "puzzle_members",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("left_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "user_id", name=op.f("pk_puzzle_members")),
    )
    op.create_index("ix_puzzle_members_user", "puzzle_members", ["user_id"])
    op.create_table(
        "puzzle_cards",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("showing", sa.Text(), nullable=False),
        sa.Column("drawn_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("moved", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_puzzle_cards")),
    )
    op.create_index("ix_puzzle_cards_chat", "puzzle_cards", ["chat_id", "number"])
    due = sa.text("due_at IS NOT NULL")
    op.create_index(
        "ix_puzzle_cards_due", "puzzle_cards", ["due_at"], postgresql_where=due, sqlite_where=due
    )
    op.create_table(
        "downtimes",
        sa.Column("ended_at", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("began_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("ended_at", name=op.f("pk_downtimes")),
    )
