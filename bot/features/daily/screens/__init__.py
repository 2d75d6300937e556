"""The screens of the puzzle, its cards and its scoreboards."""
