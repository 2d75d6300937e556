"""Tables and queries. Nothing here knows the game or Telegram."""
