"""Erasing a person, and following a group that becomes a supergroup."""
