"""Keep every group's members in one table, in place of the daily puzzle's own"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

FROM_THE_PUZZLE = """
INSERT INTO members (chat_id, user_id, present)
SELECT chat_id, user_id, left_at IS NULL FROM puzzle_members
"""

# Whoever has played in a group, or is playing there now, is in it unless they were seen to leave.
FROM_GAMES = """
INSERT INTO members (chat_id, user_id, present)
SELECT chat_id, user_id, true FROM (
    SELECT chat_id, user_id FROM careers
    UNION SELECT chat_id, user_id FROM standings
    UNION SELECT chat_id, user_id FROM seats JOIN games ON id = game_id WHERE running
    UNION SELECT chat_id, user_id FROM guests JOIN games ON id = game_id WHERE running
    EXCEPT SELECT chat_id, user_id FROM puzzle_members
) AS players
WHERE chat_id < 0 AND user_id > 0
"""


def upgrade() -> None:
    op.create_table(
        "members",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("present", sa.Boolean(), nullable=True),
        sa.Column("struck", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("asked_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "user_id", name=op.f("pk_members")),
    )
    op.create_index("ix_members_user", "members", ["user_id"])
    op.execute(FROM_THE_PUZZLE)
    op.execute(FROM_GAMES)
    op.drop_table("puzzle_members")
