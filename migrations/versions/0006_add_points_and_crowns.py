"""Add the month's points, and crowns

The rules are spelt out here, because a revision must not change when the bot's own do.
"""

import time
from collections import defaultdict
from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_COUNTED_GAMES = 8
_CROWN_BY_RATING = """
    INSERT INTO crowns (chat_id, mode, period, user_id, games, wins)
    SELECT chat_id, mode, period, user_id, games, wins FROM (
        SELECT *, rank() OVER (
            PARTITION BY chat_id, mode, period ORDER BY mu DESC, wins DESC, games DESC
        ) AS place
        FROM standings WHERE period <> 'all' AND period < :month AND rated_games > 0
    ) AS ranked WHERE place = 1
"""
_POINTS_OF_EACH_RESULT = """
    SELECT chat_id, mode, finished_at, user_id,
        rank() OVER (PARTITION BY game_id ORDER BY place DESC) - 1 + CASE
            WHEN place > 1 THEN 0 WHEN count(*) OVER (PARTITION BY game_id) > 1 THEN 2 ELSE 1
        END
    FROM results
"""
_SET_POINTS = """
    UPDATE standings SET points = :points, best_games = :best
    WHERE chat_id = :chat_id AND mode = :mode AND period = :period AND user_id = :user_id
"""


def upgrade() -> None:
    op.add_column(
        "standings", sa.Column("points", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("standings", sa.Column("best_games", sa.Text(), nullable=True))
    op.create_index("ix_standings_period", "standings", ["period", "chat_id"])
    op.create_index("ix_standings_user", "standings", ["user_id"])
    op.create_table(
        "crowns",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("mode", sa.Text(), nullable=False),
        sa.Column("period", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "mode", "period", "user_id", name=op.f("pk_crowns")),
    )
    op.create_index("ix_crowns_user", "crowns", ["user_id"])
    _keep_champions(op.get_bind())
    _award_points(op.get_bind())


def _keep_champions(connection: sa.Connection) -> None:
    # The bot's clock never runs back, so it may be ahead of the host's.
    last_seen = connection.scalar(sa.text("SELECT max(at) FROM heartbeat")) or 0
    month = _month_of(max(last_seen, time.time() * 1000))
    connection.execute(sa.text(_CROWN_BY_RATING), {"month": month})


def _award_points(connection: sa.Connection) -> None:
    earned: defaultdict[tuple[int, str, str, int], list[int]] = defaultdict(list)
    for chat_id, mode, at, user_id, points in connection.execute(sa.text(_POINTS_OF_EACH_RESULT)):
        if points:
            earned[chat_id, mode, _month_of(at), user_id].append(points)
    rows = []
    for (chat_id, mode, period, user_id), games in earned.items():
        best = sorted(games, reverse=True)[:_COUNTED_GAMES]
        rows.append(
            {"chat_id": chat_id, "mode": mode, "period": period, "user_id": user_id}
            | {"points": sum(best), "best": " ".join(map(str, best))}
        )
    if rows:
        connection.execute(sa.text(_SET_POINTS), rows)


def _month_of(at: float) -> str:
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m")
