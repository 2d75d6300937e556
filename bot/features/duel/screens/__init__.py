"""What a duel shows."""
