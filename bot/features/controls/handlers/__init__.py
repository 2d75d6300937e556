"""The commands that act on whichever game is running."""
