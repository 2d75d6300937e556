"""A party's pictures."""
