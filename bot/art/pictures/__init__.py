"""One module for each scene, each with a `draw` function."""
