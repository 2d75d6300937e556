"""Opening games, the one way to move them on, and their stored format."""
