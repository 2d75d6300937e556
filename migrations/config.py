"""Alembic's settings, in place of an alembic.ini."""

from pathlib import Path

from alembic.config import Config
from sqlalchemy import Connection


def config_for(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
