"""Dates, attempts, streaks, and each group's card."""
