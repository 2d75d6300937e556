"""Generates `assets/`, which is too slow to do at start-up. Run `python -m bot.art.bakery`."""
