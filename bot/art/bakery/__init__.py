"""Draws the files in `assets/`, too slowly to do at every start: `python -m bot.art.bakery`."""
