"""The ladder's captions and keyboards."""
