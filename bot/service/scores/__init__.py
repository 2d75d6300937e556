"""Results, ratings, careers and scoreboards."""
