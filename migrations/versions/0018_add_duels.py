"""Add duels"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "duel_cards",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("duel_id", sa.Text(), nullable=True),
        sa.Column("thread_id", sa.BigInteger(), nullable=True),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("earned", sa.Text(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_duel_cards")),
    )
    op.create_index("ix_duel_cards_chat", "duel_cards", ["chat_id"])
    op.create_index("ix_duel_cards_duel", "duel_cards", ["duel_id"])
    op.create_index("ix_duel_cards_user", "duel_cards", ["user_id"])

    op.create_table(
        "duel_tallies",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("rival_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("losses", sa.Integer(), nullable=False),
        sa.Column("draws", sa.Integer(), nullable=False),
        sa.Column("refuses", sa.Boolean(), nullable=False),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "rival_id", name=op.f("pk_duel_tallies")),
    )
    op.create_index("ix_duel_tallies_played", "duel_tallies", ["played_at"])
    op.create_index("ix_duel_tallies_rival", "duel_tallies", ["rival_id"])

    op.create_table(
        "duels",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("rival_id", sa.BigInteger(), nullable=True),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("attempt", sa.Text(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_duels")),
    )
    op.create_index("ix_duels_made", "duels", ["made_at"])
    op.create_index("ix_duels_rival", "duels", ["rival_id"])
    op.create_index("ix_duels_user", "duels", ["user_id"])

    op.create_table(
        "duel_entries",
        sa.Column("duel_id", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("attempt", sa.Text(), nullable=True),
        sa.Column("finished_at", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["duel_id"], ["duels.id"], name=op.f("fk_duel_entries_duel_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("duel_id", "user_id", name=op.f("pk_duel_entries")),
    )
    op.create_index("ix_duel_entries_user", "duel_entries", ["user_id"])
