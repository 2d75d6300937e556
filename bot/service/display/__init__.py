"""What each chat shows, and the next call that it needs."""
