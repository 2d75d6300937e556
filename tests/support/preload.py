"""What the fork server does once, in place of every process that it starts."""

import gc

import alembic.command  # noqa: F401
import pytest  # noqa: F401 (multiprocessing runs the main script's imports in each child)

import bot.cli.commands
import bot.cli.playground  # noqa: F401
from bot.art.paint import warm_up

warm_up()
gc.freeze()
