"""Running the bot as a service: settings, wiring, health and upkeep."""
