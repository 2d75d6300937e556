"""Store every crown, and count first places

Until now a month's champion was worked out whenever it was asked for. The rule for ties changes
with this revision, so the months that are over get their crowns here, by the rule that they had.
"""

import time
from collections import Counter
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0012"

_CROWN_BY_POINTS = """
    INSERT INTO crowns (chat_id, mode, period, user_id, games, wins, points)
    SELECT chat_id, mode, period, user_id, games, wins, points FROM (
        SELECT *, rank() OVER (
            PARTITION BY chat_id, mode, period ORDER BY points DESC, games - wins, wins DESC
        ) AS place
        FROM standings
        WHERE mode IN ('live', 'long') AND period <> 'all' AND period < :month AND points > 0
    ) AS ranked
    WHERE place = 1 AND chat_id < 0 AND NOT EXISTS (
        SELECT 1 FROM crowns WHERE crowns.chat_id = ranked.chat_id
            AND crowns.mode = ranked.mode AND crowns.period = ranked.period
    )
"""
_FIRST_PLACES = """
    SELECT chat_id, mode, finished_at, user_id FROM results
    WHERE place = 1 AND mode IN ('live', 'long')
"""
_SET_FIRSTS = """
    UPDATE standings SET firsts = :firsts WHERE firsts < :firsts
        AND chat_id = :chat_id AND mode = :mode AND period = :period AND user_id = :user_id
"""


def upgrade() -> None:
    op.add_column("crowns", sa.Column("points", sa.Integer(), nullable=True))
    op.add_column(
        "standings", sa.Column("firsts", sa.Integer(), nullable=False, server_default="0")
    )
    op.alter_column("groups", "announces_champion", new_column_name="announces_month")
    connection = op.get_bind()
    # The bot's clock never runs back, so it may be ahead of the host's.
    last_seen = connection.scalar(sa.text("SELECT max(at) FROM heartbeat")) or 0
    month = _month_of(max(last_seen, time.time() * 1000))
    connection.execute(sa.text(_CROWN_BY_POINTS), {"month": month})

    connection.execute(sa.text("UPDATE standings SET firsts = wins"))
    firsts = Counter(
        (chat_id, mode, period, user_id)
        for chat_id, mode, at, user_id in connection.execute(sa.text(_FIRST_PLACES))
        for period in ("all", _month_of(at))
    )
    names = ("chat_id", "mode", "period", "user_id", "firsts")
    if rows := [dict(zip(names, (*key, count), strict=True)) for key, count in firsts.items()]:
        connection.execute(sa.text(_SET_FIRSTS), rows)


def _month_of(at: float) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m")
