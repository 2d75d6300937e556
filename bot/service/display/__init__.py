"""Keeping the record of what each chat shows."""
