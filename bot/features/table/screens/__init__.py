"""The screens of live games, long games and practice, and of their scoreboards."""
