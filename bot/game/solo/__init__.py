"""Playing alone: the bot flips, and one person plays in their private chat."""
