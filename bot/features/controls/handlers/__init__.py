"""The commands that act on a running game of any mode."""
