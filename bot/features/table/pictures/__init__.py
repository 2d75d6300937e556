"""The pictures that only tables have."""
