"""`python -m migrations 0009 "Add a column"` drafts a revision from changes to db/tables."""

import sys

from alembic import command
from sqlalchemy import create_engine

from migrations.config import config_for


def draft(revision: str, message: str) -> None:
    with create_engine("sqlite://").begin() as connection:
        config = config_for(connection)
        command.upgrade(config, "head")
        command.revision(config, message, autogenerate=True, rev_id=revision)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    draft(*sys.argv[1:])
