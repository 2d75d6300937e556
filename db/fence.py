"""The check, made by Postgres, that a statement comes from the current leader.

On taking the lock, a leader writes a random token into a setting of the session that holds it. The
check passes only on that session, and only until another process takes the lock there, as one can
behind a pooler. A session runs one transaction at a time, so one check covers a whole transaction.
"""

import secrets
from dataclasses import dataclass, field

from sqlalchemy import text

SETTING = "cookieflip.leader"
REFUSAL = "this process is not the leader"
# Plain SQL cannot raise an error, so the condition casts a sentence to a boolean instead.
CONDITION = text(
    f"CAST(CASE WHEN current_setting('{SETTING}', true) = :leader_token"
    f" THEN 'true' ELSE '{REFUSAL}' END AS boolean)"
)


class LeadershipLost(ConnectionError):
    """It is a connection error so that it counts as the database's failure, and blames no game."""


@dataclass(slots=True)
class Fence:
    """The leader's connection keeps one in its `info`, under this class."""

    token: str = field(default_factory=secrets.token_hex)
    checked: bool = False
    """Whether a statement inside the open transaction has passed the check."""
