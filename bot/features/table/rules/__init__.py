"""The rules of live games, long games and practice."""
