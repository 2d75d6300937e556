"""Add the message that a waiting notice edits, and its subject"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("edits", sa.Text(), nullable=True))
    op.add_column("outbox", sa.Column("subject", sa.Text(), nullable=True))

    connection = op.get_bind()
    fill = sa.text("UPDATE outbox SET edits = :edits, subject = :subject WHERE id = :id")
    for row in connection.execute(sa.text("SELECT id, body FROM outbox")).all():
        try:
            notice = json.loads(row.body)
        except ValueError:
            # One damaged notice must not keep the bot from starting.
            continue
        replaces = notice.get("replaces")
        edits = replaces and "{}:{}".format(*replaces)
        connection.execute(fill, {"id": row.id, "edits": edits, "subject": notice.get("card")})
