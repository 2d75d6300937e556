"""Practice, lobby alerts, and the tables' scoreboards."""
