"""The rules of a party."""
