"""Add the group whose time zone a person follows, and where and when each attempt began"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("people", sa.Column("played_from", sa.BigInteger(), nullable=True))
    op.create_index("ix_people_played_from", "people", ["played_from"])
    op.add_column("puzzle_attempts", sa.Column("zone", sa.Text(), nullable=True))
    op.add_column("puzzle_attempts", sa.Column("begun_at", sa.BigInteger(), nullable=True))
    op.add_column("puzzle_attempts", sa.Column("game_id", sa.Text(), nullable=True))
    op.add_column("puzzle_attempts", sa.Column("offer_id", sa.BigInteger(), nullable=True))
    op.execute(
        "UPDATE puzzle_attempts"
        " SET zone = (SELECT zone FROM people WHERE people.user_id = puzzle_attempts.user_id)"
    )
