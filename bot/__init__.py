"""Cookieflip: a memory board game for Telegram groups."""

import sys

from bot.aliases import AliasImporter

sys.meta_path.append(AliasImporter())
