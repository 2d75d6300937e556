"""Results, ratings and records, and telling people of the next lobby."""
