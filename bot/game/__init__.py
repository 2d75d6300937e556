"""The rules as immutable values. Time and randomness are always arguments."""
