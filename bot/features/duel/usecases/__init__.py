"""What a duel reads and writes."""
