"""The rules of the daily puzzle."""
