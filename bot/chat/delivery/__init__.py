"""From stored state to Telegram: pace, draw, call, record."""
