"""A party's own buttons, and its scoreboards."""
