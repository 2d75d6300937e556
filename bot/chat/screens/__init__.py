"""Captions, keyboards and scenes. A game's are made from its View alone."""
