"""/daily, its cards, its scoreboards and its schedules."""
