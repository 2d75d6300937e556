"""The ladder's rules."""
