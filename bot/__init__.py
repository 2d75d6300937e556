"""Cookieflip: a memory board game for Telegram groups."""
