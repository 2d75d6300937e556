"""Add a group's board size, how people play, and what they have been shown once"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("groups", sa.Column("size", sa.Integer(), nullable=False, server_default="4"))
    for table, flag in (
        ("groups", "nights_offered"),
        ("people", "has_played"),
        ("people", "reminder_offered"),
        ("people", "boards_in_words"),
        ("people", "votes_in_group"),
    ):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.execute(
        "UPDATE people SET has_played = TRUE WHERE user_id IN"
        " (SELECT user_id FROM careers UNION SELECT user_id FROM standings)"
    )
