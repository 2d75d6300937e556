"""From Telegram to the inbox, and from the inbox to the handlers."""
