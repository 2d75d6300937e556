"""One module for each scene, each with a `paint` function."""
