"""The daily puzzle: dates, attempts, streaks, and each group's card."""
